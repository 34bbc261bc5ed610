<script lang="ts">
  import { ACTIONS } from './actions'
  import { attempt, host } from './host.svelte'
  import { journalEntries, restore, restoring, when } from './restoring.svelte'

  /** Going on in a copy is no way out of these faults. */
  const NOT_FOR_A_COPY = ['busy', 'backup-failed', 'port', 'older', 'restored', 'mended']

  const trouble = $derived(host.app.trouble)
  const spare = $derived(trouble?.spare)

  async function goOnInCopy(): Promise<void> {
    const copy = await attempt('saveCopy', null)
    if (copy.ok && copy.value) await attempt('openCampaign', copy.value)
  }
</script>

{#if !host.connected}
  <div class="trouble row" role="alert">
    Cresset is not answering. All that you see is saved. If you stopped it, start it again and open the new address.
  </div>
{:else if trouble}
  <div class="trouble row" role="alert">
    <p class="grow">
      {trouble.message}
      {#if spare}<strong>The spare holds {journalEntries(spare.entries)}, up to {when(spare.taken)}.</strong>{/if}
    </p>
    {#if trouble.elsewhere}
      <button class="slim primary" title={trouble.elsewhere} onclick={() => attempt('openCampaign', trouble.elsewhere)}>
        Open {trouble.elsewhere.split(/[\\/]/).at(-1)}
      </button>
    {/if}
    {#if spare}
      <button class="slim primary" disabled={restoring.busy} onclick={() => restore(spare.id)}>
        Restore the spare
      </button>
    {:else if trouble.file === host.app.file && !NOT_FOR_A_COPY.includes(trouble.code)}
      <button class="slim" onclick={goOnInCopy}>Go on in a copy</button>
    {/if}
    {#if trouble.code !== 'busy'}<button class="slim" onclick={ACTIONS.backups.run}>Backups</button>{/if}
    <button class="slim" onclick={() => attempt('dismissTrouble')}>Dismiss</button>
  </div>
{:else if host.app.oldLinksOf}
  <div class="trouble question row" role="status">
    <p class="grow">
      Players have links to this campaign as {host.app.oldLinksOf}. Should those links open this file instead?
    </p>
    <button class="slim" onclick={() => attempt('share', 'adopt')}>Use the old links</button>
    <button class="slim" onclick={() => attempt('share', 'decline')}>No, this is another game</button>
  </div>
{:else if host.app.sharing?.news}
  {const { news, takenPort, port } = $derived(host.app.sharing)}
  <div class="trouble question row" role="status">
    <p class="grow">
      {#if news === 'port'}
        Port {takenPort} is taken, perhaps by another Cresset. Sharing is on {port} instead, where old links and tunnels do
        not lead.
      {:else}
        The players’ links have changed with this computer’s address or port. Show them their codes again.
      {/if}
    </p>
    <button class="slim" onclick={ACTIONS.seats.run}>Show the codes</button>
    <button class="slim" onclick={() => attempt('share', 'dismiss')}>Dismiss</button>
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
  .question {
    border-color: var(--edge);
    background: var(--raised);
  }
  button {
    flex: none;
  }
</style>
