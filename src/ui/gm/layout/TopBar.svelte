<script lang="ts">
  import FlameKindling from '~icons/lucide/flame-kindling'
  import Monitor from '~icons/lucide/monitor'
  import Redo from '~icons/lucide/redo-2'
  import Search from '~icons/lucide/search'
  import Settings from '~icons/lucide/settings'
  import Swords from '~icons/lucide/swords'
  import Undo from '~icons/lucide/undo-2'
  import Users from '~icons/lucide/users'
  import Moon from '../../widgets/Moon.svelte'
  import Words from '../../widgets/Words.svelte'
  import { ACTIONS } from '../actions'
  import { host } from '../host.svelte'
  import { keyName } from '../input/hotkeys'
  import SharedBadge from './SharedBadge.svelte'

  const { settings, clock, fight, sky, roundless, timers, display, undo, redo } = $derived(host.campaign)
  const inRounds = $derived(
    clock.round !== null || fight !== null || !roundless || timers.some(({ counted }) => counted === 'round'),
  )
  const players = $derived(
    display.curtain ? 'curtain' : display.frozen ? 'frozen' : host.app.watching > 0 ? 'live' : 'off',
  )
</script>

<header class="row has-tools">
  <span class="brand"><FlameKindling /></span>
  <h1 class="clip roomy" title={settings.name}>{settings.name}</h1>
  <button
    class="quiet"
    title={clock.sessionName || 'Start or name a game session'}
    onclick={ACTIONS['new-session'].run}
  >
    Session {clock.session}
  </button>

  <div class="now row">
    <button class={['quiet today', { long: sky.date.length > 12 }]} title="Calendar (.)" onclick={ACTIONS.calendar.run}>
      <span class="unseen">Open the calendar:</span>
      <Moon age={sky.moonAge} label={sky.moon} />
      <span class="date serif" data-testid="clock"><Words text={sky.date} />, {sky.time}</span>
    </button>
    <button
      class={['quiet scene', { tool: fight && !clock.scene }]}
      title="Name the scene"
      onclick={ACTIONS['name-scene'].run}
    >
      <span class="clip">{clock.scene || 'Name the scene'}</span>
    </button>
    {#if fight?.round ?? clock.round}<span class="muted whole">round {fight?.round ?? clock.round}</span>{/if}
  </div>

  {#if inRounds}
    <button data-repeats onclick={ACTIONS.next.run}>
      {fight?.order.length ? 'Next turn' : clock.round ? 'Next round' : 'Round one'} <kbd>N</kbd>
    </button>
  {/if}
  <button onclick={ACTIONS['end-scene'].run}>End scene</button>
  {#if !fight}<button class="turn" onclick={ACTIONS['to-noon'].run}>To {clock.nextTurn}</button>{/if}
  <button onclick={ACTIONS.skip.run}>Skip… <kbd>T</kbd></button>

  <button class="players {players}" onclick={ACTIONS.players.run}>
    <Monitor /><span><span class="roomy">Players:</span> {players}</span><SharedBadge />
  </button>
  <button
    class="icon redo"
    data-repeats
    aria-label="Redo"
    title="Redo: {redo ?? 'nothing'}"
    disabled={!redo}
    onclick={ACTIONS.redo.run}
  >
    <Redo />
  </button>
  <button
    class="icon"
    data-repeats
    aria-label="Undo"
    title="Undo: {undo ?? 'nothing'}"
    disabled={!undo}
    onclick={ACTIONS.undo.run}
  >
    <Undo />
  </button>
  <button class="icon" aria-label="Characters" title="Characters" onclick={ACTIONS.people.run}><Users /></button>
  <button class="icon" aria-label="Fight and prep" title="Fight and prep (=)" onclick={ACTIONS.fight.run}>
    <Swords />
  </button>
  <button class="icon" aria-label="Settings" title="Settings" onclick={ACTIONS.settings.run}><Settings /></button>
  <button title={ACTIONS.palette.label} onclick={ACTIONS.palette.run}>
    <Search /><span class="unseen">Palette</span><kbd class="roomy">{keyName('Ctrl K')}</kbd>
  </button>
</header>

<style>
  header {
    position: relative;
    grid-area: top;
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    contain: content;
  }
  .brand {
    display: flex;
    flex: none;
    color: var(--fire);
    font-size: 1.4rem;
  }
  h1 {
    max-width: 11.5vw;
    font-size: 1.3rem;
  }
  .now {
    flex: 1 1 auto;
    gap: 0.4rem;
    width: 19rem;
    min-width: min-content;
    margin-left: 0.2vw;
  }
  button.today {
    flex: none;
    gap: 0.5rem;
    padding: 0 0.2rem;
    color: inherit;
    font-size: 1.8rem;
    line-height: 1;
  }
  .date {
    font-size: 1.55rem;
  }
  /* A long month wraps, in smaller letters. */
  button.long {
    flex: 0 1 auto;
  }
  .long .date {
    max-width: 13rem;
    margin-block: -0.5rem;
    font-size: 1.05rem;
    overflow-wrap: anywhere;
    text-align: start;
    white-space: normal;
  }
  /* The scene's name gives way first, then the campaign's, and the date last. */
  .scene {
    flex: 1 0 auto;
    width: 2.6rem;
    max-width: max-content;
  }
  .turn {
    min-width: 7rem;
  }
  .icon {
    width: var(--control);
    padding: 0;
  }
  /* It keeps its room, so that nothing moves under the pointer after an undo. */
  .redo:disabled {
    visibility: hidden;
  }
  .players {
    min-width: 9.4rem;
  }
  .live {
    color: var(--good);
  }
  .curtain,
  .frozen {
    border-color: var(--hidden);
    color: var(--hidden);
  }
  @media (max-width: 1250px) {
    header {
      padding-block: 0.35rem;
    }
    .players {
      min-width: 6rem;
    }
    .roomy {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
