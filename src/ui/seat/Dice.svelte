<script lang="ts">
  import type { Terms } from '../../core/game/seat'
  import { LIMITS } from '../../core/words'

  /** Takes real dice, or with null has Cresset roll. */
  interface Props {
    asked: NonNullable<Terms['dice']>
    roll: (own: string | null, damage: string | null) => unknown
  }
  const { asked, roll }: Props = $props()

  let dice = $state('')
  let damage = $state('')
  /** A tap on Roll would throw away the dice that are in the box. */
  const typed = $derived(dice.trim() !== '')

  function useOwnDice(event: SubmitEvent): void {
    event.preventDefault()
    roll(dice, damage.trim() || null)
  }
</script>

<form class="row" onsubmit={useOwnDice}>
  <label class="stack grow">
    <span class="muted small">Your own dice: {asked.hint}</span>
    <input required autocomplete="off" enterkeyhint="send" maxlength={LIMITS.name} bind:value={dice} />
  </label>
  {#if asked.damage}
    <label class="stack damage">
      <span class="muted small">Damage: {asked.damage}</span>
      <input autocomplete="off" enterkeyhint="send" maxlength={LIMITS.name} bind:value={damage} />
    </label>
  {/if}
  <button class={{ primary: typed }}>Use these</button>
</form>
<button class={{ primary: !typed }} disabled={typed} onclick={() => roll(null, damage.trim() || null)}>
  Roll {asked.roll}
</button>

<style>
  form {
    align-items: flex-end;
  }
  label {
    gap: 0.2rem;
  }
  .damage {
    flex: 0 0 5.5rem;
    min-width: 0;
  }
</style>
