<script lang="ts">
  import Wifi from '~icons/lucide/wifi'
  import { ACTIONS } from './actions'
  import { shown } from './host.svelte'
</script>

{#if shown.app.sharedUrls}
  <button title="The player display is shared on this network" onclick={ACTIONS.players.run}><Wifi />Shared</button>
{/if}

<style>
  button {
    flex: none;
    border-color: var(--good);
    color: var(--good);
  }
</style>
