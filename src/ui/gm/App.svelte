<script lang="ts">
  import { untrack } from 'svelte'
  import Boundary from '../widgets/Boundary.svelte'
  import { ACTIONS } from './actions'
  import Notices from './dialogs/Notices.svelte'
  import { notify } from './dialogs/notices.svelte'
  import OverlayHost from './dialogs/OverlayHost.svelte'
  import { overlays } from './dialogs/overlays.svelte'
  import DropAnywhere from './drop/DropAnywhere.svelte'
  import { attempt, host } from './host.svelte'
  import PlayScreen from './layout/PlayScreen.svelte'
  import Trouble from './Trouble.svelte'

  const file = $derived(host.screen?.app.file)
  let lastShown: string | undefined
  /** False until the host has built a view of this file. After that, the last view stays up under the banner. */
  const hasView = $derived.by(() => {
    if (host.screen?.campaign) lastShown = file ?? undefined
    else if (file !== lastShown) lastShown = undefined
    return lastShown !== undefined
  })

  function dialogFailed(fault: unknown): void {
    reportError(fault)
    overlays.all = []
    notify(`That could not be opened (${String(fault)}). Nothing was changed.`, 'refusal')
  }

  host.onMenu = (action) => {
    if (file || ['undo', 'redo', 'keys'].includes(action)) void ACTIONS[action].run()
  }

  // Each is set only when it changes: the browser does much for either.
  const theme = $derived(host.screen?.app.looks.theme ?? 'system')
  const title = $derived(host.screen?.campaign ? `${host.campaign.settings.name} · Cresset` : 'Cresset')
  $effect(() => void (document.documentElement.dataset.theme = theme))
  $effect(() => void (document.title = title))

  // Dialogs close when another campaign opens.
  $effect.pre(() => {
    void file
    untrack(() => (overlays.all = []))
  })
</script>

{#snippet waysOut()}
  <p>The file is left as it is.</p>
  {#if file}
    <div class="row">
      <button onclick={() => ACTIONS.undo.run()}>Undo the last action</button>
      <button onclick={() => ACTIONS.backups.run()}>Restore a backup</button>
      <button onclick={() => attempt('closeCampaign')}>Close the campaign</button>
    </div>
  {/if}
  <Notices />
{/snippet}

{#if host.screen}
  <div class="app">
    <Trouble />
    {#key file}
      <Boundary retryOn={host.version} advice={waysOut}>
        {#if !file}
          {#await import('./Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
        {:else if hasView}
          <PlayScreen />
          <DropAnywhere />
        {:else}
          <div class="page-error">
            <h1>This campaign cannot be shown</h1>
            {@render waysOut()}
          </div>
        {/if}
      </Boundary>
    {/key}
    {#each overlays.all as overlay (overlay)}
      <svelte:boundary onerror={dialogFailed}><OverlayHost {overlay} /></svelte:boundary>
    {/each}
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
      'panels side' minmax(6rem, max-content)
      'desk side' minmax(clamp(21.5rem, 48vh, 28rem), 1fr)
      / minmax(0, 1fr) var(--side);
    min-width: 60rem;
    height: 100vh;
    min-height: 32rem;
  }
</style>
