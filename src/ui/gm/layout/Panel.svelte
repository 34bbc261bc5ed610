<script lang="ts">
  import ChevronsDownUp from '~icons/lucide/chevrons-down-up'
  import EyeOff from '~icons/lucide/eye-off'
  import type { GmSorcerer } from '../../../core/characters/gm-view'
  import type { GmTimer } from '../../../core/timers/view'
  import Emblem from '../../widgets/Emblem.svelte'
  import Figure from '../../widgets/Figure.svelte'
  import Flames from '../../widgets/Flames.svelte'
  import Gauges from '../../widgets/Gauges.svelte'
  import Health from '../../widgets/Health.svelte'
  import Portrait from '../../widgets/Portrait.svelte'
  import Ring from '../../widgets/Ring.svelte'
  import Words from '../../widgets/Words.svelte'
  import { screenOf } from '../games.svelte'
  import { openCharacter } from '../people/open'
  import { choose } from '../selection.svelte'

  interface Props {
    sorcerer: GmSorcerer
    seat: number
    chosen: boolean
    timers: GmTimer[] | undefined
    onfold: () => void
  }
  const { sorcerer, seat, chosen, timers = [], onfold }: Props = $props()

  const IN_SIGHT = 9

  const { id, name, hidden, portrait, card, health } = $derived(sorcerer)
  const openBadge = $derived(screenOf(sorcerer.system)?.openBadge)
  let panel: HTMLElement

  let wasChosen: boolean | undefined
  $effect(() => {
    if (chosen && wasChosen === false) panel.scrollIntoView({ block: 'nearest' })
    wasChosen = chosen
  })
</script>

<article class={['seat has-tools', { chosen, hidden, far: seat > IN_SIGHT }]} bind:this={panel} aria-label={name}>
  <div class="row">
    {#if seat <= 9}<kbd>{seat}</kbd>{/if}
    <Portrait image={portrait} />
    <div class="grow">
      <div class="row">
        <button
          class="name"
          aria-pressed={chosen}
          title={name}
          onclick={() => choose(id)}
          ondblclick={() => openCharacter(id)}
        >
          <span class="clip">{name}</span>
        </button>
        {#if hidden}<span class="row secret small whole tag"><EyeOff /><span class="word">Hidden</span></span>{/if}
        {#if sorcerer.role === 'npc'}
          <button class="quiet over tool" aria-label="Fold the panel" title="Fold the panel" onclick={onfold}>
            <ChevronsDownUp />
          </button>
        {/if}
      </div>
      <div class="row muted small tag">
        <Emblem emblem={card.emblem} /><span class="clip"><Words text={card.line} /></span>
        {#if health}<Health {health} />{/if}
      </div>
    </div>
    <button class="quiet over" title="Open the sheet, to set any number" onclick={() => openCharacter(id)}>
      <span class="unseen">Sheet of {name}:</span><Figure figure={card.meter.figure} />
    </button>
  </div>
  <Gauges gauges={card.meter.gauges} />
  <div class="row muted small status">
    <span class="clip grow"><Words text={card.meter.status} /></span>
    {#if card.badge && openBadge}
      <button class="quiet over" onclick={() => openBadge(sorcerer)}>
        <Flames count={card.badge.flames} />{card.badge.text}
      </button>
    {:else if card.badge}
      <span class="whole">{card.badge.text}</span>
    {/if}
  </div>
  <div class="workings" hidden={!card.doing && timers.length === 0}>
    {#if card.doing}<p class="clip"><Words text={card.doing} /></p>{/if}
    {#each timers.slice(0, 4) as { id: timer, title, how, left, purpose }, index (timer)}
      <p class="row">
        <Ring share={left.share} urgent={left.urgent} {purpose} />
        <span class="clip grow">
          <Words text={title} />{#if how}<span class="muted how">&ensp;· <Words text={how} /></span>{/if}
        </span>
        {#if index === 0 && timers.length > 1}<span class="muted whole small">1 of {timers.length}</span>{/if}
        <span class="whole">{left.words}</span>
      </p>
    {/each}
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.5rem 0.85rem 0.3rem;
  }
  /* The grid sizes it, so it need not be laid out while out of sight. */
  .far {
    content-visibility: auto;
  }
  article > :first-child {
    margin-bottom: 0.25rem;
  }
  /* While out of sight, it leaves its room to the name. */
  article:not(:hover) .tool:not(:focus) {
    position: absolute;
    clip-path: inset(50%);
  }
  .tag {
    gap: 0.3em;
  }
  .status {
    flex: none;
    height: max(24px, 1.75rem);
  }
  /* Whole lines only: what does not fit wraps into a column out of sight. */
  .workings:not([hidden]) {
    display: flex;
    flex: 1;
    flex-flow: column wrap;
    min-height: 0;
    padding-top: 0.25rem;
    overflow: clip;
    border-top: 1px solid var(--line);
  }
  p {
    width: 100%;
    line-height: 1.75rem;
  }
  /* The names need the room. The icon and the desk say the same, and the list of workings says how each is held. */
  @container cell (width < 21rem) {
    article :global(.word) {
      position: absolute;
      clip-path: inset(50%);
    }
    .how {
      display: none;
    }
  }
  @container cell (height < 9.3rem) {
    article {
      gap: 0;
      padding-block: 0.25rem 0;
    }
    .workings:not([hidden]) {
      padding-top: 0;
    }
  }

  @container cell (height < 7.6rem) {
    .workings:not([hidden]) {
      display: none;
    }
  }
</style>
