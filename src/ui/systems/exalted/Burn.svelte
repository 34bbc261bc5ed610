<script lang="ts">
  import { count } from '../../../core/words'
  import Dialog from '../../gm/Dialog.svelte'
  import RollBox from '../../gm/RollBox.svelte'

  interface Props {
    sorcerer: string
    owed: string
    dice: number
    yards: number
    close: () => void
  }
  const { sorcerer, owed, dice, yards, close }: Props = $props()
</script>

<Dialog title="Essence burn">
  <p>
    {count(dice, 'lethal die', 'lethal dice')} on everyone within {count(yards, 'yard')}, the caster too. A 10 counts
    once.
  </p>
  <RollBox
    type="exalted.botch"
    fields={(typed) => ({ sorcerer, owed, outcome: 'burn' as const, dice: typed })}
    echo={({ result }) => ({ text: `${count(result.total, 'level')}, before soak`, good: true })}
    word="botch"
    hint="Faces or successes"
    submit="Burn"
    ondone={close}
  />
</Dialog>
