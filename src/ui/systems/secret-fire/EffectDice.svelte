<script lang="ts">
  import { onEnter } from '../../gm/input/hotkeys'
  import type { ByHand, DeskView } from './draft.svelte'

  /** Boxes for real dice of damage and duration, where the working has any. Left empty, Cresset rolls. */
  interface Props {
    /** In d6. */
    damage: number | undefined
    lasts: DeskView['lasts'] | undefined
    byHand: ByHand
    onenter: () => void
  }
  let { damage, lasts, byHand = $bindable(), onenter }: Props = $props()

  const onkeydown = $derived(onEnter(onenter))
</script>

{#if lasts === '1d3'}
  <label class="row whole small" title="The real 1d3. Left empty, Cresset rolls">
    <span class="muted" data-field="rounds">Rounds</span>
    <input
      type="number"
      min="1"
      max="3"
      placeholder="1d3"
      data-numbers
      bind:value={() => byHand.rounds, (rounds) => (byHand.rounds = rounds ?? undefined)}
      {onkeydown}
    />
  </label>
{/if}
{#if damage}
  <label class="row whole small" title="Real damage dice: faces, or their sum. Left empty, Cresset rolls">
    <span class="muted" data-field="damageDice">Damage</span>
    <input
      placeholder="{damage}d6"
      autocomplete="off"
      data-numbers
      bind:value={() => String(byHand.damageDice ?? ''), (dice) => (byHand.damageDice = dice.trim() ? dice : undefined)}
      {onkeydown}
    />
  </label>
{/if}

<style>
  label {
    gap: 0.35rem;
    margin-left: 0.2rem;
  }
  input {
    width: 4.2rem;
    min-height: max(24px, 1.75rem);
  }
</style>
