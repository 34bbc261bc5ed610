<script lang="ts">
  const { count }: { count: number } = $props()
</script>

{#if count > 0}<span class="flames" style:width="{Math.min(count, 5) * 0.95}em"></span>{/if}

<style>
  .flames {
    flex: none;
    height: 0.95em;
    background: var(--bad);
    mask: url('./glyphs/flame.svg') left / 0.95em repeat-x;
  }
</style>
