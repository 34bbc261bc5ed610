<script lang="ts">
  import RollBox from '../../gm/RollBox.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { DICE_HINT, joinEcho } from './echo'

  const other = $state({ name: '', speed: 5, pool: 4, hidden: false, player: false })
  // Gone if the dialog is closed before the host answers.
  let fields: HTMLElement | null
  let box = $state<{ focus(): void }>()

  function added(): void {
    other.name = ''
    fields?.querySelector('input')?.focus()
  }

  function toDice(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !fields?.contains(event.target as Node)) return
    event.preventDefault()
    box?.focus()
  }
</script>

<svelte:document onkeydown={toDice} />

<div class="stack" role="group" aria-label="Another combatant">
  <div bind:this={fields} class="other">
    <TextField label="Name" placeholder="A guard, a beast, a crowd" bind:value={other.name} />
    <NumberField label="Speed" min={0} bind:value={other.speed} />
    <NumberField label="Join Battle dice" field="pool" min={1} bind:value={other.pool} />
    <Check label="A player’s" bind:checked={other.player} />
    <Check label="Hidden" bind:checked={other.hidden} />
  </div>
  <RollBox
    bind:this={box}
    type="exalted.add-combatant"
    fields={(dice) => ({ ...other, dice })}
    echo={joinEcho}
    word="botch"
    hint={DICE_HINT}
    submit="Add"
    ondone={added}
  />
</div>

<style>
  .other {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem 7rem auto auto;
    align-items: end;
    gap: 0.7rem;
  }
</style>
