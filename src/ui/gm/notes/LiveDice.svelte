<script lang="ts">
  import { DICE, ROLL_HINT, rollDice } from './dice'
  import './inline.css'

  /** Plain text in which dice roll at a click. `label` names those rolls in the journal. */
  const { text, label }: { text: string; label?: string } = $props()
</script>

{#each text.split(DICE) as part, index (index)}
  {#if index % 2}
    <button type="button" class="inline dice" title={ROLL_HINT} onclick={(event) => rollDice(part, event, label)}>
      {part}
    </button>
  {:else}{part}{/if}
{/each}
