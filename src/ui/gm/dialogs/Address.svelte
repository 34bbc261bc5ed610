<script lang="ts">
  import { renderSVG } from 'uqr'
  import SelectField from '../../widgets/SelectField.svelte'

  /** A link and its QR code. `urls` has it once for each network that this computer is on. */
  const { urls, label }: { urls: string[]; label: string } = $props()

  let network = $state(0)
  const url = $derived(urls[network] ?? urls[0])
</script>

{#if url}
  <img alt="QR code of the link" src="data:image/svg+xml,{encodeURIComponent(renderSVG(url, { border: 3 }))}" />
  <input readonly aria-label={label} value={url} onfocus={(event) => event.currentTarget.select()} />
{:else}
  <p>This computer is on no network. Join one, then stop and share again.</p>
{/if}
{#if urls.length > 1}
  <SelectField
    label="If it does not open, try another address"
    options={[...urls.keys()]}
    name={(index) => new URL(urls[index] ?? '').host}
    bind:value={network}
  />
{/if}

<style>
  img {
    align-self: center;
    width: var(--code, 10rem);
    border-radius: var(--radius);
  }
</style>
