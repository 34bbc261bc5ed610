<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { livePreview, send } from '../host.svelte'

  /** Says what striking an entry, or lifting its strike, will change. */
  const { line }: { line: JournalLine } = $props()

  const command = $derived({ type: line.struck ? 'journal.lift' : 'journal.strike', entry: line.id } as const)
  const preview = livePreview(() => command)
</script>

<Dialog
  title={line.struck ? 'Put it back on the record' : 'Strike from the record'}
  submit={line.struck ? 'It happened' : 'It never happened'}
  onsubmit={() => send(command)}
>
  <p class="serif"><Words text={line.story} /></p>
  <p class="muted">
    {line.struck ? 'It counts again.' : 'What it took comes back. Whatever you have ruled since then stands.'}
  </p>
  <div class="stack" role="status">
    {#if preview.error}
      <p class="bad">{preview.error}</p>
    {:else}
      {#each preview.value?.result.changes ?? [] as change, index (index)}<p><Words text={change} /></p>{/each}
    {/if}
  </div>
</Dialog>
