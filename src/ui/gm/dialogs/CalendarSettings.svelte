<script lang="ts">
  import { capital, phaseName, PHASES } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { send, shown, type Answered } from '../host.svelte'
  import { notify } from '../notices.svelte'

  const { calendar }: { calendar: Answered<'calendar'> } = $props()

  /** A field to type in. It starts afresh only when its own saved value changes, so setting one part spares the rest. */
  function following<Value>(read: () => Value): { value: Value } {
    const saved = $derived(read())
    let typed = $derived(saved)
    return {
      get value() {
        return typed
      },
      set value(next) {
        typed = next
      },
    }
  }

  const cycle = following(() => calendar.cycle)
  const phase = following(() => calendar.phase)
  const day = following(() => calendar.day)
  const time = following(() => calendar.time)
  const round = following(() => shown.campaign.clock.round ?? undefined)
  const list = following(() => calendar.months.map(({ name, days }) => `${name} ${days}`).join('\n'))
  const date = following(() => calendar.today?.day ?? 1)
  const month = following(() => calendar.today?.month ?? '')
  const year = following(() => calendar.today?.year ?? 1)

  const lines = $derived(list.value.split('\n').flatMap((line) => line.trim() || []))
  const months = $derived(
    lines.map((line) => {
      const [, name = '', days] = /^(.*?\D)[\s,:;(]*(\d+)(?: days)?\)?$/.exec(line) ?? []
      return { name: name.replace(/[\s,:;(]+$/, ''), days: Number(days) }
    }),
  )

  function nameMonths(): void {
    const unread = lines[months.findIndex(({ name }) => !name)]
    if (unread) return notify(`“${unread}” needs a name and then a number of days, such as “Chaitra 30”.`, 'refusal')
    const now = months.find(({ name }) => name === month.value) ?? months[0]
    void send({ type: 'calendar.set', months, today: now && { day: date.value, month: now.name, year: year.value } })
  }
</script>

<h3>The moon</h3>
<div class="fields">
  <NumberField label="Days in a cycle" min={8} step="any" bind:value={cycle.value} />
  <SelectField label="Today is" options={PHASES} name={(one) => capital(phaseName(one))} bind:value={phase.value} />
  <button
    type="button"
    onclick={() =>
      send({ type: 'moon.set', cycle: cycle.value, phase: phase.value === calendar.phase ? undefined : phase.value })}
  >
    Set the moon
  </button>
</div>

<h3>The clock, with no time passing</h3>
<div class="fields">
  <NumberField label="Day of the campaign" min={1} bind:value={day.value} />
  <TextField label="Hour" bind:value={time.value} />
  <NumberField label="Round" min={1} placeholder="None" bind:value={round.value} />
  <button
    type="button"
    onclick={() => send({ type: 'clock.set', day: day.value, time: time.value, round: round.value })}
  >
    Set the clock
  </button>
</div>

<h3>Named months</h3>
<Field label="One to a line, each with its length in days. With none, dates read “Day 12”.">
  <textarea rows="3" placeholder="Chaitra 30" bind:value={list.value}></textarea>
</Field>
<div class="fields">
  {#if months.length > 0}
    <NumberField label="Today is day" min={1} bind:value={date.value} />
    <SelectField
      label="Of the month"
      options={[...new Set(months.map(({ name }) => name))]}
      bind:value={() => month.value || (months[0]?.name ?? ''), (name) => (month.value = name)}
    />
    <NumberField label="In the year" min={1} bind:value={year.value} />
  {/if}
  <button type="button" onclick={nameMonths}>Set the months</button>
</div>
