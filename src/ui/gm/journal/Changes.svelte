<script lang="ts">
  /** What an amendment would change today, shown before it is applied. */
  const { changes, problem }: { changes: string[] | undefined; problem: string } = $props()
</script>

<div class="stack snug" aria-live="polite">
  <h3>What changes today</h3>
  {#if changes?.length && !problem}
    {#each changes as change, index (index)}<p>{change}</p>{/each}
  {:else}
    <p class="muted">{problem || 'Nothing yet.'}</p>
  {/if}
</div>

<style>
  div {
    min-height: 7rem;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
