<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import RollBox from '../desk/RollBox.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { host } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { echoOf } from '../stats/echo'

  const { owed, close }: { owed: GmOwed; close: () => void } = $props()

  const numbers = $derived(host.characters.get(owed.sorcerer)?.stats.numbers ?? {})
  const { fields } = new Form(
    () => ({ number: '', target: undefined as number | undefined }),
    () => ['concentration', 'owed', owed.id],
  )
  const roll = $derived({ with: fields.number in numbers ? [fields.number] : [], target: fields.target })
</script>

<Dialog title="{owed.who} rolls to keep concentrating" width={34}>
  <div class="fields">
    <NumberField label="Against" field="roll.target" bind:value={fields.target} />
    <SelectField
      label="With"
      options={['', ...Object.keys(numbers)]}
      name={(name) => (name ? `${name} ${numbers[name]}` : 'No number')}
      bind:value={fields.number}
    />
  </div>
  <RollBox
    type="owed.concentration"
    fields={(dice) => ({ owed: owed.id, roll: { ...roll, dice } })}
    echo={({ result }) => (result ? echoOf(result) : { text: '', good: true })}
    hint="A failure drops it"
    submit="Settle"
    ondone={close}
  />
</Dialog>
