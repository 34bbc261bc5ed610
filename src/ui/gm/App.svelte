<script lang="ts">
  import { untrack } from 'svelte'
  import { ACTIONS } from './actions'
  import { shown } from './host.svelte'
  import Notices from './Notices.svelte'
  import OverlayHost from './OverlayHost.svelte'
  import { overlays } from './overlays.svelte'
  import Table from './Table.svelte'
  import Trouble from './Trouble.svelte'

  const file = $derived(shown.screen?.app.file)

  shown.onMenu = (action) => {
    if (file || ['undo', 'redo', 'keys'].includes(action)) void ACTIONS[action].run()
  }

  // Each is set only when it changes: the browser does much for either.
  const theme = $derived(shown.screen?.app.looks.theme ?? 'system')
  const title = $derived(shown.screen?.campaign ? `${shown.campaign.settings.name} · Cresset` : 'Cresset')
  $effect(() => void (document.documentElement.dataset.theme = theme))
  $effect(() => void (document.title = title))

  // What was open belongs to the campaign that was.
  $effect.pre(() => {
    void file
    untrack(() => (overlays.all = []))
  })
</script>

{#if shown.screen}
  <div class="app">
    <Trouble />
    {#key file}
      {#if file}
        <Table />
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
