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

  function pressed(key: string): boolean {
    if (key === 'B') box.focus()
    return key === 'B'
  }
</script>

<form class="row wrap" onsubmit={submitted} {@attach keys(pressed)}>
  <TargetChips bind:targets={fields.targets} />
  <span class="row grow">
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
  form,
  span {
    gap: 0.3rem;
  }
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
