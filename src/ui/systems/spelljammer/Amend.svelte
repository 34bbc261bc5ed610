<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { liveQuery } from '../../gm/host.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'spelljammer.cost', entry: line.id }))
</script>

<AmendDialog {line} {was} type="spelljammer.amend">
  {#snippet children({ points, pool }, change)}
    <NumberField label="Spell points" field="points" min={0} placeholder="Was {points}" bind:value={change.points} />
    {#if pool !== null}
      <NumberField label="From the Spell Pool" field="pool" min={0} placeholder="Was {pool}" bind:value={change.pool} />
    {/if}
  {/snippet}
</AmendDialog>
