<script lang="ts">
  import type { GmFight } from '../../../core/fight/view'
  import { send } from '../host.svelte'
  import { conditionsOn, people } from '../people/people.svelte'
  import Place from './Place.svelte'

  const { fight }: { fight: GmFight } = $props()

  const { places, acting, by } = $derived(fight)
  /** Initiative is not shown where nobody has one. */
  const ranked = $derived(places.some(({ initiative }) => initiative))

  let dragged = ''

  /** The dragged character takes the target's place in the order. */
  function dropOn(target: string): void {
    const [character, { order }] = [dragged, fight]
    dragged = ''
    if (!character || character === target) return
    const side = order.indexOf(character) < order.indexOf(target) ? 'after' : 'before'
    void send({ type: 'fight.move', character, [side]: target })
  }

  let list: HTMLElement

  /** Scrolls a long order by a whole page, and only when the next to act would be out of sight. */
  function turnPage(): void {
    const now = list.querySelector('[aria-current]')
    if (!now) return
    const [room, place] = [list.getBoundingClientRect(), now.getBoundingClientRect()]
    if (place.left < room.left - 1 || place.right + place.width > room.right) list.scrollLeft += place.left - room.left
  }

  $effect(() => {
    if (!acting[0] || places.length < 8) return
    // A frame later, so that finding it forces no layout.
    const frame = requestAnimationFrame(turnPage)
    return () => cancelAnimationFrame(frame)
  })
</script>

<section class="row" aria-label="Turn order">
  <ol class="row grow" bind:this={list}>
    {#each places as place, index (place.id)}
      {const one = $derived(people.byId.get(place.id))}
      {const isActing = $derived(acting.includes(place.id))}
      {const shares = $derived(places[index - 1]?.turn === place.turn)}
      <li
        class={{ shares }}
        draggable={by === 'rounds'}
        aria-current={isActing ? 'step' : undefined}
        ondragstart={() => (dragged = place.id)}
        ondragover={(event) => event.preventDefault()}
        ondrop={() => dropOn(place.id)}
      >
        {#if one}
          <Place {place} {one} {ranked} acting={isActing} conditions={conditionsOn(one)} />
        {/if}
      </li>
    {:else}
      <li class="muted empty">Nobody has joined yet. Press = or the swords above to add them.</li>
    {/each}
  </ol>
</section>

<style>
  section {
    grid-area: order;
    height: 3.65rem;
    padding-inline: 0.7rem 0.4rem;
    border-bottom: 1px solid var(--line);
    contain: strict;
  }

  ol {
    gap: 0;
    height: 100%;
    overflow-x: auto;
  }

  li {
    --gap: 0.3rem;
    flex: 1 0 7.5rem;
    max-width: 13rem;
    height: 2.85rem;
    contain: strict;
  }

  /* These may be out of sight. */
  li:nth-child(n + 12) {
    content-visibility: auto;
  }

  /* Those who share a turn stand together. */
  li:has(+ .shares) {
    --gap: 0px;
  }

  .empty {
    align-content: center;
    max-width: none;
  }
</style>
