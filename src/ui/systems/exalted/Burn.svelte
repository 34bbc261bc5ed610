<script lang="ts">
  import { onMount, tick } from 'svelte'
  import { count } from '../../../core/words'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import TargetList from '../../gm/desk/TargetList.svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import type { Target } from './draft.svelte'

  interface Props {
    sorcerer: string
    owed: string
    dice: number
    yards: number
    close: () => void
  }
  const { sorcerer, owed, dice, yards, close }: Props = $props()

  let box = $state<{ focus(): void }>()
  const { fields } = new Form(
    () => ({ targets: [{ character: sorcerer, took: 'full' }] as Target[] }),
    () => ['burn', 'owed', owed],
  )

  onMount(() => void tick().then(() => box?.focus()))
</script>

<Dialog title="Essence burn">
  <p>
    {count(dice, 'lethal die', 'lethal dice')} on everyone within {count(yards, 'yard')}, the caster too. A 10 counts
    once. Press a name for how much gets through their soak.
  </p>
  <div class="row wrap small" role="group" aria-label="Targets">
    <TargetList from={sorcerer} bind:targets={fields.targets} />
  </div>
  <RollBox
    bind:this={box}
    type="exalted.botch"
    fields={(typed) => ({ sorcerer, owed, outcome: 'burn' as const, targets: fields.targets, dice: typed })}
    echo={({ result }) => ({ text: `${count(result.total, 'level')}, before soak`, good: true })}
    word="botch"
    hint="Faces or successes"
    submit="Burn"
    ondone={close}
  />
</Dialog>
