<script lang="ts">
  import type { Snippet } from 'svelte'

  /** Fills a dialog with two columns, each of which can scroll. By default the first is narrow. */
  const { widths = '19.5rem 1fr', children }: { widths?: string; children: Snippet } = $props()
</script>

<div style:grid-template-columns={widths}>{@render children()}</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    gap: 0.8rem;
    min-height: 0;
  }
</style>
