<script lang="ts">
  import Dialog from '../Dialog.svelte'
  import { attempt, live, request } from '../host.svelte'

  const backups = live(() => request('backups'))
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
</script>

<Dialog title="Backups" width={36}>
  <p class="muted">
    Cresset takes one when a campaign opens and when a game session ends. Restoring opens it as a new file, and leaves
    the old one as it is.
  </p>
  {#each backups.value ?? [] as { id, taken, occasion } (id)}
    <div class="row">
      <span class="grow">{dates.format(new Date(taken))} <span class="muted">· {occasion}</span></span>
      <button type="button" onclick={() => attempt('restoreBackup', id)}>Restore</button>
    </div>
  {:else}
    <p>{backups.error || 'This campaign has none yet.'}</p>
  {/each}
</Dialog>
