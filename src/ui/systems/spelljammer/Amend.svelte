<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { liveQuery, type Fields } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'spelljammer.cost', entry: line.id }))
  const form = new Form<Omit<Fields<'spelljammer.amend'>, 'entry'>>(
    () => ({}),
    () => ['amend', 'entries', line.id],
  )
  const change = form.fields
</script>

<AmendDialog {line} {was} command={{ type: 'spelljammer.amend', entry: line.id, ...change }} changed={form.changed}>
  {#if was.value}
    <NumberField
      label="Spell points"
      field="points"
      min={0}
      placeholder="Was {was.value.points}"
      bind:value={change.points}
    />
    {#if was.value.pool !== null}
      <NumberField
        label="From the Spell Pool"
        field="pool"
        min={0}
        placeholder="Was {was.value.pool}"
        bind:value={change.pool}
      />
    {/if}
  {/if}
</AmendDialog>
