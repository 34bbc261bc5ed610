<script lang="ts">
  import { untrack } from 'svelte'
  import { capital, phaseName, PHASES } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { send, shown, type Answered } from '../host.svelte'
  import { notify } from '../notices.svelte'

  const { calendar }: { calendar: Answered<'calendar'> } = $props()

  const was = untrack(() => calendar)
  const clock = $state({ day: was.day, time: was.time, round: shown.campaign.clock.round ?? undefined })
  const moon = $state({ cycle: was.cycle, phase: was.phase })
  const today = $state(was.today ? { ...was.today } : { day: 1, month: '', year: 1 })
  let typed = $state(was.months.map(({ name, days }) => `${name} ${days}`).join('\n'))

  const lines = $derived(typed.split('\n').flatMap((line) => line.trim() || []))
  const months = $derived(
    lines.map((line) => {
      const [, name = '', days] = /^(.*?\D)[\s,:;(]*(\d+)(?: days)?\)?$/.exec(line) ?? []
      return { name: name.replace(/[\s,:;(]+$/, ''), days: Number(days) }
    }),
  )

  function nameMonths(): void {
    const unread = lines[months.findIndex(({ name }) => !name)]
    if (unread) return notify(`“${unread}” needs a name and then a number of days, such as “Chaitra 30”.`, 'refusal')
    const month = months.find(({ name }) => name === today.month) ?? months[0]
    void send({ type: 'calendar.set', months, today: month && { ...today, month: month.name } })
  }
</script>

<h3>The moon</h3>
<div class="fields">
  <NumberField label="Days in a cycle" min={8} step="any" bind:value={moon.cycle} />
  <SelectField label="Today is" options={PHASES} name={(phase) => capital(phaseName(phase))} bind:value={moon.phase} />
  <button
    type="button"
    onclick={() =>
      send({ type: 'moon.set', cycle: moon.cycle, phase: moon.phase === was.phase ? undefined : moon.phase })}
  >
    Set the moon
  </button>
</div>

<h3>The clock, with no time passing</h3>
<div class="fields">
  <NumberField label="Day of the campaign" min={1} bind:value={clock.day} />
  <TextField label="Hour" bind:value={clock.time} />
  <NumberField label="Round" min={1} placeholder="None" bind:value={clock.round} />
  <button type="button" onclick={() => send({ type: 'clock.set', ...clock })}>Set the clock</button>
</div>

<h3>Named months</h3>
<Field label="One to a line, each with its length in days. With none, dates read “Day 12”.">
  <textarea rows="3" placeholder="Chaitra 30" bind:value={typed}></textarea>
</Field>
<div class="fields">
  {#if months.length > 0}
    <NumberField label="Today is day" min={1} bind:value={today.day} />
    <SelectField
      label="Of the month"
      options={[...new Set(months.map(({ name }) => name))]}
      bind:value={() => today.month || (months[0]?.name ?? ''), (month) => (today.month = month)}
    />
    <NumberField label="In the year" min={1} bind:value={today.year} />
  {/if}
  <button type="button" onclick={nameMonths}>Set the months</button>
</div>
