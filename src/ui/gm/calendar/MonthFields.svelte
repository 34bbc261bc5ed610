<script lang="ts">
  import X from '~icons/lucide/x'
  import type { Calendar, Month } from '../../../core/calendar/calendar'
  import NumberField from '../../widgets/NumberField.svelte'
  import { either } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'

  let { month = $bindable(), weekdays }: { month: Month; weekdays: Calendar['weekdays'] } = $props()

  type Leap = Month['leaps'][number]

  const WEEKS = { runs: 'Runs on', waits: 'Waits' }
  const weekName = (week: Month['week']): string =>
    typeof week === 'string' ? WEEKS[week] : `Starts on ${weekdays[week]?.name}`

  /** The first clause that fits a year decides, so an exception goes before the rest. They are shown last first. */
  function except({ years }: Leap): void {
    const [last = { every: 1, offset: 0, leaps: false }] = years
    years.unshift({
      every: Math.min(100_000, last.every * (last.leaps ? 25 : 4)),
      offset: last.offset,
      leaps: !last.leaps,
    })
  }

  function drop(leap: Leap, clause: Leap['years'][number]): void {
    leap.years = leap.years.filter((other) => other !== clause)
    month.leaps = month.leaps.filter(({ years }) => years.length > 0)
  }
</script>

<TextField label="Name" required bind:value={month.name} />
<NumberField label="Days" min={0} max={999} bind:value={month.days} />
<SelectField label="It is" {...either('A month', 'Between months')} bind:value={month.between} />
{#if weekdays.length > 0}
  <SelectField
    label="The week"
    options={['runs', 'waits', ...weekdays.keys()] as const}
    name={weekName}
    bind:value={month.week}
  />
{/if}
<NumberField label="Counts from" field="firstDay" min={0} bind:value={month.firstDay} />
<button
  type="button"
  class="quiet"
  onclick={() => month.leaps.push({ days: 1, years: [{ every: 4, offset: 0, leaps: true }] })}
>
  Add a leap rule
</button>
{#each month.leaps as leap (leap)}
  <div class="stack snug across leap small">
    {#each leap.years.toReversed() as clause, index (clause)}
      <div class="row wrap">
        {#if index === 0}
          Gains <input type="number" required aria-label="Leap days" bind:value={leap.days} />
          {Math.abs(leap.days) === 1 ? 'day' : 'days'}
        {:else}but{/if}
        <select aria-label="In or not in" bind:value={clause.leaps}>
          <option value={true}>in</option><option value={false}>not in</option>
        </select>
        years that divide by
        <input type="number" min="1" required aria-label="Years apart" bind:value={clause.every} />
        with <input type="number" min="0" required aria-label="Years left over" bind:value={clause.offset} /> left over
        <button type="button" class="quiet" aria-label="Remove this line" onclick={() => drop(leap, clause)}>
          <X />
        </button>
        {#if index === leap.years.length - 1}
          <button type="button" class="quiet" onclick={() => except(leap)}>Add an exception</button>
        {/if}
      </div>
    {/each}
  </div>
{/each}

<style>
  .leap {
    padding-left: 0.7rem;
    border-left: 2px solid var(--spark);
  }
  input {
    width: 5.2rem;
  }
</style>
