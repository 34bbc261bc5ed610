<script lang="ts">
  import { percent } from '../../../core/words'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { notify } from '../../gm/dialogs/notices.svelte'
  import { liveQuery } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { echoing, POOL_DICE } from './battle'

  const { close }: { close: () => void } = $props()

  const { fields } = new Form(
    () => ({ terms: { pool: 6, difficulty: 1, penalty: 0, damage: false }, label: '', open: false }),
    () => ['pool roll'],
  )
  const visibility = $derived<'public' | 'gm'>(fields.open ? 'public' : 'gm')
  let box = $state<{ focus(): void }>()
  const odds = liveQuery(() => ({ type: 'exalted.odds', ...fields.terms }))

  function rolled({ told }: { told: { story: string }[] }): void {
    notify(told.map(({ story }) => story).join(' '))
    close()
  }
</script>

<Dialog title="Roll a pool" onsubmit={() => box?.focus()}>
  <div class="fields">
    <NumberField label="Dice in the pool" field="pool" min={1} max={100} bind:value={fields.terms.pool} />
    <NumberField label="Difficulty" min={1} bind:value={fields.terms.difficulty} />
    <NumberField label="External penalty" field="penalty" min={0} bind:value={fields.terms.penalty} />
    <TextField label="What for" field="label" placeholder="Optional" bind:value={fields.label} />
    <Check label="Damage" bind:checked={fields.terms.damage} />
    <Check label="Players see it" bind:checked={fields.open} />
  </div>
  <p class={['small', odds.error ? 'bad' : 'muted']}>
    {odds.error || `${percent(odds.value?.succeeds ?? 0)} to succeed · ${percent(odds.value?.botch ?? 0)} to botch`}
  </p>
  <RollBox
    bind:this={box}
    type="exalted.roll"
    fields={(dice) => ({ ...fields.terms, label: fields.label, visibility, dice })}
    echo={({ result }) => echoing(result, result.succeeded ? 'enough' : 'not enough', result.succeeded)}
    {...POOL_DICE}
    submit="Record"
    ondone={rolled}
  />
  <!-- Lets Enter in a field go on to the dice. -->
  <button hidden aria-label="Go to the dice"></button>
</Dialog>
