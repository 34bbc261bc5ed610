<script lang="ts">
  import { onMount } from 'svelte'
  import type { PlayerView } from '../../core/views/player-view'
  import type { PlayerEvents, PlayerMethods } from '../../host/contract'
  import { keepSame } from '../keep-same'
  import { link } from '../link'
  import Display from './Display.svelte'

  const CHECK_EVERY_MS = 20_000
  const PATIENCE_MS = 4_000

  let view = $state.raw<PlayerView | null>(null)
  let inTouch = $state(true)

  const show = (next: PlayerView): void => void (view = keepSame(view, next))
  const { call, reconnect } = link<PlayerMethods>({ show } satisfies PlayerEvents, (connected) => {
    inTouch = connected
    if (connected) catchUp()
  })

  /** After sleep a socket can look open and be dead, so silence counts as a drop. */
  function catchUp(): void {
    const silence = reconnect && setTimeout(reconnect, PATIENCE_MS)
    call
      .view()
      .then(show, () => {})
      .finally(() => clearTimeout(silence ?? undefined))
  }

  function wake(): void {
    if (document.hidden) return
    catchUp()
    // Browsers offer this only on a secure page; the desktop app keeps the screen awake itself.
    void navigator.wakeLock?.request().catch(() => {})
  }

  onMount(() => {
    if (!reconnect) return
    void navigator.wakeLock?.request().catch(() => {})
    const checking = setInterval(catchUp, CHECK_EVERY_MS)
    return () => clearInterval(checking)
  })

  function toggleFullScreen(): void {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
  }

  function pressed(event: KeyboardEvent): void {
    if (event.key !== 'f' && event.key !== 'F11') return
    event.preventDefault()
    toggleFullScreen()
  }
</script>

<svelte:window ondblclick={toggleFullScreen} onkeydown={pressed} ononline={wake} />
<svelte:document onvisibilitychange={wake} />

<main>
  {#if view}<Display {view} />{/if}
  {#if !inTouch}<p role="status">Out of touch with the GM’s screen</p>{/if}
</main>

<style>
  :global(:root) {
    color-scheme: dark !important;
  }
  main {
    height: 100dvh;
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
    translate: -50%;
  }
</style>
