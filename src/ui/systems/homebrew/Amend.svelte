<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { liveQuery, type Fields } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'homebrew.entry', entry: line.id }))
  const form = new Form<Omit<Fields<'homebrew.amend'>, 'entry'>>(
    () => ({}),
    () => ['amend', 'entries', line.id],
  )
  const change = form.fields
</script>

<AmendDialog
  {line}
  {was}
  command={{ type: 'homebrew.amend', entry: line.id, ...change }}
  changed={form.changed}
  note="Only the price changes. The roll and what came of it stand."
>
  {#if was.value}
    <NumberField
      label={was.value.slots ? 'Slot level, or 0' : 'The price'}
      field="price slot"
      min={0}
      placeholder="Was {was.value.price}"
      bind:value={change.price}
    />
  {/if}
</AmendDialog>
