<script lang="ts">
  import { untrack } from 'svelte'
  import { ACTIONS } from './actions'
  import Notices from './dialogs/Notices.svelte'
  import OverlayHost from './dialogs/OverlayHost.svelte'
  import { overlays } from './dialogs/overlays.svelte'
  import { host } from './host.svelte'
  import PlayScreen from './layout/PlayScreen.svelte'
  import Trouble from './Trouble.svelte'

  const file = $derived(host.screen?.app.file)

  host.onMenu = (action) => {
    if (file || ['undo', 'redo', 'keys'].includes(action)) void ACTIONS[action].run()
  }

  // Each is set only when it changes: the browser does much for either.
  const theme = $derived(host.screen?.app.looks.theme ?? 'system')
  const title = $derived(host.screen?.campaign ? `${host.campaign.settings.name} · Cresset` : 'Cresset')
  $effect(() => void (document.documentElement.dataset.theme = theme))
  $effect(() => void (document.title = title))

  // What was open belongs to the campaign that was.
  $effect.pre(() => {
    void file
    untrack(() => (overlays.all = []))
  })
</script>

{#if host.screen}
  <div class="app">
    <Trouble />
    {#key file}
      {#if file}
        <PlayScreen />
      {:else}
        {#await import('./Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
      {/if}
    {/key}
    {#each overlays.all as overlay (overlay)}<OverlayHost {overlay} />{/each}
    {#if !overlays.at('center')}<Notices />{/if}
  </div>
{/if}

<style>
  .app {
    --side: clamp(19rem, 24vw, 26rem);
    display: grid;
    grid-template:
      'trouble trouble' auto
      'top top' auto
      'order order' auto
      'panels side' minmax(6rem, 1fr)
      'desk side' clamp(21.5rem, 48vh, 28rem)
      / minmax(0, 1fr) var(--side);
    min-width: 60rem;
    height: 100vh;
    min-height: 32rem;
  }
</style>
