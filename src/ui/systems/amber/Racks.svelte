<script lang="ts">
  import { capital, dotted, numeral, sameName } from '../../../core/words'
  import { PERSONAL, spellWords, type Spell } from '../../../systems/amber/words'
  import { drafts, SPELL_KEYS, type AmberSorcerer, type DeskView } from './draft.svelte'
  import Verdict from './Verdict.svelte'

  /** Each hung spell, then the rest of the book as personal spells, with what it would do to the target in view. */
  interface Props {
    sorcerer: AmberSorcerer
    offers: DeskView['offers']
    onpick: (hung: string | undefined, spell: Spell) => void
  }
  const { sorcerer, offers, onpick }: Props = $props()
  const draft = drafts.onDesk

  const personal = $derived(sorcerer.sources.find(({ name }) => name === PERSONAL)?.power ?? 0)
  const cells = $derived([
    ...sorcerer.hung,
    ...sorcerer.unhung.map((spell) => ({ id: undefined, spell, power: personal, stale: false })),
  ])
  let grid: HTMLElement

  /** Chooses the spell that has this key, and says whether one does. */
  export function press(key: string): boolean {
    const index = SPELL_KEYS.indexOf(key)
    const cell = cells[index]
    if (!cell) return false
    onpick(cell.id, cell.spell)
    grid.children[index]?.scrollIntoView({ block: 'nearest' })
    return true
  }
</script>

<div bind:this={grid} class="grid scroll" role="group" aria-label="Spells">
  {#each cells as { id, spell, power, stale }, index (index)}
    {const outcome = $derived(offers[index])}
    <button
      class={{ personal: !id }}
      aria-pressed={id ? id === draft.hung?.id : !draft.hung && sameName(spell.name, draft.typed.spell.name)}
      title={dotted(spell.name, spellWords(spell), !id && 'not hung, so personal', stale && 'stale')}
      onclick={() => onpick(id, spell)}
    >
      <span class="row">
        <span class="clip grow">{spell.name}</span>
        <b class="whole"><span class="unseen">Power</span> {numeral(power)}</b>
      </span>
      <span class="row under">
        {#if SPELL_KEYS[index]}<kbd>{SPELL_KEYS[index]}</kbd>{/if}
        <span class="clip grow muted">
          {#if stale}<span class="stale">Stale</span>{:else if !id}Personal{:else}{capital(spell.kind)}{/if}
        </span>
        {#if outcome}<Verdict {outcome} />{/if}
      </span>
    </button>
  {:else}
    <p class="muted">Nothing is hung. Hang a spell, or type one above and cast it as a personal spell.</p>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    flex: 1 1 0;
    grid-auto-rows: minmax(2.9rem, 3.9rem);
    grid-template-columns: repeat(auto-fill, minmax(max(10.5rem, 26%), 1fr));
    gap: 0.25rem;
    align-content: start;
    min-height: 3.2rem;
  }
  button {
    position: relative;
    display: grid;
    place-content: center stretch;
    gap: 0.05rem;
    padding: 0 0.5rem;
    outline-offset: -2px;
    text-align: start;
  }
  button:not([aria-pressed='true'], :hover) {
    border-color: transparent;
  }
  button.personal:not([aria-pressed='true']) {
    border: 1px dashed var(--edge);
    background: none;
  }
  .under {
    gap: 0.35em;
    font-size: 0.84rem;
  }
  kbd {
    width: 1.5em;
    padding: 0;
    font-size: 0.72rem;
    text-align: center;
  }
  .stale {
    color: var(--sun);
  }
  p {
    grid-column: 1 / -1;
    padding: 1.2rem 2rem 0;
    text-align: center;
  }
</style>
