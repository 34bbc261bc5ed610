<script lang="ts">
  import { ACTIONS } from './actions'
  import { attempt, shown } from './host.svelte'

  const trouble = $derived(shown.app.trouble)

  async function goOnInCopy(): Promise<void> {
    const copy = await attempt('saveCopy', null)
    if (copy.ok && copy.value) await attempt('openCampaign', copy.value)
  }
</script>

{#if !shown.connected}
  <div class="trouble row" role="alert">
    Cresset is not answering. All that you see is saved. If you stopped it, start it again and open the new address.
  </div>
{:else if trouble}
  <div class="trouble row" role="alert">
    <p class="grow">{trouble.message}</p>
    {#if trouble.file === shown.app.file}<button class="slim" onclick={goOnInCopy}>Go on in a copy</button>{/if}
    <button class="slim" onclick={ACTIONS.backups.run}>Backups</button>
    <button class="slim" onclick={() => attempt('dismissTrouble')}>Dismiss</button>
  </div>
{/if}

<style>
  .trouble {
    grid-area: trouble;
    padding: 0.45rem 0.9rem;
    border-bottom: 1px solid var(--bad);
    background: var(--alarm);
    overflow-wrap: anywhere;
  }
</style>
