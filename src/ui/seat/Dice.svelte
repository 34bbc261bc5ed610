<script lang="ts">
  import type { Terms } from '../../core/game/seat'
  import { LIMITS } from '../../core/words'

  /** Takes real dice, or with null has Cresset roll. */
  const { asked, roll }: { asked: NonNullable<Terms['dice']>; roll: (own: string | null) => unknown } = $props()

  let dice = $state('')
  /** A tap on Roll would throw away the dice that are in the box. */
  const typed = $derived(dice.trim() !== '')

  function useOwnDice(event: SubmitEvent): void {
    event.preventDefault()
    roll(dice)
  }
</script>

<form class="row" onsubmit={useOwnDice}>
  <label class="stack grow">
    <span class="muted small">Your own dice: {asked.hint}</span>
    <input required autocomplete="off" enterkeyhint="send" maxlength={LIMITS.name} bind:value={dice} />
  </label>
  <button class={{ primary: typed }}>Use these</button>
</form>
<button class={{ primary: !typed }} disabled={typed} onclick={() => roll(null)}>Roll {asked.roll}</button>

<style>
  form {
    align-items: flex-end;
  }
  label {
    gap: 0.2rem;
  }
</style>
