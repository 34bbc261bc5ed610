<script lang="ts">
  import { renderSVG } from 'uqr'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import { attempt, host } from '../host.svelte'
  import { open } from './overlays.svelte'
  import SharingSettings from './SharingSettings.svelte'

  /** A link and its QR code. `urls` has it at each of this computer's addresses, the chosen one first. */
  const { urls, label }: { urls: string[]; label: string } = $props()

  const url = $derived(urls[0])
  const { sharing } = $derived(host.app)
  const addresses = $derived(sharing?.addresses.map(({ id, label }) => ({ id, name: label })) ?? [])
</script>

{#if url}
  <img alt="QR code of the link" src="data:image/svg+xml,{encodeURIComponent(renderSVG(url, { border: 3 }))}" />
  <input readonly aria-label={label} value={url} onfocus={(event) => event.currentTarget.select()} />
{:else}
  <p>This computer is on no network. Join one, and the code will appear.</p>
{/if}
{#if addresses.length > 1}
  <SelectField
    label="Players reach this computer by"
    {...among(addresses)}
    bind:value={() => addresses[0]?.id ?? '', (chosen) => attempt('setSharing', { chosen })}
  />
{/if}
{#if url && sharing}
  <details class="small">
    <summary>{sharing.visited ? 'If it does not open' : 'No phone has come yet. What to check'}</summary>
    <ul class="muted">
      {#if sharing.remote && url.startsWith(sharing.remote)}
        <li>Your tunnel, proxy or VPN is running, and leads to port {sharing.port} of this computer.</li>
        <li>It passes WebSockets.</li>
      {:else}
        <li>The phone is on the same Wi-Fi as this computer, and not on mobile data.</li>
        <li>It is not a guest network. Those keep devices apart, so try a phone’s hotspot.</li>
        <li>This computer’s firewall lets Cresset in, on port {sharing.port}. Windows asks only once.</li>
        <li>No VPN, here or on the phone, blocks the local network.</li>
      {/if}
    </ul>
  </details>
{/if}
{#if sharing}
  <button type="button" class="slim" onclick={() => open(SharingSettings, { sharing })}>
    Remote players and the port…
  </button>
{/if}

<style>
  img {
    align-self: center;
    width: 13rem;
    /* It is scrolled into sight before it has loaded. */
    aspect-ratio: 1;
    border-radius: var(--radius);
  }
  ul {
    padding: 0.3rem 0 0 1.1rem;
    list-style: disc;
  }
</style>
