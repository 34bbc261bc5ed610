<script lang="ts">
  import X from '~icons/lucide/x'
  import Words from '../../widgets/Words.svelte'
  import { dismiss, notices } from './notices.svelte'
  import { overlays, type Overlay } from './overlays.svelte'

  /** Notices take room of their own, so they cover nothing: in the dialog that is in front, or else on the page. */
  const { within }: { within?: Overlay } = $props()
</script>

{#if within === (overlays.at('center') ?? overlays.at('side'))}
  <div class="notices" role="status">
    <span class="unseen">{notices.spoken}</span>
    {#each notices.all as { id, text, tone } (id)}
      <div class="notice row {tone}" role={tone === 'refusal' ? 'alert' : null}>
        <p class="grow"><Words {text} /></p>
        <button type="button" class="quiet" aria-label="Dismiss" onclick={() => dismiss(id)}><X /></button>
      </div>
    {/each}
  </div>
{/if}

<style>
  .notices {
    display: grid;
    flex: none;
    gap: 0.4rem;
    max-height: 50vh;
    padding: 0.3rem 0.35rem;
    overflow-y: auto;
  }
  /* With nothing to show, it stays for screen readers. */
  .notices:has(> .unseen:only-child) {
    position: absolute;
    overflow: visible;
  }
  .notice {
    align-items: start;
    padding: 0.55rem 0.4rem 0.55rem 0.75rem;
    border: 1px solid var(--fire);
    border-radius: var(--radius);
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  p {
    align-self: center;
  }
  .warning {
    border-color: var(--spark);
  }
  .refusal {
    border-color: var(--bad);
    background: var(--alarm);
  }
</style>
