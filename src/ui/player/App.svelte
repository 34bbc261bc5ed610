<script lang="ts">
  import type { PlayerView } from '../../core/display/player-view'
  import type { PlayerMethods } from '../../host/contract'
  import { Following } from '../following.svelte'
  import Boundary from '../widgets/Boundary.svelte'
  import StayAwake from '../widgets/StayAwake.svelte'
  import Display from './Display.svelte'

  const host = new Following<PlayerView, PlayerMethods>((call) => call.view())
  const { view, inTouch, isClosed } = $derived(host)

  /** An iPhone has no full screen. */
  function toggleFullScreen(): void {
    void (document.fullscreenElement ? document.exitFullscreen?.() : document.documentElement.requestFullscreen?.())
  }

  function pressed(event: KeyboardEvent): void {
    if (event.key !== 'f' && event.key !== 'F11') return
    event.preventDefault()
    toggleFullScreen()
  }
</script>

<svelte:window ondblclick={toggleFullScreen} onkeydown={pressed} />
<StayAwake />

<main>
  <Boundary retryOn={view}>
    {#if view}<Display {view} />{/if}
    {#snippet advice()}Tell the GM. It is tried again at their next action.{/snippet}
  </Boundary>
  {#if !inTouch}
    <p role="status">
      {isClosed ? 'This link is closed. Ask the GM for the new one' : 'Out of touch with the GM’s screen'}
    </p>
  {/if}
</main>

<style>
  main {
    height: var(--screen-height);
    user-select: none;
  }
  p {
    position: fixed;
    top: 1vmin;
    left: 50%;
    padding: 0.3em 1em;
    border: 1px solid var(--spark);
    border-radius: 2em;
    background: var(--raised);
    font-size: max(14px, 2.2vmin);
    white-space: nowrap;
    transform: translateX(-50%);
  }
</style>
