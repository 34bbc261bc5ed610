<script lang="ts">
  import FlameKindling from '~icons/lucide/flame-kindling'
  import type { PlayerView } from '../../core/display/player-view'
  import { dotted } from '../../core/words'
  import Moon from '../widgets/Moon.svelte'
  import Words from '../widgets/Words.svelte'
  import Card from './Card.svelte'
  import Order from './Order.svelte'
  import Others from './Others.svelte'
  import Picture from './Picture.svelte'
  import Stage from './Stage.svelte'

  /** Sized by its container alone, so the GM's small preview is the same picture as the television's. */
  const { view }: { view: PlayerView } = $props()

  const MOST_MOONS = 6

  // Measured, since older televisions have no container queries.
  let width = $state(0)
  let height = $state(0)
</script>

<div
  class={['display', { upright: height >= width }]}
  data-theme="dark"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--width-unit="{width / 100}px"
  style:--height-unit="{height / 100}px"
>
  {#if view.curtain}
    <div class="curtain">
      <FlameKindling />
      <h1 class="serif">{view.campaign}</h1>
    </div>
  {:else}
    {const { sky, scene, round, fight, picture } = $derived(view)}
    {const players = $derived([...view.sorcerers, ...view.party])}
    {const rows = $derived(Math.ceil(players.length / (players.length > 8 || fight || picture ? 6 : 4)))}
    <div class={['scene', { crowded: rows > 1 || fight || picture, pictured: picture }]}>
      <header class="row">
        <span class="moon"><Moon age={sky.moonAge} label={sky.moon} /></span>
        <div class="sky">
          <h1 class={['serif', { long: sky.date.length > 20 }]}><Words text={sky.date} />, {sky.timeOfDay}</h1>
          <p class="muted row">
            <span class="clip">{dotted(sky.weekday, sky.moons.length > 1 && sky.moons[0]?.name, sky.moon)}</span>
            {#each sky.moons.slice(1, MOST_MOONS) as { name, moon, moonAge }, index (index)}
              <Moon age={moonAge} label="{name}: {moon}" />
            {/each}
          </p>
          {#if view.events.length > 0}
            <p class="events serif">
              <Words text={dotted(...view.events.map(({ title, time }) => (time ? `${title}, ${time}` : title)))} />
            </p>
          {/if}
        </div>
        <div class="where grow">
          {#if picture?.caption || scene}<h2 class="serif clip">{picture?.caption || scene}</h2>{/if}
          {#if fight?.title || round}<p class="muted">{fight?.title || `Round ${round}`}</p>{/if}
        </div>
      </header>
      {#if fight}<Order {fight} />{/if}
      {#if picture}
        <Picture {view} {picture} />
      {:else}
        <Stage {view} />
        <Others {view} />
      {/if}
      <div
        class="cards"
        style:--across={Math.ceil(players.length / Math.max(1, rows))}
        style:--shrink={([1, 1, 0.72, 0.55][rows] ?? 0.4) * (fight || picture ? 0.72 : 1)}
      >
        {#each players as one, index (index)}<Card {one} lines={picture ? 0 : rows > 1 || fight ? 1 : 2} />{/each}
      </div>
    </div>
  {/if}
</div>

<style>
  .display {
    /* One pixel of a 4K television cannot be seen from a sofa. */
    --hair: max(1px, 0.11 * var(--width-unit));
    height: 100%;
    contain: size layout;
    /* The glow is kept to the foot, so that a new cast is drawn on plain ground. */
    background: radial-gradient(55% 100% at 50% 100%, #5a2a0c, transparent) bottom / 100% 22% no-repeat var(--ground);
    color: var(--text);
  }
  .scene,
  .curtain {
    display: flex;
    flex-direction: column;
    height: 100%;
    font-size: min(1.5 * var(--width-unit), 2.67 * var(--height-unit));
  }
  .scene {
    gap: 0.6em;
    padding: 1.4em 2.1em 1.6em;
    overflow: hidden;
  }
  .crowded {
    padding-block: 0.9em 1em;
  }
  .curtain {
    align-items: center;
    justify-content: center;
    padding: 2em;
    text-align: center;
  }
  .curtain :global(svg) {
    color: var(--fire);
    font-size: 6em;
  }
  .curtain h1 {
    font-size: 3.4em;
    overflow-wrap: anywhere;
  }
  header {
    gap: 0.9em;
  }
  .pictured header {
    font-size: 0.75em;
  }
  .pictured .sky p {
    display: none;
  }
  .moon {
    display: flex;
    flex: none;
    font-size: 2.8em;
  }
  h1,
  h2 {
    font-size: 2.1em;
    line-height: 1.2;
  }
  .long {
    font-size: 1.5em;
    overflow-wrap: anywhere;
  }
  .sky {
    flex: none;
    max-width: 60%;
  }
  .events {
    display: -webkit-box;
    overflow: hidden;
    color: var(--spark);
    font-size: 1.2em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .where {
    margin-left: 1.5em;
    text-align: end;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1em;
    font-size: calc(1em * var(--shrink));
  }
  .cards > :global(*) {
    width: calc((100% - (var(--across) - 1) * 1em) / var(--across) - 1px);
    max-width: 30em;
  }
  .upright .scene,
  .upright .curtain {
    font-size: min(3.7 * var(--width-unit), 2 * var(--height-unit));
  }
  .upright .scene {
    padding: 1em;
    overflow-y: auto;
  }
  .upright header {
    flex-wrap: wrap;
    gap: 0.3em 0.9em;
  }
  .upright .sky {
    max-width: 80%;
  }
  .upright .where {
    display: flex;
    flex-basis: 100%;
    margin: 0;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
  }
  .upright .where p {
    flex: none;
  }
  .upright h1 {
    font-size: 1.7em;
  }
  .upright h2 {
    font-size: 1.4em;
  }
  .upright .cards {
    gap: 0.6em;
    font-size: 1em;
  }
  .upright .cards > :global(*) {
    width: 100%;
    max-width: none;
  }
</style>
