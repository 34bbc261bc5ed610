<!-- A badge on the edge of the players' button, since the top bar has no width to spare. -->
<script lang="ts">
  import Wifi from '~icons/lucide/wifi'
  import { shown } from './host.svelte'
</script>

{#if shown.app.sharedUrls}<span title="The player display is shared on this network"><Wifi />shared</span>{/if}

<style>
  span {
    position: absolute;
    bottom: 1px;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--good);
    color: var(--surface);
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.25;
  }
</style>
