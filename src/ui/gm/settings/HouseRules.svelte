<script lang="ts">
  import type { HouseRule } from '../../../core/settings/queries'
  import { openLater } from '../dialogs/overlays.svelte'
  import { send } from '../host.svelte'

  const { system, rules, numbers }: { system: string; rules: HouseRule[]; numbers: boolean } = $props()

  const set = (key: string, value: unknown): unknown => send({ type: 'rules.set', system, rules: { [key]: value } })
  const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim())
</script>

<div class="row">
  <p class="muted small grow">House rules for this campaign. A change holds from now on.</p>
  {#if numbers}
    <button type="button" onclick={() => openLater(import('./HouseNumbers.svelte'), { system })}>
      House numbers…
    </button>
  {/if}
</div>
{#each rules as { key, title, description, value, standard, choices } (system + key)}
  {const id = $derived(`rule-${key}`)}
  <div class="row wrap">
    <div class="grow words">
      <label for={id} data-field="rules.{key}">{title}</label>
      <p class="muted small">{description}</p>
    </div>
    {#if JSON.stringify(value) !== JSON.stringify(standard)}
      <button type="button" class="quiet" onclick={() => set(key, standard)}>Restore</button>
    {/if}
    {#if choices}
      <select {id} {value} onchange={(event) => set(key, event.currentTarget.value)}>
        {#each Object.entries(choices) as [choice, name] (choice)}<option value={choice}>{name}</option>{/each}
      </select>
    {:else if typeof value === 'boolean'}
      <input {id} type="checkbox" checked={value} onchange={(event) => set(key, event.currentTarget.checked)} />
    {:else if typeof value === 'number'}
      <input {id} type="number" step="any" {value} onchange={(event) => set(key, event.currentTarget.valueAsNumber)} />
    {:else if Array.isArray(value)}
      <textarea
        {id}
        rows="5"
        value={value.join('\n')}
        onchange={(event) => set(key, linesOf(event.currentTarget.value))}></textarea>
    {/if}
  </div>
{/each}

<style>
  .words {
    padding-block: 0.15rem;
  }
  input[type='number'] {
    width: 6rem;
  }
  textarea {
    width: 100%;
  }
</style>
