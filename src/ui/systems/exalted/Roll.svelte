<script lang="ts">
  import { percent } from '../../../core/words'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { notify } from '../../gm/dialogs/notices.svelte'
  import { liveQuery } from '../../gm/host.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { DICE_HINT, echoing } from './battle'

  const { close }: { close: () => void } = $props()

  const terms = $state({ pool: 6, difficulty: 1, penalty: 0, damage: false })
  let label = $state('')
  let open = $state(false)
  const visibility = $derived<'public' | 'gm'>(open ? 'public' : 'gm')
  let box = $state<{ focus(): void }>()
  const odds = liveQuery(() => ({ type: 'exalted.odds', ...terms }))

  function rolled({ told }: { told: { story: string }[] }): void {
    notify(told.map(({ story }) => story).join(' '))
    close()
  }
</script>

<Dialog title="Roll a pool" onsubmit={() => box?.focus()}>
  <div class="fields">
    <NumberField label="Dice in the pool" field="pool" min={1} max={100} bind:value={terms.pool} />
    <NumberField label="Difficulty" min={1} bind:value={terms.difficulty} />
    <NumberField label="External penalty" field="penalty" min={0} bind:value={terms.penalty} />
    <TextField label="What for" field="label" placeholder="Optional" bind:value={label} />
    <Check label="Damage" bind:checked={terms.damage} />
    <Check label="Players see it" bind:checked={open} />
  </div>
  <p class={['small', odds.error ? 'bad' : 'muted']}>
    {odds.error || `${percent(odds.value?.succeeds ?? 0)} to succeed · ${percent(odds.value?.botch ?? 0)} to botch`}
  </p>
  <RollBox
    bind:this={box}
    type="exalted.roll"
    fields={(dice) => ({ ...terms, label, visibility, dice })}
    echo={({ result }) => echoing(result, result.succeeded ? 'enough' : 'not enough', result.succeeded)}
    word="botch"
    hint={DICE_HINT}
    submit="Record"
    ondone={rolled}
  />
  <!-- Lets Enter in a field go on to the dice. -->
  <button hidden aria-label="Go to the dice"></button>
</Dialog>

<style>
  [hidden] {
    display: none;
  }
</style>
