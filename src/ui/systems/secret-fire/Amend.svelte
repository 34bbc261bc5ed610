<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { ARMORS, MAGNITUDES } from '../../../systems/secret-fire/words'
  import { liveQuery, type Fields } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'secret-fire.entry', entry: line.id }))
  const form = new Form<Omit<Fields<'secret-fire.amend'>, 'entry'>>(
    () => ({}),
    () => ['amend', 'entries', line.id],
  )
  const change = form.fields
</script>

<AmendDialog
  {line}
  {was}
  command={{ type: 'secret-fire.amend', entry: line.id, ...change }}
  changed={form.changed}
  note="This corrects the books, not the story. No die is rolled again, and nothing since is undone."
>
  {#if was.value}
    {const { armor, magnitude, price } = $derived(was.value)}
    <SelectField
      label="Armor worn"
      options={ARMORS}
      bind:value={() => change.armor ?? armor, (to) => (change.armor = to)}
    />
    <SelectField
      label="Magnitude"
      options={MAGNITUDES}
      bind:value={() => change.magnitude ?? magnitude, (to) => (change.magnitude = to)}
    />
    <NumberField
      label="Or the price itself"
      field="price"
      min={0}
      placeholder="Was {price}"
      bind:value={change.price}
    />
  {/if}
</AmendDialog>
