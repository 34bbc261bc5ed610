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
    flex: 1 0 calc(100% - 3rem);
    gap: 0.3rem;
  }
  /* Three buttons would leave no room for the blow's numbers, so they go on a line below. */
  :global(li:has(> .verdicts)) {
    flex-wrap: wrap;
  }
  :global(li > :has(+ .verdicts)) {
    min-width: 100%;
  }
</style>
