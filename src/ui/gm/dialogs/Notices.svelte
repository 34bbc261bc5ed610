<script lang="ts">
  import X from '~icons/lucide/x'
  import Words from '../../widgets/Words.svelte'
  import { host } from '../host.svelte'
  import ClearStage from '../prep/ClearStage.svelte'
  import { dismiss, notices } from './notices.svelte'
  import { overlays, seatsFooter } from './overlays.svelte'
</script>

<div class="notices stack" role="status" style:margin-bottom="{seatsFooter.height}px">
  <span class="unseen">{notices.spoken}</span>
  {#each notices.all as { id, text, tone } (id)}
    <div class="notice row {tone}" role={tone === 'refusal' ? 'alert' : null}>
      <p class="grow"><Words {text} /></p>
      <button type="button" class="quiet" aria-label="Dismiss" onclick={() => dismiss(id)}><X /></button>
    </div>
  {/each}
  {#if notices.sceneEndedIn && notices.sceneEndedIn === host.app.file && !overlays.at('center')}<ClearStage />{/if}
</div>

<style>
  .notices {
    position: fixed;
    right: 0.7rem;
    bottom: 3.6rem;
    z-index: 5;
    width: calc(var(--side, 23.5rem) - 1.4rem);
    gap: 0.4rem;
  }
  /* Over a modal dialog they keep clear of its buttons, which are at the bottom. */
  :global(dialog) > .notices {
    inset: 0.7rem 0.7rem auto auto;
  }
  .notice {
    align-items: start;
    padding: 0.55rem 0.4rem 0.55rem 0.75rem;
    border: 1px solid var(--fire);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 0.3rem 1rem #0006;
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
