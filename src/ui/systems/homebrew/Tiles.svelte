<script lang="ts">
  import { tick } from 'svelte'
  import { dotted, percent } from '../../../core/words'
  import type { Desk, Tile } from '../../../systems/homebrew/desk'
  import Finder from '../../widgets/Finder.svelte'

  /** What can be cast, as a list or a grid. */
  interface Props {
    desk: Desk
    chosen: string | undefined
    /** `byArrow` is true while the GM is only browsing with the arrow keys. */
    onpick: (id: string, byArrow: boolean) => void
    /** For the first few of a list, or the columns of a grid. */
    letters?: readonly string[]
  }
  const { desk, chosen, onpick, letters = [] }: Props = $props()

  let finder = $state<Finder<Tile>>()
  const { grid } = $derived(desk)
  const tiles = $derived(finder?.inSight() ?? desk.tiles)
  let element: HTMLElement
  /** With more columns than this, their names need all the room. */
  const ROOMY = 8

  /** Moves by an arrow key, and says whether it was one. */
  export function arrow(
    event: KeyboardEvent,
    across = grid?.columns.length ?? getComputedStyle(element).gridTemplateColumns.split(' ').length,
  ): boolean {
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key]
    if (!move) return false
    event.preventDefault()
    const next = tiles[tiles.findIndex(({ id }) => id === chosen) + move]
    if (next) onpick(next.id, true)
    void tick().then(() => pressedTile()?.scrollIntoView({ block: 'nearest' }))
    return true
  }

  export const find = (): void => finder?.focus()

  /** Picks by the place of a letter. In a grid, the letter is a column's, and the row stays. */
  export function press(nth: number): void {
    const across = grid?.columns.length ?? tiles.length
    const row = Math.floor(
      Math.max(
        0,
        tiles.findIndex(({ id }) => id === chosen),
      ) / across,
    )
    const tile = nth < across && tiles[row * across + nth]
    if (tile) onpick(tile.id, false)
  }

  function sought(event: KeyboardEvent): void {
    if (event.key === 'Enter' && chosen) onpick(chosen, false)
    else if (/Up|Down/.test(event.key)) arrow(event, 1)
  }

  const pressedTile = (): HTMLElement | null => element.querySelector('[aria-pressed=true]')

  async function pressed(event: KeyboardEvent): Promise<void> {
    if (!arrow(event)) return
    await tick()
    pressedTile()?.focus()
  }
</script>

{#if grid}{@render all(tiles)}{:else}
  <Finder
    bind:this={finder}
    label="Find a spell{letters.length > 0 ? ' (F)' : ''}"
    items={desk.tiles}
    textsOf={({ name, kind }) => [name, kind]}
    keeps={({ id }) => id === chosen}
    onfound={({ id }) => onpick(id, true)}
    onkeydown={sought}
    children={all}
  />
{/if}

{#snippet all(tiles: readonly Tile[])}
  <div
    bind:this={element}
    class={grid ? 'grid' : 'list'}
    style:--across={grid?.columns.length}
    role="group"
    aria-label="Workings to cast"
  >
    {#if grid}
      <span></span>
      {#each grid.columns as column, nth (nth)}<span class="muted small clip column" title={column}>
          {#if letters[nth] && grid.columns.length <= ROOMY}<kbd>{letters[nth]}</kbd>{/if}
          {column}
        </span>{/each}
    {/if}
    {#each tiles as { id, name, price, cost, chance, obstacle, lost }, nth (id)}
      {const odds = $derived(chance === null ? '' : percent(chance))}
      {#if grid && nth % grid.columns.length === 0}
        <span class="muted small clip heading">{grid.rows[nth / grid.columns.length]}</span>
      {/if}
      <button
        type="button"
        class={['tile', { beyond: obstacle }]}
        aria-pressed={id === chosen}
        aria-label={dotted(name, price, odds, obstacle)}
        title={dotted(name, price, obstacle)}
        tabindex={id === chosen ? 0 : -1}
        onclick={() => onpick(id, false)}
        onkeydown={pressed}
      >
        {#if grid}
          {#if lost}<small>Lost</small>{:else}{#if cost}<b>{cost}</b>{/if}<small>
              {odds || (cost ? '' : 'Free')}
            </small>{/if}
        {:else}
          {#if letters[nth]}<kbd>{letters[nth]}</kbd>{/if}
          <span class="grow words">
            <bdi class="clip">{name}</bdi>
            <small class="clip">{lost ? 'Lost until a rest' : dotted(price, odds) || 'Free'}</small>
          </span>
        {/if}
      </button>
    {:else}
      {#if desk.tiles.length === 0}<p class="muted across">No spells yet. Choose some on the sheet.</p>{/if}
    {/each}
  </div>
{/snippet}

<style>
  div {
    display: grid;
    flex: none;
    gap: 0.25rem;
  }
  .grid {
    flex: 1;
    min-height: 0;
    grid-template: auto / fit-content(7rem) repeat(var(--across), minmax(0, 1fr));
    grid-auto-rows: minmax(max(24px, 1.6rem), var(--tile, 3rem));
    align-content: start;
  }
  .list {
    grid-template-columns: repeat(auto-fill, minmax(9.6rem, 1fr));
  }
  .column {
    text-align: center;
  }
  .heading {
    align-self: center;
    padding-right: 0.3rem;
  }
  .grid button {
    gap: 0.3em;
    min-height: 0;
    padding: 0;
    overflow: clip;
  }
  .list button {
    padding: 0.25rem 0.5rem;
    text-align: start;
  }
  .words > * {
    display: block;
  }
  b {
    font-size: 1.1rem;
  }
</style>
