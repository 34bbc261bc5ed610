<script lang="ts">
  import type { Span } from '../../core/timers/timer'
  import NumberField from './NumberField.svelte'
  import SelectField from './SelectField.svelte'
  import TextField from './TextField.svelte'
  import TimeEcho from './TimeEcho.svelte'

  /** How long something lasts. `unset` and `none` name the choices of undefined and null, if they are offered. */
  interface Props {
    label: string
    value: Span | null | undefined
    unset?: string
    none?: string
    /** No player reads what is typed, so it may name a hidden event. */
    unquoted?: boolean
  }
  let { label, value = $bindable(), unset, none, unquoted }: Props = $props()

  const CHOICES = $derived<Record<string, { name: string | undefined; span: Span | null | undefined }>>({
    unset: { name: unset, span: undefined },
    none: { name: none, span: null },
    rounds: { name: 'Rounds', span: { kind: 'rounds', rounds: 3 } },
    scene: { name: 'The scene', span: { kind: 'scene' } },
    until: { name: 'Clock time', span: { kind: 'until', time: '1 hour' } },
    night: { name: 'The night', span: { kind: 'night' } },
    task: { name: 'One task', span: { kind: 'task' } },
    broken: { name: 'Until broken', span: { kind: 'broken' } },
  })
  const shown = $derived<typeof value>(value?.kind === 'time' ? { kind: 'until', time: `${value.minutes} min` } : value)

  /** What each kind was set to, so that a look at another kind loses nothing. */
  const left: Record<string, typeof value> = {}

  function choose(kind: string): void {
    if (shown) left[shown.kind] = shown
    value = left[kind] ?? CHOICES[kind]?.span
  }
</script>

<SelectField
  {label}
  options={Object.keys(CHOICES).filter((kind) => CHOICES[kind]?.name)}
  name={(kind) => CHOICES[kind]?.name ?? ''}
  bind:value={() => shown?.kind ?? (shown === null ? 'none' : 'unset'), choose}
/>
{#if shown?.kind === 'rounds'}
  <NumberField
    label="How many rounds"
    field="lasts.rounds ripens.rounds duration.rounds"
    min={1}
    bind:value={() => shown.rounds || undefined, (rounds) => (value = { kind: 'rounds', rounds: rounds ?? 0 })}
  />
{:else if shown?.kind === 'until'}
  <TextField
    label="For, or until"
    field="time lasts ripens duration"
    placeholder="3 days, dawn…"
    required
    bind:value={() => shown.time, (time) => (value = { kind: 'until', time: time ?? '' })}
  />
  <TimeEcho phrase={shown.time} field="time" use={unquoted ? 'unquoted' : 'quoted'} />
{/if}
