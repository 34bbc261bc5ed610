<script lang="ts">
  import type { Span } from '../../../core/timers/timer'
  import type { GmTimer } from '../../../core/timers/view'
  import { capital, EDGES, HOLD_NAMES, HOLDS, VISIBILITY_NAMES } from '../../../core/words'
  import { among, named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import SpanField from '../../widgets/SpanField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { host, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { people } from '../people/people.svelte'

  /** Changes a running timer, or adds one if `timer` is null. */
  const { timer, close }: { timer: GmTimer | null; close: () => void } = $props()

  const PURPOSES = { working: 'A working', ripening: 'A delayed effect', reminder: 'A reminder' }
  const EXTENSIONS: Record<string, [by: number, words: string][]> = {
    round: [[1, 'a round']],
    clock: [
      [10, '10 min'],
      [60, 'an hour'],
      [1440, 'a day'],
    ],
  }

  const BLANK = { title: '', hold: 'unaided', anchor: '', visibility: 'public', effect: '' } as const
  const running = $derived(host.campaign.timers.find(({ id }) => id === timer?.id))
  const saved = $derived(running ?? timer ?? BLANK)
  const { title, anchor } = $derived(saved)
  const form = new Form(
    () => ({ title, anchor, hold: saved.hold, visibility: saved.visibility, effect: saved.effect }),
    () => ['timer', 'timers', timer?.id],
  )
  const described = form.fields
  const { fields: terms } = new Form(
    () => ({
      /** Undefined until the GM sets it. */
      lasts: undefined as Span | null | undefined,
      purpose: 'working' as keyof typeof PURPOSES,
      sorcerer: '',
    }),
    () => ['timer terms', 'timers', timer?.id],
  )

  const { fight } = $derived(host.campaign)
  const characters = $derived(host.campaign.characters.filter(({ presence }) => presence !== 'mentioned'))
  const usual = $derived<Span>(terms.purpose === 'working' ? { kind: 'scene' } : { kind: 'until', time: '1 day' })
  const alike = $derived(host.campaign.timers.filter((other) => other.anchorId === running?.anchorId))

  $effect(() => {
    if (timer && !running) close()
  })

  function save(): unknown {
    if (!timer)
      return send({
        type: 'timer.add',
        ...described,
        anchor: described.hold === 'anchored' ? described.anchor : '',
        lasts: terms.lasts ?? usual,
        purpose: terms.purpose,
        sorcerer: terms.sorcerer || undefined,
      })
    if (!form.changed && !terms.lasts) return true
    return send({ type: 'timer.edit', timer: timer.id, ...form.changes, lasts: terms.lasts ?? undefined })
  }

  function choosePurpose(chosen: typeof terms.purpose): void {
    terms.purpose = chosen
    if (chosen !== 'working' && described.visibility === 'public') described.visibility = 'gm'
  }
</script>

<Dialog title={timer ? title : 'A new timer'} place="side" submit={timer ? 'Keep changes' : 'Start it'} onsubmit={save}>
  {#if running}
    <p>{capital(running.left.words)} <span class="muted">{running.line && `· ${running.line}`}</span></p>
    <div class="row wrap">
      <button type="button" data-first onclick={() => send({ type: 'timer.end', timer: running.id })}>
        End it now
      </button>
      {#each EXTENSIONS[running.counted] ?? [] as [by, words] (by)}
        <button type="button" data-repeats onclick={() => send({ type: 'timer.extend', timer: running.id, by })}>
          Add {words}
        </button>
      {/each}
    </div>
    {#if running.counted === 'round' && fight?.by === 'rounds'}
      {const { of = '', edge = 'start' } = $derived({ ...running.turn })}
      {const tie = (turn: string, edge: (typeof EDGES)[number]): unknown =>
        send({ type: 'timer.tie', timer: running.id, turn: turn || null, edge })}
      <div class="fields">
        <SelectField
          label="Ends on the turn of"
          {...among(people.onStage, 'Nobody')}
          bind:value={() => of, (turn) => tie(turn, edge)}
        />
        {#if of}<SelectField label="At its" options={EDGES} bind:value={() => edge, (at) => tie(of, at)} />{/if}
      </div>
    {/if}
    {#if running.anchorId}
      {const anchorId = $derived(running.anchorId)}
      <button type="button" onclick={() => send({ type: 'anchor.break', anchor: anchorId })}>
        <span class="clip">Break {anchor}</span>{#if alike.length > 1}<span class="muted">
            ends {alike.length}
          </span>{/if}
      </button>
    {/if}
  {/if}
  <div class="fields">
    <TextField label="Name" field="title" required span="all" bind:value={described.title} />
    {#if !timer}
      <SelectField label="It is" {...named(PURPOSES)} bind:value={() => terms.purpose, choosePurpose} />
      <SelectField label="Whose" {...among(characters, 'Nobody’s')} bind:value={terms.sorcerer} />
    {/if}
    <SpanField
      unquoted
      label={terms.purpose === 'working' ? 'Lasts' : 'Due after'}
      unset={timer ? 'As it is' : undefined}
      bind:value={() => (timer ? terms.lasts : (terms.lasts ?? usual)), (span) => (terms.lasts = span)}
    />
    <SelectField
      label="Kept up"
      options={HOLDS}
      name={(kind) => capital(HOLD_NAMES[kind])}
      bind:value={described.hold}
    />
    {#if described.hold === 'anchored'}<TextField
        label="Anchor"
        placeholder="the mask"
        bind:value={described.anchor}
      />{/if}
    <SelectField label="Players see" {...named(VISIBILITY_NAMES)} bind:value={described.visibility} />
    {#if described.visibility === 'effect'}
      <TextField
        label="The effect, as they see it"
        field="effect"
        placeholder="Mira is held"
        required
        span="all"
        bind:value={described.effect}
      />
    {/if}
  </div>
</Dialog>
