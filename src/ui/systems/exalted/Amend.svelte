<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { liveQuery, type Fields } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'exalted.cost', entry: line.id }))
  const form = new Form<Omit<Fields<'exalted.amend'>, 'entry'>>(
    () => ({}),
    () => ['amend', 'entries', line.id],
  )
  const change = form.fields
</script>

<AmendDialog {line} {was} command={{ type: 'exalted.amend', entry: line.id, ...change }} changed={form.changed}>
  {#if was.value}
    {const { motes, willpower } = $derived(was.value)}
    <NumberField label="Motes" min={0} placeholder="Was {motes}" bind:value={change.motes} />
    {#if willpower !== null}
      <NumberField label="Willpower" min={0} max={10} placeholder="Was {willpower}" bind:value={change.willpower} />
    {/if}
  {/if}
</AmendDialog>
