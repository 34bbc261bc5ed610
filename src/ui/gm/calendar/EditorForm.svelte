<script lang="ts">
  import type { Era, Month } from '../../../core/calendar/calendar'
  import { capital, dotted, phaseName, PHASES } from '../../../core/words'
  import Check from '../../widgets/Check.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { among, either, named } from '../../widgets/options'
  import Rows from '../../widgets/Rows.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { livePreview, send, type Answered } from '../host.svelte'
  import DraftUndo from '../input/DraftUndo.svelte'
  import { Form } from '../input/form.svelte'
  import DateFields from './DateFields.svelte'
  import MonthFields from './MonthFields.svelte'

  const { saved }: { saved: Answered<'calendar'>['form'] } = $props()

  const TABS = ['Months', 'Week', 'Years', 'Seasons', 'Moons'] as const
  const COUNTS: Record<Era['years'], string> = {
    calendar: 'As the calendar',
    own: 'From 1 again',
    backward: 'Backward',
  }

  let tab = $state<(typeof TABS)[number]>('Months')
  const { fields: chosen } = new Form(
    () => ({
      /** Today's weekday, once the GM chooses one. */
      weekday: '',
    }),
    () => ['calendar weekday'],
  )
  const form = new Form(
    () => saved,
    () => ['calendar'],
  )
  const { fields } = form
  const hasMonths = $derived(fields.months.length > 0)

  const newId = (): string => crypto.randomUUID().slice(0, 8)
  const ifKept = (id: string): string => (fields.weekdays.some((one) => one.id === id) ? id : '')
  const firstMonth = (): string => fields.months[0]?.id ?? ''
  const newMonth = (): Month => ({
    id: newId(),
    name: '',
    days: 30,
    leaps: [],
    between: false,
    week: 'runs',
    firstDay: 1,
  })

  // A date must name a month that is still there.
  $effect(() => {
    if (!fields.months.some(({ id }) => id === fields.today.month))
      Object.assign(fields.today, { month: firstMonth(), day: 1 })
  })

  const command = $derived.by(() => {
    const { today, moons, ...changes } = form.changes
    const phaseOf = (id: string): unknown => saved.moons.find((moon) => moon.id === id)?.phase
    return {
      type: 'calendar.edit',
      ...changes,
      // Sending a phase restarts it today, so an unchanged one is left out.
      moons: moons?.map((moon) => ({ ...moon, phase: moon.phase === phaseOf(moon.id) ? undefined : moon.phase })),
      today: today && hasMonths ? fields.today : undefined,
      weekday: ifKept(chosen.weekday) || undefined,
    } as const
  })
  const preview = livePreview(() => command)

  const clockOf = (minute: number): string => new Date(minute * 60_000).toISOString().slice(11, 16)
</script>

<Dialog
  title="Edit the calendar"
  width={62}
  height={46}
  submit="Keep changes"
  onsubmit={() => (!form.changed && !chosen.weekday) || send(command)}
>
  {#snippet tools()}<DraftUndo bind:draft={form.fields} />{/snippet}
  <div class="fields">
    <TextField label="The calendar’s name" span={2} bind:value={fields.name} />
    {#if hasMonths}
      <DateFields label="Today is day" months={fields.months} bind:date={fields.today} />
      {#if fields.weekdays.length > 0}
        <SelectField
          label="On the weekday"
          field="weekday"
          {...among(fields.weekdays, 'As it falls')}
          bind:value={
            () => ifKept(chosen.weekday || (form.changes.today ? '' : saved.weekday)), (id) => (chosen.weekday = id)
          }
        />
      {/if}
    {/if}
  </div>
  <Choice label="Part" options={TABS} bind:value={tab} />
  <div class="stack scroll grow">
    {#if tab === 'Months'}
      {#if !hasMonths}<p class="muted">With no months, dates read “Day 12”.</p>{/if}
      <Rows title="Months" one="a month" blank={newMonth} ordered bind:items={fields.months}>
        {#snippet children(month)}<MonthFields
            bind:month={() => month, () => {}}
            weekdays={fields.weekdays}
          />{/snippet}
      </Rows>
    {:else if tab === 'Moons'}
      <Rows
        title="Moons"
        one="a moon"
        blank={() => ({ id: newId(), name: '', cycle: 28, phase: 'new' as const })}
        least={1}
        most={20}
        bind:items={fields.moons}
      >
        {#snippet children(moon)}
          <TextField label="Name" required span={2} bind:value={moon.name} />
          <NumberField label="Days in a cycle" field="cycle" min={1} step="any" bind:value={moon.cycle} />
          <SelectField
            label="Today is"
            span={2}
            options={PHASES}
            name={(one) => capital(phaseName(one))}
            bind:value={moon.phase}
          />
        {/snippet}
      </Rows>
      <p class="muted small">A sorcerer whose moon is removed follows the first.</p>
    {:else if !hasMonths}
      <p class="muted">Add a month first.</p>
    {:else if tab === 'Week'}
      <Rows
        title="Weekdays"
        one="a weekday"
        blank={() => ({ id: newId(), name: '' })}
        ordered
        bind:items={fields.weekdays}
      >
        {#snippet children(one)}<TextField label="Name" required span={2} bind:value={one.name} />{/snippet}
      </Rows>
    {:else if tab === 'Years'}
      <Check label="There is a year 0" bind:checked={fields.yearZero} />
      <Rows
        title="Eras"
        one="an era"
        blank={(): Era => ({ name: '', from: null, years: 'calendar', leads: false })}
        bind:items={fields.eras}
      >
        {#snippet children(era)}
          <TextField label="Name" placeholder="DR" required bind:value={era.name} />
          <SelectField label="Its name comes" {...either('After the year', 'Before the year')} bind:value={era.leads} />
          <SelectField label="Its years count" {...named(COUNTS)} bind:value={era.years} />
          <SelectField
            label="It began"
            {...either('Before all else', 'On a date')}
            bind:value={
              () => era.from !== null, (dated) => (era.from = dated ? { year: 1, month: firstMonth(), day: 1 } : null)
            }
          />
          {#if era.from}<DateFields label="On day" months={fields.months} bind:date={era.from} />{/if}
        {/snippet}
      </Rows>
    {:else}
      <Rows
        title="Seasons"
        one="a season"
        blank={() => ({ name: '', month: firstMonth(), day: 1, dawn: 360, dusk: 1080 })}
        bind:items={fields.seasons}
      >
        {#snippet children(season)}
          <TextField label="Name" required bind:value={season.name} />
          <DateFields label="From day" months={fields.months} bind:date={() => season, () => {}} />
          {#each ['dawn', 'dusk'] as const as edge (edge)}
            <Field label={capital(edge)}>
              <input
                type="time"
                required
                value={clockOf(season[edge])}
                oninput={({ currentTarget: { value, valueAsNumber } }) =>
                  value && (season[edge] = valueAsNumber / 60_000)}
              />
            </Field>
          {/each}
        {/snippet}
      </Rows>
    {/if}
  </div>
  {#snippet footer()}
    <p class="grow" aria-live="polite">
      {#if preview.error}
        <span class="muted">{preview.error}</span>
      {:else if preview.value}
        {const { sky } = $derived(preview.value.result)}
        <span class="muted">Today reads</span>
        <span class="serif today">{dotted(sky.weekday, sky.date, sky.season)}</span>
        <span class="bad">{preview.value.warnings.join(' ')}</span>
      {/if}
    </p>
  {/snippet}
</Dialog>

<style>
  .today {
    color: var(--fire);
    font-size: 1.2rem;
  }
  .scroll {
    padding-inline: 3px;
  }
</style>
