<script lang="ts">
  import type { ListedEvent } from '../../../core/calendar/queries'
  import { dotted, LIMITS, REPEATS, type Repeat } from '../../../core/words'
  import Check from '../../widgets/Check.svelte'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { among, named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { livePreview, liveQuery, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'

  /** Changes an event, or adds one. With no day typed, a new one falls on `day`, or else today. */
  const { event, day, close }: { event: ListedEvent | null; day: number | null; close: () => void } = $props()

  const REPEAT_NAMES: Record<Repeat, string> = {
    never: 'Never',
    yearly: 'Every year',
    monthly: 'Every month',
    weekly: 'Every week',
    moon: 'With a moon',
    days: 'Every few days',
  }

  const calendar = liveQuery(() => ({ type: 'calendar' }))
  const {
    months = [],
    weekdays = [],
    moons = [],
  } = $derived<Partial<NonNullable<typeof calendar.value>['form']>>(calendar.value?.form ?? {})
  const form = new Form(
    () => {
      const {
        title = '',
        notes = '',
        hidden = true,
        days = 1,
        hour = '',
        repeats = 'never',
        every = 7,
        moon,
      } = event ?? {}
      return { title, notes, hidden, days, hour, repeats, every, moon, on: '' }
    },
    () => ['event', 'events', event?.id],
  )
  const { fields } = form
  const offered = $derived(
    REPEATS.filter((one) => {
      const needs = { yearly: months, monthly: months, weekly: weekdays }[one as string]
      return !needs || needs.length > 0 || one === fields.repeats
    }),
  )

  const command = $derived.by(() => {
    const on = fields.on.trim() || undefined
    const every = fields.repeats === 'days' ? fields.every : undefined
    if (!event) return { type: 'event.add', ...fields, on, every, day: day ?? calendar.value?.day } as const
    return { type: 'event.edit', event: event.id, ...form.changes, on, ...(form.changes.repeats && { every }) } as const
  })
  const preview = livePreview(() => ({ ...command, title: 'Event', notes: '' }))
  // A preview rolls other dice than the command will.
  const typed = liveQuery(() =>
    fields.on.trim() ? { type: 'time', phrase: fields.on, field: 'on', use: 'day' } : null,
  )
  const reading = $derived(
    typed.value?.rolled ? typed.value.echo : dotted(preview.value?.result.when, preview.value?.result.hour),
  )

  async function remove(id: string): Promise<void> {
    if (await send({ type: 'event.remove', event: id })) close()
  }
</script>

<Dialog
  title={event ? event.title : 'A new event'}
  width={36}
  submit={event ? 'Keep changes' : 'Add it'}
  onsubmit={() => (event && !form.changed) || send(command)}
>
  <div class="fields">
    <TextField label="Title" required span="all" bind:value={fields.title} />
    <TextField
      label="Day"
      field="on"
      placeholder={event ? 'As it is' : day === null ? 'Today' : 'The chosen day'}
      bind:value={fields.on}
    />
    <TextField label="Hour" placeholder="All day" bind:value={fields.hour} />
    <NumberField label="Days that it lasts" field="days" min={1} bind:value={fields.days} />
    <SelectField label="Repeats" {...named(REPEAT_NAMES, offered)} bind:value={fields.repeats} />
    {#if fields.repeats === 'days'}
      <NumberField label="Days apart" field="every" min={1} bind:value={fields.every} />
    {:else if fields.repeats === 'moon' && moons.length > 1}
      <SelectField
        label="Moon"
        {...among(moons)}
        bind:value={() => fields.moon ?? moons[0]?.id ?? '', (id) => (fields.moon = id)}
      />
    {/if}
  </div>
  <p class={preview.error ? 'bad small' : 'serif rule'} aria-live="polite">{preview.error || reading}</p>
  <Field label="Notes, which players never see">
    <textarea rows="4" maxlength={LIMITS.text} bind:value={fields.notes}></textarea>
  </Field>
  {#snippet footer()}
    <Check label="Players see it" bind:checked={() => !fields.hidden, (seen) => (fields.hidden = !seen)} />
    {#if event}<button type="button" class="quiet" onclick={() => remove(event.id)}>Remove</button>{/if}
  {/snippet}
</Dialog>

<style>
  p {
    min-height: 1.6rem;
  }
  .rule {
    color: var(--fire);
    font-size: 1.2rem;
  }
</style>
