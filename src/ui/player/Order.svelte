<script lang="ts">
  import type { PlayerFight } from '../../core/fight/view'
  import { dotted, healthFigure } from '../../core/words'

  const { fight }: { fight: PlayerFight } = $props()

  /** Two lines' worth. A longer order moves up a line at a time, so whoever is acting is on the first. */
  const ROOM_FOR = 12

  const { order } = $derived(fight)
  const acting = $derived(order.findIndex(({ now }) => now))
  const from = $derived(order.length > ROOM_FOR && acting > 0 ? acting - (acting % (ROOM_FOR / 2)) : 0)
  const listed = $derived([...order.slice(from), ...order.slice(0, from)].slice(0, ROOM_FOR))
  const across = $derived(listed.length > 7 ? Math.ceil(listed.length / 2) : listed.length)
</script>

<ol aria-label="Turn order" style:--across={across}>
  {#each listed as { name, count, now, next, health, healthWord, conditions, note }, index (index)}
    <li class={{ now, next, down: healthWord === 'down' }} aria-current={now ? 'step' : undefined}>
      <p class="row">
        <bdi class="serif clip name">{name}</bdi>
        {#if count !== null}<span class="whole">×{count}</span>{/if}
        {#if now || next}<span class="whole mark">{now ? 'Now' : 'Next'}</span>{/if}
      </p>
      <p class="muted clip">
        {dotted(note, health ? healthFigure(health, '/') : healthWord, ...conditions.map(({ title }) => title))}
      </p>
    </li>
  {/each}
</ol>
{#if order.length > ROOM_FOR}<p class="muted more">and {order.length - ROOM_FOR} more</p>{/if}

<style>
  ol {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--across), minmax(0, 14em));
    justify-content: center;
    gap: 0.35em;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 3em;
    padding: 0 0.5em;
    border: calc(2 * var(--hair)) solid var(--line);
    border-radius: 0.6em;
    background: var(--surface);
    contain: content;
  }

  .row {
    gap: 0.3em;
  }

  .name {
    font-size: 1.35em;
    line-height: 1.1;
  }

  .clip.muted {
    font-size: 0.8em;
    line-height: 1.2;
  }

  .mark {
    margin-left: auto;
    font-size: 0.7em;
    font-weight: 700;
    text-transform: uppercase;
  }

  .now {
    border-color: var(--fire);
    background: var(--fire);
    color: var(--on-fire);
  }

  .now .muted {
    color: inherit;
  }

  .next {
    border-color: var(--fire);
  }

  .next .mark {
    color: var(--fire);
  }

  .down .name {
    text-decoration: line-through;
  }

  .more {
    margin-top: -0.4em;
    font-size: 0.75em;
    text-align: end;
  }

  :global(.upright) ol {
    grid-template-columns: 1fr 1fr;
  }
</style>
