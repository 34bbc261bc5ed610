<script lang="ts">
  import type { Month } from '../../../core/calendar/calendar'
  import NumberField from '../../widgets/NumberField.svelte'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'

  /** A day and a month, and a year if the date has one. */
  interface Props {
    label: string
    months: Month[]
    date: { day: number; month: string; year?: number }
  }
  let { label, months, date = $bindable() }: Props = $props()

  /** The GM types the number that the month shows, which may not start at 1. */
  const lead = $derived((months.find(({ id }) => id === date.month)?.firstDay ?? 1) - 1)
</script>

<NumberField
  {label}
  min={1 + lead}
  bind:value={
    () => (date.day ? date.day + lead : undefined), (shown) => (date.day = shown === undefined ? 0 : shown - lead)
  }
/>
<SelectField label="Of the month" {...among(months)} bind:value={date.month} />
{#if 'year' in date}<NumberField label="In the year" bind:value={date.year} />{/if}
