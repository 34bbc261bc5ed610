<script lang="ts">
  import { capital, phaseName, PHASES } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import TimeEcho from '../../widgets/TimeEcho.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { openLater } from '../dialogs/overlays.svelte'
  import { host, send, type Answered } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { openEditor, openImport } from './open'

  const { calendar }: { calendar: Answered<'calendar'> } = $props()

  const { form: saved } = $derived(calendar)

  /** The offset of a month whose days are not numbered from 1. */
  const leadOf = (month = ''): number => (saved.months.find(({ name }) => name === month)?.firstDay ?? 1) - 1

  // Each part has a form of its own, so that setting one spares what is typed in the rest.
  const moon = new Form(
    () => ({ cycle: calendar.cycle, phase: calendar.phase }),
    () => ['moon'],
  )
  const clock = new Form(
    () => ({
      day: calendar.day,
      time: calendar.time,
      round: host.campaign.clock.round ?? undefined,
    }),
    () => ['time'],
  )
  const year = new Form(
    () => ({
      list: calendar.months.map(({ name, days }) => `${name} ${days}`).join('\n'),
      today: {
        ...saved.today,
        day: saved.today.day + leadOf(calendar.today?.month),
        month: Math.max(
          0,
          saved.months.findIndex(({ id }) => id === saved.today.month),
        ),
      },
    }),
    () => ['months'],
  )

  const lines = $derived(year.fields.list.split('\n').flatMap((line) => line.trim() || []))
  const months = $derived(
    lines.map((line) => {
      const [, name = '', days] = /^(.*?\D)[\s,:;(]*(\d+)(?: days)?\)?$/.exec(line) ?? []
      return { name: name.replace(/[\s,:;(]+$/, ''), days: Number(days) }
    }),
  )
  /** Unless the GM chooses another, today's month is the one that kept its name, or else its place. */
  const place = $derived.by(() => {
    const kept =
      year.changes.today?.month === undefined ? months.findIndex(({ name }) => name === calendar.today?.month) : -1
    return kept >= 0 ? kept : Math.min(year.fields.today.month, months.length - 1)
  })

  async function nameMonths(): Promise<void> {
    const unread = lines[months.findIndex(({ name }) => !name)]
    if (unread) return notify(`“${unread}” needs a name and then a number of days, such as “Chaitra 30”.`, 'refusal')
    const month = months[place]?.name
    const today =
      month && (year.changes.today || !calendar.today)
        ? { ...year.fields.today, month, day: year.fields.today.day - leadOf(month) }
        : undefined
    if (await send({ type: 'calendar.set', months, today })) year.reset()
  }

  async function setClock(): Promise<void> {
    if (await send({ type: 'clock.set', ...clock.changes })) clock.reset()
  }

  /** Enter in a field presses the button of its part. */
  function entered(part: HTMLElement): void {
    part.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || !(event.target as Element).matches('input, select')) return
      event.preventDefault()
      part.querySelector('button')?.click()
    })
  }
</script>

<div class="row wrap">
  <button type="button" onclick={() => openLater(import('./Month.svelte'), {})}>Month view</button>
  <button type="button" onclick={openEditor}>Weeks, leap years, eras, seasons and moons</button>
  <button type="button" onclick={() => openImport()}>Import or presets</button>
</div>

<h3>{saved.moons.length > 1 ? `The first moon, ${saved.moons[0]?.name}` : 'The moon'}</h3>
<div class="fields" {@attach entered}>
  <NumberField label="Days in a cycle" field="cycle" min={8} step="any" bind:value={moon.fields.cycle} />
  <SelectField
    label="Today is"
    options={PHASES}
    name={(one) => capital(phaseName(one))}
    bind:value={moon.fields.phase}
  />
  <button type="button" onclick={() => send({ type: 'moon.set', ...moon.changes })}>Set the moon</button>
</div>

<h3>The clock, with no time passing</h3>
<div class="fields" {@attach entered}>
  <NumberField label="Day of the campaign" field="day" min={1} bind:value={clock.fields.day} />
  <TextField label="Hour" field="time" bind:value={clock.fields.time} />
  <NumberField label="Round" min={1} placeholder="None" bind:value={clock.fields.round} />
  <button type="button" onclick={setClock}>Set the clock</button>
  {#if clock.changes.day || clock.changes.time}
    <TimeEcho phrase="day {clock.fields.day} at {clock.fields.time.replace(/^\s*at /i, '')}" field="time" use="day" />
  {/if}
</div>

<h3>Named months</h3>
<Field label="One to a line, each with its length in days. With none, dates read “Day 12”.">
  <textarea rows="3" placeholder="Chaitra 30" bind:value={year.fields.list}></textarea>
</Field>
<div class="fields" {@attach entered}>
  {#if months.length > 0}
    <NumberField label="Today is day" min={0} bind:value={year.fields.today.day} />
    <SelectField
      label="Of the month"
      options={[...months.keys()]}
      name={(index) => months[index]?.name ?? ''}
      bind:value={() => place, (index) => (year.fields.today.month = index)}
    />
    <NumberField label="In the year" bind:value={year.fields.today.year} />
  {/if}
  <button type="button" onclick={nameMonths}>Set the months</button>
</div>
