<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { liveQuery } from '../../gm/host.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'exalted.cost', entry: line.id }))
</script>

<AmendDialog {line} {was} type="exalted.amend">
  {#snippet children({ motes, willpower }, change)}
    <NumberField label="Motes" min={0} placeholder="Was {motes}" bind:value={change.motes} />
    {#if willpower !== null}
      <NumberField label="Willpower" min={0} max={10} placeholder="Was {willpower}" bind:value={change.willpower} />
    {/if}
  {/snippet}
</AmendDialog>
