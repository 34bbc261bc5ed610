<script lang="ts">
  import Eraser from '~icons/lucide/eraser'
  import type { Snippet } from 'svelte'
  import Words from '../../widgets/Words.svelte'
  import { keys, type KeyHandler } from '../input/hotkeys'
  import type { DeskDraft } from './draft.svelte'

  /** Every game's desk: what is cast on the left, and its terms and roll on the right. */
  interface Props {
    draft: Pick<DeskDraft, 'clear'>
    /** "Devan works". */
    title: string
    /** Beside the title. */
    head?: Snippet
    choose: Snippet
    /** A row of switches under the choice. */
    options?: Snippet
    terms: Snippet
    /** Always in the bottom corner: a `RollBox`, or the buttons that commit. */
    commit: Snippet
    /** The desk's single keys. */
    onkey: KeyHandler
  }
  const { draft, title, head, choose, options, terms, commit, onkey }: Props = $props()
</script>

<div class="frame" {@attach keys(onkey)}>
  <div class="stack">
    <div class="row head">
      <h2 class="clip"><Words text={title} /></h2>
      {@render head?.()}
      <button class="quiet" aria-label="Clear the desk" title="Clear the desk" onclick={() => draft.clear()}>
        <Eraser />
      </button>
    </div>
    <div class="stack grow scroll part">{@render choose()}</div>
    {#if options}<div class="row options">{@render options()}</div>{/if}
  </div>
  <div class="stack" data-commits>
    <div class="stack grow scroll part">{@render terms()}</div>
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
