<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import { capital, count, dotted } from '../../../core/words'
  import type { Answered } from '../../gm/host.svelte'

  interface Props {
    pages: Answered<'exalted.book'>
    chosen: unknown
    searching: boolean
    pick: (id: string) => void
    write: () => void
  }
  const { pages, chosen, searching, pick, write }: Props = $props()

  const SCALE_TAGS = { ticks: '', 'long-ticks': 'long ticks', dramatic: 'dramatic' }
</script>

{#if pages.length > 0}
  <div class="book" role="group" aria-label="Spell book">
    {#each pages as { id, name, circle, scale, motes, willpower, affordable, beyond } (id)}
      {const trouble = $derived(dotted(!affordable && 'more than they have', beyond && 'beyond their circle'))}
      <button
        class={['tile', { beyond: trouble }]}
        aria-pressed={id === chosen}
        title={dotted(name, `${count(motes, 'mote')} and ${willpower} Willpower`, trouble)}
        onclick={() => pick(id)}
        {@attach (tile) => void (id === chosen && tile.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="clip">{name}</span>
        <b>{motes}<span class="unseen"> motes</span></b>
        <small class="clip">{dotted(capital(circle), SCALE_TAGS[scale], trouble)}</small>
        <small>{willpower} Will</small>
      </button>
    {/each}
  </div>
{:else}
  <div class="stack empty">
    <p class="muted">
      {searching
        ? 'No spell in the book has those words.'
        : 'The book is empty. A spell needs only a name and a price.'}
    </p>
    <button onclick={write}><Plus />Write a spell <kbd>E</kbd></button>
  </div>
{/if}

<style>
  .book {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(13rem, 40%), 1fr));
    gap: 0.3rem;
  }
  .book button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 0.5em;
    padding: 0.3em 0.65em;
    text-align: end;
    scroll-margin: 3px;
  }
  .clip {
    text-align: start;
  }
  b {
    font-size: 1.1rem;
  }
  .empty {
    flex: 1;
    align-items: center;
    justify-content: center;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
</style>
