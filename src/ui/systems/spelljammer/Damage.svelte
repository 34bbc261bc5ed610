<script lang="ts">
  import Dices from '~icons/lucide/dices'
  import TargetChips from '../../gm/desk/TargetChips.svelte'
  import { keys } from '../../gm/input/hotkeys'
  import { committing } from '../../gm/input/type-ahead'
  import { damageForm, damageHint, dealDamage, type CastView } from './damage'

  /** Damage that is still to roll: real dice or Cresset's, and how much of it each target takes. */
  const { sorcerer, last }: { sorcerer: string; last: CastView } = $props()

  const form = damageForm(() => last)
  const { fields } = form
  let box: HTMLInputElement

  const deal = committing(() => dealDamage(sorcerer, last, form))

  function submitted(event: SubmitEvent): void {
    event.preventDefault()
    void deal()
  }
</script>

<form class="row wrap snug" onsubmit={submitted} {@attach keys(() => (box.focus(), true), 'B')}>
  <TargetChips bind:targets={fields.targets} />
  <span class="row snug grow">
    <input
      bind:this={box}
      bind:value={fields.typed}
      class="grow"
      aria-label="Damage rolled"
      data-field="damageDice"
      data-numbers
      placeholder={damageHint(last)}
      autocomplete="off"
    />
    <button class="slim">
      <Dices />{fields.typed.trim() ? 'Deal the damage' : 'Roll the damage'}<kbd aria-hidden="true">B</kbd>
    </button>
  </span>
</form>

<style>
  form {
    margin-top: 0.2rem;
  }
  span {
    flex-basis: 100%;
  }
  input {
    min-height: max(24px, 1.75rem);
  }
</style>
