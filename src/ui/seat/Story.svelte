<script lang="ts">
  import type { SeatScene } from '../../core/seats/seat-view'
  import Words from '../widgets/Words.svelte'

  const { story }: { story: SeatScene['story'] } = $props()
</script>

{#if story}
  <ol class="card" aria-label="The story so far">
    {#each story as line, index (index)}
      <li>
        <p class="muted small">{line.when}</p>
        <p class="typed"><Words text={line.story} /></p>
        {#each line.details as detail, at (at)}<p class="muted small"><Words text={detail} /></p>{/each}
      </li>
    {:else}
      <li class="muted">The story is written here as you play.</li>
    {/each}
  </ol>
  <a href="log" download>Save your edition of the whole log</a>
{:else}
  <p class="muted">The GM has paused the story.</p>
{/if}

<style>
  li + li {
    margin-top: 0.6rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  a {
    padding: 0.8rem;
    color: var(--fire);
    text-align: center;
  }
</style>
