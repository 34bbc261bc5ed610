<script lang="ts">
  import type { GmOwed } from '../../../core/views/gm-view'
  import { BLOW_NAMES, JUDGMENTS } from '../../../systems/amber/words'
  import { send } from '../../gm/host.svelte'

  const { owed }: { owed: GmOwed } = $props()
</script>

{#each JUDGMENTS as verdict (verdict)}
  <button class="slim" onclick={() => send({ type: 'amber.judge', owed: owed.id, verdict })}>
    {BLOW_NAMES[verdict]}
  </button>
{/each}
