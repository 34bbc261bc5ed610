<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import { getContext, tick, untrack } from 'svelte'
  import { LIMITS } from '../../../core/words'
  import Check from '../../widgets/Check.svelte'
  import Field from '../../widgets/Field.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { Overlay } from '../dialogs/overlays.svelte'
  import { screenOf, type Actions } from '../games.svelte'
  import { host, livePreview, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { onEnter } from '../input/hotkeys'
  import { committing } from '../input/type-ahead'
  import { people } from '../people/people.svelte'

  /** Gets people into the fight. The first to join begins it. */
  interface Props {
    actions: Actions
    /** A game whose own way of joining is wanted, whatever the fight. */
    system: string | undefined
    first: string | undefined
    close: () => void
  }
  const { actions, system, first, close }: Props = $props()

  const LISTED = 60

  const form = new Form(
    () => ({ text: '', side: '', known: false, apart: false, dice: '', initiatives: {} as Record<string, string> }),
    () => ['fight'],
  )
  const { fields } = form
  let list = $state<HTMLElement>()

  const { fight, sorcerers, roundless, rolls } = $derived(host.campaign)
  const byTicks = $derived(fight ? fight.by === 'ticks' : roundless)
  const Battle = $derived(
    [system, ...(byTicks ? sorcerers.map((one) => one.system) : [])].map((id) => screenOf(id)?.Battle).find(Boolean),
  )
  const place = untrack(() => (Battle ? 'center' : 'side'))
  const fighting = $derived(new Set(fight?.order))
  const waiting = $derived(people.all.filter(({ id, presence }) => presence === 'table' && !fighting.has(id)))
  const adding = $derived(
    fields.text.trim()
      ? ({
          type: 'fight.add',
          text: fields.text,
          side: fields.side,
          apart: fields.apart,
          hidden: !fields.known,
          join: true,
        } as const)
      : null,
  )
  const echo = livePreview(() => adding)

  async function add(): Promise<void> {
    if (!adding || !(await send(adding))) return
    fields.text = ''
    if (!fields.dice && Object.values(fields.initiatives).every((typed) => !typed)) form.sent()
  }

  /** Players call out their initiative in turn, so the focus goes on to whoever is next. */
  const join = (character: string, at: number): (() => unknown) =>
    committing(async () => {
      if (
        !(await send({ type: 'fight.join', character, initiative: fields.initiatives[character]?.trim() || undefined }))
      )
        return
      delete fields.initiatives[character]
      await tick()
      const boxes = list?.querySelectorAll('input') ?? []
      boxes[Math.min(at, boxes.length - 1)]?.focus()
    })

  const joinAll = committing(
    async () =>
      (await send({ type: 'fight.join-all', initiative: fields.dice.trim() || undefined })) && (fields.dice = ''),
  )
  const overlay = getContext<Overlay>(Overlay)
  function addClock(): void {
    // In the center, this would cover the clock's dialog.
    overlay.close()
    actions['add-clock'].run()
  }

  const end = committing(async () => (await send({ type: 'fight.end' })) && close())
</script>

<Dialog title="The fight" {place} width={64} onsubmit={add}>
  {#snippet tools()}
    <button type="button" class="quiet small" onclick={actions.prep.run}>Prep…</button>
  {/snippet}
  {#if Battle && place === 'center'}<Battle {first} {close} />
    <h3>Or add in one line</h3>{/if}
  <Field label="Add: how many, who, health, {byTicks ? 'successes' : 'initiative'}" field="text">
    <input
      data-first={system ? null : ''}
      bind:value={fields.text}
      placeholder={byTicks ? '4 guards 7 init 2' : '4 guards 6 init 12'}
      maxlength={LIMITS.name}
      autocomplete="off"
    />
  </Field>
  {#if adding}
    <p class={['small', echo.error ? 'bad' : 'muted']} role="status">{echo.error || echo.value?.result.echo}</p>
    <div class="row level">
      <span class="grow"><TextField label="Side" bind:value={fields.side} /></span>
      <button class="primary">Add <kbd>↵</kbd></button>
    </div>
    <div class="row wrap">
      <Check label="Players see them" bind:checked={fields.known} />
      <Check label="A row for each" bind:checked={fields.apart} />
    </div>
  {/if}
  {#if waiting.length > 0 && place === 'side'}
    <h3>Yet to join</h3>
    <ul class={['stack snug', { byTicks }]} bind:this={list}>
      {#each waiting.slice(0, LISTED) as { id, name, hidden }, index (id)}
        {const joining = $derived(join(id, index))}
        <li class="row">
          {#if hidden}<span class="secret row whole"><EyeOff /><span class="unseen">Hidden:</span></span>{/if}
          <bdi class="clip grow">{name}</bdi>
          <input
            aria-label="Initiative of {name}"
            data-field="initiative"
            placeholder={byTicks ? 'Successes' : '9, d20'}
            autocomplete="off"
            bind:value={fields.initiatives[id]}
            onkeydown={onEnter(joining)}
          />
          <button type="button" aria-label="{name} joins" onclick={joining}>Join</button>
        </li>
      {/each}
      {#if waiting.length > 1 && !byTicks}
        <li class="row">
          <span class="grow">{fight ? 'All the rest' : 'Everyone'}</span>
          <input
            aria-label="Initiative dice for everyone"
            placeholder={rolls?.initiative ? 'Rolled' : '2d6'}
            autocomplete="off"
            bind:value={fields.dice}
            onkeydown={onEnter(joinAll)}
          />
          <button type="button" aria-label="Everyone joins" onclick={joinAll}>Join</button>
        </li>
      {/if}
    </ul>
  {/if}
  {#snippet footer()}
    {#if fight?.by === 'rounds'}
      <Check
        label="Act by sides"
        bind:checked={() => fight.sides, (sides) => send({ type: 'fight.sides', sides: Boolean(sides) })}
      />
    {/if}
    <button type="button" onclick={addClock}>Progress clock…</button>
    {#if fight}<button type="button" onclick={end}>End the fight</button>{/if}
  {/snippet}
</Dialog>

<style>
  li input {
    width: 5.5rem;
  }

  .byTicks input {
    width: 6.5rem;
  }
</style>
