<script lang="ts">
  import type { Question } from '../../core/seats/form'
  import { LIMITS } from '../../core/words'
  import Finder from '../widgets/Finder.svelte'

  let { question, chosen = $bindable() }: { question: Question; chosen: string[] } = $props()

  const { label, kind, options, most } = $derived(question)
  const wordy = $derived(options.some((option) => Math.max(option.label.length, option.hint.length) > 24))
  const brief = $derived(options.length % 3 === 0 && options.every((option) => option.label.length < 9 && !option.hint))

  function press(option: string): void {
    const without = chosen.filter((other) => other !== option)
    chosen = kind === 'some' && without.length < chosen.length ? without : [...without, option].slice(-most)
  }
</script>

{#if kind === 'line'}
  <label class="stack">
    <span class="label">{label}</span>
    <input maxlength={LIMITS.name} autocomplete="off" bind:value={() => chosen[0] ?? '', (text) => (chosen = [text])} />
  </label>
{:else}
  <fieldset>
    <legend>{label}</legend>
    <Finder
      label="Find"
      items={options}
      textsOf={({ label, hint }) => [label, hint]}
      keeps={({ label }) => chosen.includes(label)}
    >
      {#snippet children(shown)}
        <div class={{ wordy, brief }}>
          {#each shown as option (option.label)}
            <button type="button" aria-pressed={chosen.includes(option.label)} onclick={() => press(option.label)}>
              {option.label}
              {#if option.hint}<small class="muted">{option.hint}</small>{/if}
            </button>
          {/each}
        </div>
      {/snippet}
    </Finder>
  </fieldset>
{/if}

<style>
  label {
    gap: 0.3rem;
  }
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.35rem;
    margin-top: 0.3rem;
  }
  .brief {
    grid-template-columns: repeat(3, 1fr);
  }
  .wordy {
    grid-template-columns: 1fr;
  }
  button {
    flex-direction: column;
    gap: 0;
    padding: 0.25rem 0.4rem;
    white-space: normal;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--fire);
  }
</style>
