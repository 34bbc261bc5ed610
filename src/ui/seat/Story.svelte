<script lang="ts">
  import type { SeatScene } from '../../core/seats/seat-view'
  import Words from '../widgets/Words.svelte'
  import Picture from './Picture.svelte'

  const { story, pictures }: Pick<SeatScene, 'story' | 'pictures'> = $props()
</script>

{#if pictures.length > 0}
  <section aria-label="Pictures shown">
    {#each pictures as picture (picture.image)}<Picture {picture} />{/each}
  </section>
{/if}
{#if story}
  <ol class="card" aria-label="The story so far">
    {#each story as line, index (index)}
      <li>
        {#if line.when !== story[index - 1]?.when}<p class="muted small">{line.when}</p>{/if}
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
  section {
    --picture-height: 4.5rem;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
  }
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
