<script lang="ts">
  import TriangleAlert from '~icons/lucide/triangle-alert'

  const { problems }: { problems: string[] } = $props()
</script>

{#if problems.length > 0}
  <!-- It scrolls, so the keyboard must reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="scroll small" aria-label="Problems" tabindex="0">
    {#each problems as problem, index (index)}
      <li class="row"><span class="row whole"><TriangleAlert /></span>{problem}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 6.6rem;
    padding: 0.3rem 0.6rem;
    border-radius: var(--radius);
    background: var(--alarm);
  }
  li {
    align-items: start;
    padding-block: 0.1rem;
  }
  span {
    height: 1lh;
    color: var(--bad);
  }
</style>
