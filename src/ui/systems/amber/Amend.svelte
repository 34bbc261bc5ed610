<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { numeral } from '../../../core/words'
  import { liveQuery, type Fields } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { amberSorcerer } from './draft.svelte'
  import SourceField from './SourceField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'amber.entry', entry: line.id }))
  const form = new Form<Omit<Fields<'amber.amend'>, 'entry'>>(
    () => ({}),
    () => ['amend', 'entries', line.id],
  )
  const change = form.fields
</script>

<AmendDialog
  {line}
  {was}
  command={{ type: 'amber.amend', entry: line.id, ...change }}
  changed={form.changed}
  note="This corrects the books, not the story. What the spell was said to do stands."
>
  {#if was.value}
    {const { source, power, circle } = $derived(was.value)}
    <SourceField
      label="It drew on"
      sources={amberSorcerer(line.character ?? undefined)?.sources ?? []}
      usual={source}
      bind:value={change.source}
    />
    <NumberField label="Or its Power" field="power" placeholder="Was {numeral(power)}" bind:value={change.power} />
    <NumberField label="Circle" min={1} placeholder="Was {circle}" bind:value={change.circle} />
  {/if}
</AmendDialog>
