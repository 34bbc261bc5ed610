<script lang="ts">
  import type { Month } from '../../../core/time/almanac'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'

  /** A day and a month, and a year if the date has one. */
  interface Props {
    label: string
    months: Month[]
    date: { day: number; month: string; year?: number }
  }
  let { label, months, date = $bindable() }: Props = $props()
</script>

<NumberField {label} min={1} bind:value={date.day} />
<SelectField
  label="Of the month"
  options={months.map(({ id }) => id)}
  name={(id) => months.find((month) => month.id === id)?.name ?? ''}
  bind:value={date.month}
/>
{#if 'year' in date}<NumberField label="In the year" bind:value={date.year} />{/if}
