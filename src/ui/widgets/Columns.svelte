<script lang="ts">
  import type { Snippet } from 'svelte'

  /** Fills a dialog with a narrow column and a wide one, each of which can scroll. */
  const { children }: { children: Snippet } = $props()
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 19.5rem minmax(0, 1fr);
    gap: 0.8rem;
    min-height: 0;
  }
</style>
