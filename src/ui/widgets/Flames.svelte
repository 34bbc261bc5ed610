<script lang="ts">
  import Glyph from './Glyph.svelte'

  const { count }: { count: number } = $props()
</script>

{#if count > 0}
  <span class="bad">
    {#each { length: Math.min(count, 5) }, index (index)}<Glyph shape="flame" />{/each}
  </span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
  }
</style>
