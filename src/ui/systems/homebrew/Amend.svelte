<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { liveQuery } from '../../gm/host.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'homebrew.entry', entry: line.id }))
</script>

<AmendDialog {line} {was} type="homebrew.amend" note="Only the price changes. The roll and what came of it stand.">
  {#snippet children({ slots, price }, change)}
    <NumberField
      label={slots ? 'Slot level, or 0' : 'The price'}
      field="price slot"
      min={0}
      placeholder="Was {price}"
      bind:value={change.price}
    />
  {/snippet}
</AmendDialog>
