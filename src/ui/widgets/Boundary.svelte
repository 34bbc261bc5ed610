<!-- Shows what went wrong in place of a part that cannot be drawn, so that no page is ever blank. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'

  interface Props {
    /** The part is tried again whenever this changes. */
    retryOn: unknown
    advice: Snippet
    children: Snippet
  }
  const { retryOn, advice, children }: Props = $props()

  let retry: (() => void) | undefined
  $effect(() => {
    void retryOn
    const again = retry
    retry = undefined
    untrack(() => again?.())
  })
  $effect(() => document.querySelector('#not-started')?.remove())

  function onerror(fault: unknown, reset: () => void): void {
    retry = reset
    // Thrown again, so that it is logged as any other error is.
    setTimeout(() => {
      throw fault
    })
  }
</script>

<svelte:boundary {onerror}>
  {@render children()}
  {#snippet failed(fault)}
    <div class="page-error" role="alert">
      <h1>This page could not be drawn</h1>
      {@render advice()}
      <button onclick={() => location.reload()}>Reload</button>
      <p class="muted small">{String(fault)}</p>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  :global(.page-error) {
    display: grid;
    grid-area: 2 / 1 / -1 / -1;
    place-content: center;
    justify-items: center;
    gap: 0.8rem;
    min-height: 70vh;
    padding: 1.5rem;
    text-align: center;
  }
  /* Each page's HTML holds this, for when its script never runs. */
  :global(#not-started) {
    animation: wait 3s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
    to {
      visibility: hidden;
    }
  }
</style>
