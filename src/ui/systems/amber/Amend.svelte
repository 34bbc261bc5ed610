<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { numeral } from '../../../core/words'
  import { liveQuery } from '../../gm/host.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { amberSorcerer } from './draft.svelte'
  import SourceField from './SourceField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'amber.entry', entry: line.id }))
</script>

<AmendDialog
  {line}
  {was}
  type="amber.amend"
  note="This corrects the books, not the story. What the spell was said to do stands."
>
  {#snippet children({ source, power, circle }, change)}
    <SourceField
      label="It drew on"
      sources={amberSorcerer(line.character ?? undefined)?.sources ?? []}
      usual={source}
      bind:value={change.source}
    />
    <NumberField label="Or its Power" field="power" placeholder="Was {numeral(power)}" bind:value={change.power} />
    <NumberField label="Circle" min={1} placeholder="Was {circle}" bind:value={change.circle} />
  {/snippet}
</AmendDialog>
