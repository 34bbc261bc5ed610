<script lang="ts">
  import ArrowLeft from '~icons/lucide/arrow-left'
  import ArrowRight from '~icons/lucide/arrow-right'
  import X from '~icons/lucide/x'
  import type { GmCharacter } from '../../../core/characters/gm-view'
  import { dotted } from '../../../core/words'
  import Check from '../../widgets/Check.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import Words from '../../widgets/Words.svelte'
  import { openLater } from '../dialogs/overlays.svelte'
  import { screenOf } from '../games.svelte'
  import { host, send } from '../host.svelte'
  import { openCharacter, setHidden } from '../people/open'

  /** One character's conditions, their place in the order, and what players know of them. */
  const { one }: { one: GmCharacter } = $props()

  const character = $derived(one.id)
  const { fight, timers, sorcerers } = $derived(host.campaign)
  const conditions = $derived(timers.filter(({ id }) => one.conditions.includes(id)))
  const order = $derived(fight?.order ?? [])
  const at = $derived(order.indexOf(character))
  const nameOf = (id: string): string => host.characters.get(id)?.name ?? 'Nobody'
</script>

{#if one.notes}<p class="muted notes"><Words text={one.notes} /></p>{/if}
{#if conditions.length > 0}
  <h3>Conditions</h3>
  <ul>
    {#each conditions as timer (timer.id)}
      <li class="row">
        <button type="button" class="item" onclick={() => openLater(import('../timers/Timer.svelte'), { timer })}>
          <span class={['grow', { secret: timer.visibility !== 'public' }]}>
            <Words text={dotted(timer.title, ...timer.does)} />
          </span>
          <span class="muted whole">{timer.left.words}</span>
        </button>
        <button
          type="button"
          class="quiet"
          aria-label="End {timer.title}"
          onclick={() => send({ type: 'timer.end', timer: timer.id })}
        >
          <X />
        </button>
      </li>
    {/each}
  </ul>
{/if}
{#if at >= 0}
  <h3>In the order</h3>
  <div class="row wrap">
    {#if fight?.by === 'rounds'}
      <button
        type="button"
        class="slim"
        data-repeats
        aria-label="Move earlier"
        disabled={at === 0}
        onclick={() => send({ type: 'fight.move', character, before: order[at - 1] })}
      >
        <ArrowLeft />
      </button>
      <button
        type="button"
        class="slim"
        data-repeats
        aria-label="Move later"
        disabled={at === order.length - 1}
        onclick={() => send({ type: 'fight.move', character, after: order[at + 1] })}
      >
        <ArrowRight />
      </button>
      {#if fight.acting.includes(character)}
        <button type="button" class="slim" onclick={() => send({ type: 'fight.delay', character })}>Delay</button>
      {/if}
    {/if}
    {#each new Set(sorcerers.map(({ system }) => system)) as system (system)}
      {const Turn = $derived(screenOf(system)?.Turn)}
      {#if Turn}<Turn {character} />{/if}
    {/each}
    <button type="button" class="slim" onclick={() => send({ type: 'fight.leave', character })}>Leave the fight</button>
  </div>
  {#if fight?.by === 'rounds' && !fight.sides}
    {const turn = $derived(fight.places[at]?.turn)}
    {const sharer = $derived(fight.places.find((place) => place.turn === turn && place.id !== character)?.id ?? '')}
    <SelectField
      label="Shares a turn with"
      options={['', ...order.filter((id) => id !== character)]}
      name={nameOf}
      bind:value={
        () => sharer, (id) => send({ type: 'fight.move', character, ...(id ? { with: id } : { after: sharer }) })
      }
    />
  {/if}
{/if}
<h3>To the players</h3>
<div class="row wrap">
  <button type="button" class="slim" onclick={() => setHidden(character, !one.hidden)}>
    {one.hidden ? 'Reveal' : 'Hide'}
  </button>
  <button type="button" class="slim" onclick={() => openCharacter(character)}>Edit…</button>
  {#if one.health && !one.ally}
    <Check
      label="Say how hurt"
      bind:checked={() => one.healthShown, (healthShown) => send({ type: 'character.edit', character, healthShown })}
    />
  {/if}
</div>

<style>
  .notes {
    white-space: pre-line;
  }
</style>
