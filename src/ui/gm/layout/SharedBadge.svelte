<!-- A badge on the edge of the players' button, since the top bar has no width to spare. -->
<script lang="ts">
  import Wifi from '~icons/lucide/wifi'
  import StayAwake from '../../widgets/StayAwake.svelte'
  import { host } from '../host.svelte'
</script>

{#if host.app.sharedUrls}<span title="The player display is shared on this network">
    <Wifi /><b>shared</b>
  </span><StayAwake />{/if}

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
    line-height: 1.25;
  }
  /* A low top bar has no edge to hang it on. */
  @media (max-width: 1250px) {
    span {
      position: static;
      padding: 0.2em;
    }
    b {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
