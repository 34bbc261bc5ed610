<script lang="ts">
  import { attempt, host } from '../host.svelte'
  import Address from './Address.svelte'
  import { overlays } from './overlays.svelte'

  const urls = $derived(host.app.sharedUrls)
</script>

<h3>On a television or phone</h3>
{#if urls}
  <!-- Behind a seat's code, a phone could read this one by mistake. -->
  <div class="stack" style:visibility={overlays.at('center') && 'hidden'}>
    <Address {urls} label="Link to the player display" />
  </div>
  <p class="muted small">
    This file is shared again whenever you open it on this computer, until you stop.
    {host.app.monitors
      ? 'The computer stays awake meanwhile, unless you close its lid.'
      : 'Keep this tab in sight, or the computer may sleep.'}
  </p>
  <div class="row">
    <button type="button" onclick={() => attempt('share', 'stop')}>Stop sharing</button>
    <button type="button" title="The old link stops working" onclick={() => attempt('share', 'renew')}>
      Renew the link
    </button>
  </div>
{:else}
  <p class="muted small">Anyone on your network who has the link can watch the player display, and do nothing else.</p>
  <button type="button" onclick={() => attempt('share', 'start')}>Share on this network</button>
{/if}
