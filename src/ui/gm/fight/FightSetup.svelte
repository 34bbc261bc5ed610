<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import { tick } from 'svelte'
  import { LIMITS } from '../../../core/words'
  import Check from '../../widgets/Check.svelte'
  import Field from '../../widgets/Field.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { ACTIONS } from '../actions'
  import Dialog from '../dialogs/Dialog.svelte'
  import { screenOf } from '../games.svelte'
  import { livePreview, send, host } from '../host.svelte'
  import { onEnter } from '../input/hotkeys'
  import { committing } from '../input/type-ahead'
  import { people } from '../people/people.svelte'

  /** Gets people into the fight. The first to join begins it. */
  const { close }: { close: () => void } = $props()

  const LISTED = 60

  let text = $state('')
  let side = $state('')
  let known = $state(false)
  let apart = $state(false)
  let dice = $state('')
  const initiatives = $state<Record<string, string>>({})
  let list = $state<HTMLElement>()

  const { fight, sorcerers, roundless } = $derived(host.campaign)
  const byTicks = $derived(fight ? fight.by === 'ticks' : roundless)
  /** This covers the side, where such a game rolls people in by its own rules. */
  const GameSide = $derived(!fight && roundless ? screenOf(sorcerers[0]?.system)?.Side : undefined)
  const fighting = $derived(new Set(fight?.order))
  const waiting = $derived(people.all.filter(({ id, presence }) => presence === 'table' && !fighting.has(id)))
  const adding = $derived(
    text.trim() ? ({ type: 'fight.add', text, side, apart, hidden: !known, join: true } as const) : null,
  )
  const echo = livePreview(() => adding)

  async function add(): Promise<void> {
    if (adding && (await send(adding))) text = ''
  }

  /** Players call out their initiative in turn, so the focus goes on to whoever is next. */
  const join = (character: string, at: number): (() => unknown) =>
    committing(async () => {
      if (!(await send({ type: 'fight.join', character, initiative: initiatives[character]?.trim() || undefined })))
        return
      delete initiatives[character]
      await tick()
      const boxes = list?.querySelectorAll('input') ?? []
      boxes[Math.min(at, boxes.length - 1)]?.focus()
    })

  const joinAll = committing(() => send({ type: 'fight.join-all', initiative: dice.trim() || undefined }))
  const end = committing(async () => (await send({ type: 'fight.end' })) && close())
</script>

<Dialog title="The fight" place="side" onsubmit={add}>
  {#snippet tools()}
    <button type="button" class="quiet small" onclick={ACTIONS.prep.run}>Prep…</button>
  {/snippet}
  {#if GameSide}<GameSide />{/if}
  <Field label="Add: how many, who, health, {byTicks ? 'successes' : 'initiative'}" field="text">
    <input
      bind:value={text}
      placeholder={byTicks ? '4 guards 7 init 2' : '4 guards 6 init 12'}
      maxlength={LIMITS.name}
      autocomplete="off"
    />
  </Field>
  {#if adding}
    <p class={['small', echo.error ? 'bad' : 'muted']} role="status">{echo.error || echo.value?.result.echo}</p>
    <div class="row ends">
      <span class="grow"><TextField label="Side" bind:value={side} /></span>
      <button class="primary">Add <kbd>↵</kbd></button>
    </div>
    <div class="row wrap">
      <Check label="Players see them" bind:checked={known} />
      <Check label="A row for each" bind:checked={apart} />
    </div>
  {/if}
  {#if waiting.length > 0}
    <h3>Yet to join</h3>
    <ul class={['stack', { byTicks }]} bind:this={list}>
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
            bind:value={initiatives[id]}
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
            placeholder="2d6"
            autocomplete="off"
            bind:value={dice}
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
    <button type="button" onclick={ACTIONS['add-clock'].run}>Add a clock…</button>
    {#if fight}<button type="button" onclick={end}>End the fight</button>{/if}
  {/snippet}
</Dialog>

<style>
  ul {
    gap: 0.25rem;
  }

  li input {
    width: 5.5rem;
  }

  .byTicks input {
    width: 6.5rem;
  }

  .ends {
    align-items: end;
  }
</style>
