<script lang="ts">
  import Boundary from '../widgets/Boundary.svelte'
  import { host } from './host.svelte'
  import Seat from './Seat.svelte'

  const { view, inTouch, isClosed } = $derived(host)
</script>

<svelte:head><title>{view ? `${view.name} · ${view.campaign}` : 'Cresset: your seat'}</title></svelte:head>

<Boundary retryOn={view}>
  {#if view && !isClosed}
    <Seat {view} />
  {:else}
    <main class="stack">
      {#if view === null || isClosed}
        <h1>This seat is closed</h1>
        <p class="muted">The GM has closed it, or has another campaign open. Ask for a new code.</p>
      {:else}
        <h1>Taking your seat</h1>
        {#if !inTouch}<p class="muted" role="status">Out of touch with the GM’s screen. Trying again…</p>{/if}
      {/if}
    </main>
  {/if}
  {#snippet advice()}<p>Tell the GM. It is tried again at their next action.</p>{/snippet}
</Boundary>

<style>
  main {
    justify-content: center;
    min-height: var(--screen-height);
    padding: 1.5rem;
    text-align: center;
  }
</style>
