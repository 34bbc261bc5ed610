<script lang="ts">
  import type { PlayerCharacter, PlayerSorcerer } from '../../core/display/live-view'
  import Emblem from '../widgets/Emblem.svelte'
  import Figure from '../widgets/Figure.svelte'
  import Flames from '../widgets/Flames.svelte'
  import Gauges from '../widgets/Gauges.svelte'
  import Health from '../widgets/Health.svelte'
  import Portrait from '../widgets/Portrait.svelte'
  import Ring from '../widgets/Ring.svelte'
  import Words from '../widgets/Words.svelte'

  /** `lines` is how many workings there is room for. With none, the card is slim: a name and its figures. */
  const { one, lines }: { one: PlayerCharacter & Partial<PlayerSorcerer>; lines: number } = $props()

  const { name, portrait, emblem, line, meter, vigor, doing, marks, health } = $derived(one)
  /** What they keep up, and then what lies on them. */
  const workings = $derived([...one.workings, ...one.conditions])
</script>

<article aria-label={name} class={{ slim: lines === 0 }}>
  <div class="row">
    <Portrait image={portrait} />
    <div class="grow">
      <div class="row head">
        <h2 class={['serif clip grow', { long: name.length > 8 }]}>{name}</h2>
        {#if meter}<span class="figure whole"><Figure figure={meter.figure} /></span>{/if}
        {#if vigor}<span class="serif vigor whole">{vigor}</span>{/if}
      </div>
      <p class="row muted line">
        {#if emblem && line}<Emblem {emblem} /><span class="clip"><Words text={line} /></span>{/if}
        {#if health}<span class={{ alone: !line }}><Health {health} /></span>{/if}
      </p>
    </div>
  </div>
  {#if meter}
    <div class="gauges"><Gauges gauges={meter.gauges} /></div>
    {#if lines > 0}<p class="muted clip">{meter.status}</p>{/if}
  {/if}
  {#if marks?.length && lines > 0}
    {#key marks.at(-1)}
      <p class="row mark"><Flames count={marks.length} /><span class="clip">{marks.at(-1)}</span></p>
    {/key}
  {/if}
  <div class={['workings', { none: !doing && workings.length === 0 }]}>
    {#if doing}<p class="clip doing"><Words text={doing} /></p>{/if}
    {#each workings.slice(0, lines) as { title, left, purpose }, index (index)}
      <p class="row">
        <Ring share={left?.share ?? 1} urgent={left?.urgent} {purpose} />
        <span class="clip grow">{title}</span>
        {#if index === lines - 1 && workings.length > lines}<span class="muted whole">
            +{workings.length - lines}
          </span>{/if}
        <span class="whole">{left?.words}</span>
      </p>
    {/each}
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.9em 1.15em;
    border: var(--hair) solid var(--line);
    border-radius: 0.8em;
    background: var(--surface);
    contain: content;
  }
  .head {
    align-items: baseline;
    height: 2.65em;
  }
  h2 {
    font-size: 2.1em;
    line-height: 1.15;
  }
  .long {
    font-size: 1.65em;
    line-height: 1.46;
  }
  .line {
    gap: 0.35em;
  }
  .alone {
    font-size: 1.5em;
  }

  .line > span:last-child:not(.clip) {
    flex: none;
  }

  .line .clip {
    flex: 1;
  }

  .figure {
    margin-top: -0.4em;
    font-size: 1.35em;
  }
  .vigor {
    color: var(--fire);
    font-size: 1.8em;
  }
  .gauges {
    font-size: 1.2em;
  }
  /* A pip that goes out cools, rather than blinks. */
  .gauges :global(i) {
    transition: background-color 0.5s;
  }
  .gauges :global(.lit) {
    background-color: var(--fire);
  }
  .workings {
    display: grid;
    gap: 0.3em;
    min-height: 1.95em;
    margin-top: auto;
    padding-top: 0.6em;
    border-top: var(--hair) solid var(--line);
  }
  /* It keeps its room, so that a cast moves no card. */
  .none {
    visibility: hidden;
  }
  .slim {
    gap: 0.25em;
    padding-block: 0.5em 0.7em;
  }
  .slim .workings {
    display: none;
  }
  .doing {
    color: var(--fire);
  }
  .mark {
    animation: burn-in 1.4s;
  }
  @keyframes burn-in {
    from {
      color: var(--fire);
      text-shadow: 0 0 0.8em var(--fire);
    }
  }
</style>
