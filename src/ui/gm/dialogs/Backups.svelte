<script lang="ts">
  import type { Backup } from '../../../host/backups/backups'
  import type { Loss } from '../../../host/file/file-tasks'
  import { attempt, live, request } from '../host.svelte'
  import { journalEntries, restore, restoring, when } from '../restoring.svelte'
  import Dialog from './Dialog.svelte'

  const backups = live(() => request('backups'))
  let chosen = $state.raw<{ id: string; warning: string } | null>(null)

  function warningOf({ taken }: Backup, loss: Loss | null): string {
    if (!loss) return `It lacks whatever was played after ${when(taken)}.`
    if (loss.actions === 0) return 'It holds everything. Nothing is lost.'
    if (loss.entries === 0)
      return `It holds the whole journal, but lacks ${loss.actions.toLocaleString()} later ${loss.actions === 1 ? 'change' : 'changes'}.`
    return `It lacks ${journalEntries(loss.entries)}, from session ${loss.session} on. It was taken on ${when(taken)}.`
  }

  async function choose(backup: Backup): Promise<void> {
    const loss = await attempt('lossIfRestored', backup.id)
    if (loss.ok) chosen = { id: backup.id, warning: warningOf(backup, loss.value) }
  }
</script>

<Dialog title="Backups" width={38} onsubmit={() => chosen && restore(chosen.id)}>
  <p class="muted">
    The spare takes every action as you play. A backup is made on opening, on closing and when a game session ends.
    Restoring opens a new file, and leaves the old one as it is.
  </p>
  {#each backups.value ?? [] as backup (backup.id)}
    <div class={['backup', { chosen: chosen?.id === backup.id }]}>
      <div class="row">
        <span class="grow">{when(backup.taken)} <span class="muted">· {backup.occasion}</span></span>
        <button type="button" aria-expanded={chosen?.id === backup.id} onclick={() => choose(backup)}>Restore…</button>
      </div>
      {#if chosen?.id === backup.id}
        <div class="row asking">
          <p class="grow" role="status">{chosen.warning}</p>
          <button type="button" onclick={() => (chosen = null)}>Cancel</button>
          <button class="primary" disabled={restoring.busy}>Restore it</button>
        </div>
      {/if}
    </div>
  {:else}
    <p>{backups.error || 'This campaign has none yet.'}</p>
  {/each}
</Dialog>

<style>
  .backup {
    margin: -0.2rem -0.5rem;
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius);
  }
  .chosen {
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  .asking {
    padding: 0.5rem 0 0.3rem;
  }
</style>
