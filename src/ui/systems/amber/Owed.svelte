<script lang="ts">
  import type { GmOwed } from '../../../core/views/gm-view'
  import { BLOW_NAMES, JUDGMENTS } from '../../../systems/amber/words'
  import { send } from '../../gm/host.svelte'

  const { owed }: { owed: GmOwed } = $props()
</script>

<span class="verdicts">
  {#each JUDGMENTS as verdict (verdict)}
    <button class="slim" onclick={() => send({ type: 'amber.judge', owed: owed.id, verdict })}>
      {BLOW_NAMES[verdict]}
    </button>
  {/each}
</span>

<style>
  .verdicts {
    display: flex;
    flex: none;
    gap: 0.15rem;
  }
  button.slim {
    padding-inline: 0.3em;
    font-size: 0.8rem;
  }
</style>
