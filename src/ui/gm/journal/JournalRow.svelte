<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import Star from '~icons/lucide/star'
  import type { JournalLine } from '../../../core/journal/view'
  import { capital, dotted, VISIBILITY_NAMES } from '../../../core/words'
  import Words from '../../widgets/Words.svelte'
  import { openLater } from '../dialogs/overlays.svelte'
  import { send } from '../host.svelte'

  /** `above` is the row before it, whose time is not repeated. */
  const { line, above }: { line: JournalLine; above: JournalLine | undefined } = $props()

  const isNewTime = $derived(above?.when !== line.when || above.round !== line.round || above.session !== line.session)
  const lead = $derived(line.story.startsWith(capital(line.who)) ? capital(line.who) : '')
</script>

<div class="has-tools">
  <button type="button" class="item" onclick={() => openLater(import('./Entry.svelte'), { line })}>
    <span class="story">
      {#if line.visibility !== 'public'}
        <span class="secret"><EyeOff /><span class="unseen">{VISIBILITY_NAMES[line.visibility]}:</span></span>
      {/if}
      <b><Words text={lead} /></b><Words text={line.story.slice(lead.length)} />
    </span>
    <span class="muted small clip">
      <Words
        text={dotted(
          line.amended && 'Amended',
          isNewTime && (line.round ? `Round ${line.round}` : line.when),
          line.details[0],
        )}
      />
    </span>
  </button>
  <button
    type="button"
    class="quiet star tool"
    aria-label="Star"
    title="Star it for the recap"
    aria-pressed={line.starred}
    onclick={() => send({ type: 'journal.star', entry: line.id, starred: !line.starred })}
  >
    <Star />
  </button>
</div>

<style>
  div {
    position: relative;
  }
  button.star {
    position: absolute;
    top: 0.15rem;
    right: 0.1rem;
  }
  button.star[aria-pressed='true'] {
    border-color: transparent;
    background: none;
    color: var(--fire);
  }
  .star[aria-pressed='true'] :global(path) {
    fill: currentColor;
  }
  button.item {
    position: relative;
    display: grid;
    justify-content: stretch;
    gap: 0;
    padding-block: 0.35rem;
    padding-right: 1.8rem;
    outline-offset: -2px;
  }
  .story {
    display: -webkit-box;
    overflow: clip;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  b {
    font-weight: 600;
  }
  .secret :global(svg) {
    vertical-align: -0.18em;
  }
</style>
