<script lang="ts">
  import { OCCASION_NAMES, OCCASIONS, phaseName, PHASES, type Occasion } from '../../../core/words'
  import type { Rows } from './rows'

  /** How a counter comes back. */
  let { returns = $bindable() }: { returns: Rows['counters'][number]['returns'] } = $props()

  function setWhen(nth: number, when: Occasion | ''): void {
    const rules = returns ?? []
    const rule = { amount: 'all', minutes: 60, phase: 'full', ...rules[nth], rest: '' } as const
    returns = rules.toSpliced(nth, 1, ...(when ? [{ ...rule, when }] : []))
  }
</script>

{#each returns?.length ? returns : [undefined] as rule, nth (nth)}
  <div class="row wrap small">
    <select class="grow" aria-label="It returns" bind:value={() => rule?.when ?? '', (when) => setWhen(nth, when)}>
      <option value="">Returns by hand</option>
      {#each OCCASIONS as when (when)}<option value={when}>{OCCASION_NAMES[when]}</option>{/each}
    </select>
    {#if rule}
      {#if rule.when === 'moon'}
        <select aria-label="Phase" bind:value={rule.phase}>
          {#each PHASES as phase (phase)}<option value={phase}>{phaseName(phase)}</option>{/each}
        </select>
      {:else if rule.when === 'every' || (rule.when === 'rest' && !rule.rest)}
        <label class="row muted"><input type="number" min="1" required bind:value={rule.minutes} />minutes</label>
      {/if}
      <input
        type="number"
        min="1"
        aria-label="How many return"
        placeholder="All"
        bind:value={
          () => (rule.amount === 'all' ? undefined : rule.amount), (amount) => (rule.amount = amount ?? 'all')
        }
      />
    {/if}
  </div>
{/each}

<style>
  .row {
    gap: 0.25rem;
  }
  div {
    margin: 0 2rem 0.25rem 0.8rem;
  }
  .grow {
    flex-basis: 9rem;
  }
  input {
    width: 4.6rem;
  }
</style>
