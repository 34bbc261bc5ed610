<script lang="ts">
  import type { PlayerFigure } from '../../core/characters/player-figures'
  import type { OpenView } from '../../core/display/live-view'
  import { dotted, healthFigure } from '../../core/words'
  import Moon from '../widgets/Moon.svelte'
  import Words from '../widgets/Words.svelte'
  import Spotlight from './Spotlight.svelte'
  import Timers from './Timers.svelte'

  /** What the whole table knows. */
  const { table }: { table: OpenView } = $props()

  const { sky, scene, round, fight, clocks, effects, spotlight, stakes } = $derived(table)

  function faring({ count, health, healthWord, conditions }: PlayerFigure): string {
    const wounds = health ? healthFigure(health) : healthWord
    return dotted(count !== null && `×${count}`, wounds, ...conditions.map(({ title }) => title))
  }
</script>

{#if fight}
  <section class="card" aria-label="Turn order">
    <h2>{fight.title || 'Turn order'}</h2>
    <ol>
      {#each fight.order as place, index (index)}
        <li class="row" aria-current={place.now}>
          <b>{place.name}</b>
          <span class="grow muted small"><Words text={dotted(place.note, faring(place))} /></span>
          {#if place.now || place.next}<span class="whole small">{place.now ? 'Now' : 'Next'}</span>{/if}
        </li>
      {/each}
    </ol>
  </section>
{/if}

{#if stakes}
  <section class="card" aria-label="At stake">
    <p class="muted small"><Words text={stakes.caption} /> calls for</p>
    <h2><Words text={stakes.title} /></h2>
    {#each [stakes.terms, ...stakes.lines] as line, index (index)}<p><Words text={line} /></p>{/each}
  </section>
{:else if spotlight}
  <Spotlight {spotlight} />
{/if}

<section class="card stack" aria-label="Time and place">
  <div class="row">
    <span class="moon"><Moon age={sky.moonAge} label={sky.moon} /></span>
    <div>
      <p><b>{sky.date}, {sky.time}</b></p>
      <p class="muted small"><Words text={dotted(scene, !fight && round !== null && `Round ${round}`, sky.moon)} /></p>
    </div>
  </div>
  {#each clocks as { name, filled, segments }, index (index)}
    <p class="row"><span class="grow">{name}</span><span class="muted whole">{filled} of {segments}</span></p>
  {/each}
  <Timers timers={effects} />
</section>

<style>
  h2 {
    font-size: 1.25rem;
  }
  li {
    margin-inline: -0.4rem;
    padding: 0.4rem;
    border-radius: var(--radius);
  }
  li[aria-current='true'] {
    background: var(--ember);
  }
  .moon {
    display: flex;
    flex: none;
    font-size: 2rem;
  }
</style>
