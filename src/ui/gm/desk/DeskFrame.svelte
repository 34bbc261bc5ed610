<script lang="ts">
  import Eraser from '~icons/lucide/eraser'
  import Flame from '~icons/lucide/flame'
  import NotebookText from '~icons/lucide/notebook-text'
  import Sword from '~icons/lucide/sword'
  import type { Snippet } from 'svelte'
  import Words from '../../widgets/Words.svelte'
  import { keys, type KeyHandler } from '../input/hotkeys'
  import { onceRead } from '../input/type-ahead'
  import { people } from '../people/people.svelte'
  import { chooseNotes, hasNotes, selection, turnDeskOver } from '../selection.svelte'
  import type { DeskDraft } from './draft.svelte'
  import Reroll from './Reroll.svelte'

  /** Every game's desk, and the stat block: what is done on the left, and its terms and roll on the right. */
  interface Props {
    draft: Pick<DeskDraft, 'clear'>
    /** After their name in the title: "works". */
    does?: string
    /** Beside the title. */
    head?: Snippet
    choose: Snippet
    /** A row of switches under the choice. */
    options?: Snippet
    terms: Snippet
    /** Always in the bottom corner: a `RollBox`, or the buttons that commit. */
    commit: Snippet
    /** The desk's single keys. */
    onkey?: KeyHandler
  }
  const { draft, does = '', head, choose, options, terms, commit, onkey }: Props = $props()

  const { character, sorcerer, face } = $derived(selection)
  const title = $derived(`${people.byId.get(character?.id ?? '')?.name} ${does}`.trim())
  const back = $derived(face === 'cast' ? 'Stat block' : 'Cast desk')

  /** A desk that has only just come out may not show its picker yet, and the name that follows must not act as keys. */
  function aim(): boolean {
    const picker = (): HTMLElement | null => document.querySelector('[aria-label="Aim at"]')
    if (!picker()) onceRead(() => picker()?.focus())
    return false
  }
</script>

<div class="frame" {@attach onkey && keys(onkey)} {@attach keys(aim, '@')}>
  <div class="stack has-tools">
    <div class="row head">
      <h2 class="clip"><Words text={title} /></h2>
      {@render head?.()}
      <button class="quiet tool" aria-label="Clear the desk" title="Clear the desk" onclick={() => draft.clear()}>
        <Eraser />
      </button>
      {#if sorcerer}
        <button class="quiet" aria-label={back} title="{back} (,)" onclick={turnDeskOver}>
          {#if face === 'cast'}<Sword />{:else}<Flame />{/if}
        </button>
      {/if}
      {#if hasNotes()}
        <button class="quiet" aria-label="Notes" title="Back to the notes (Esc)" onclick={chooseNotes}>
          <NotebookText />
        </button>
      {/if}
    </div>
    <div class="stack grow scroll part">{@render choose()}</div>
    {#if options}<div class="row options">{@render options()}</div>{/if}
  </div>
  <div class="stack" data-commits>
    <div class="stack grow scroll part">{@render terms()}</div>
    {#if character?.stats.counters.length}<Reroll one={character} />{/if}
    {@render commit()}
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: 1rem;
  }
  .stack {
    gap: 0.4rem;
  }
  .head {
    position: relative;
    min-height: var(--control);
  }
  .head > .quiet + .quiet {
    margin-left: -0.4rem;
  }
  h2 {
    flex: none;
    max-width: 36%;
  }
  /* Room for focus rings, which scrolling would cut off. */
  .part {
    position: relative;
    margin: -3px;
    padding: 3px;
  }
  .options {
    gap: 0.35rem;
  }
  .options > :global(button) {
    padding-inline: 0.55em;
  }
  @media (max-width: 1100px) {
    .options {
      flex-wrap: wrap;
    }
  }
</style>
