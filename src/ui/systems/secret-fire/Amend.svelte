<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { ARMORS, MAGNITUDES } from '../../../systems/secret-fire/words'
  import { liveQuery } from '../../gm/host.svelte'
  import AmendDialog from '../../gm/journal/AmendDialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'secret-fire.entry', entry: line.id }))
</script>

<AmendDialog
  {line}
  {was}
  type="secret-fire.amend"
  note="This corrects the books, not the story. No die is rolled again, and nothing since is undone."
>
  {#snippet children({ armor, magnitude, price }, change)}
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
  {/snippet}
</AmendDialog>
