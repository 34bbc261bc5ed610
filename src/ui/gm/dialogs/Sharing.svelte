<script lang="ts">
  import { renderSVG } from 'uqr'
  import SelectField from '../../widgets/SelectField.svelte'
  import { attempt, shown } from '../host.svelte'

  const urls = $derived(shown.app.sharedUrls)
  let network = $state(0)
  const url = $derived(urls?.[network] ?? urls?.[0])
</script>

<h3>On a television or phone</h3>
{#if urls}
  {#if url}
    <img alt="QR code of the link" src="data:image/svg+xml,{encodeURIComponent(renderSVG(url, { border: 3 }))}" />
    <input
      readonly
      aria-label="Link to the player display"
      value={url}
      onfocus={(event) => event.currentTarget.select()}
    />
  {:else}
    <p>This computer is on no network. Join one, then stop and share again.</p>
  {/if}
  {#if urls.length > 1}
    <SelectField
      label="If it does not open, try another address"
      options={[...urls.keys()]}
      name={(index) => new URL(urls[index] ?? '').hostname}
      bind:value={network}
    />
  {/if}
  <p class="muted small">This campaign is shared again whenever you open it on this computer, until you stop.</p>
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

<style>
  img {
    align-self: center;
    width: 10rem;
    border-radius: var(--radius);
  }
</style>
