<script lang="ts">
  import { count, dotted } from '../../../core/words'
  import { SPELL_KEYS, type BookSpell, type Mage } from './draft.svelte'

  interface Props {
    sorcerer: Mage
    found: BookSpell[]
    chosen: BookSpell | undefined
    sought: string
    pick: (spell: BookSpell) => void
    arrow: (event: KeyboardEvent) => boolean
  }
  const { sorcerer, found, chosen, sought, pick, arrow }: Props = $props()

  let book: HTMLElement
  const tabStop = $derived(chosen && found.includes(chosen) ? chosen : found[0])

  $effect(() => {
    const page = chosen && book.querySelector<HTMLElement>('[aria-pressed=true]')
    page?.scrollIntoView({ block: 'nearest' })
    if (book.contains(document.activeElement)) page?.focus()
  })
</script>

<div bind:this={book} class="book scroll" role="group" aria-label="Spell book">
  {#each found as spell (spell.id)}
    {const { name, chance, cost, words } = $derived(spell)}
    {const key = $derived(SPELL_KEYS[sorcerer.spells.indexOf(spell)])}
    {const beyond = $derived(cost > Math.max(0, sorcerer.spellPoints.current))}
    {const about = $derived(dotted(name, `${chance}%`, count(cost, 'point'), words, beyond && 'more than is left'))}
    <button
      class={['tile', { beyond }]}
      aria-pressed={spell === chosen}
      aria-label={about}
      title={about}
      tabindex={spell === tabStop ? 0 : -1}
      onclick={() => pick(spell)}
      onkeydown={arrow}
    >
      <span class="row">
        <b class="clip grow">{name}</b>
        <b class="whole">{chance}%</b>
      </span>
      <span class="row">
        <small class="clip grow">{dotted(count(cost, 'pt'), words)}</small>
        {#if key}<kbd>{key}</kbd>{/if}
      </span>
    </button>
  {:else}
    <p class="muted">
      {#if sought.trim()}
        No spell has those words. Press Enter to write “{sought.trim()}” in the book.
      {:else}
        The spell book is empty. Type a spell’s name above and press Enter: a cast chance is all it needs.
      {/if}
    </p>
  {/each}
</div>

<style>
  .book {
    display: grid;
    flex: 1 1 0;
    grid-auto-rows: minmax(3.1rem, 3.9rem);
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
    min-height: 3.6rem;
    margin: -3px;
    padding: 3px;
    scroll-padding: 3px;
  }
  p {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
  button {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0 0.55em;
    text-align: start;
  }
  kbd {
    padding-block: 0;
    font-size: 0.72rem;
  }
</style>
