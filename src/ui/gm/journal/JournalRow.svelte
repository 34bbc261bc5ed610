<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import type { JournalLine } from '../../../core/journal/view'
  import { dotted, VISIBILITY_NAMES } from '../../../core/words'
  import Words from '../../widgets/Words.svelte'
  import { openLater } from '../dialogs/overlays.svelte'

  const { line }: { line: JournalLine } = $props()

  const lead = $derived(line.who && line.story.startsWith(line.who) ? line.who : '')
</script>

<button type="button" class="item" onclick={() => openLater(import('./Entry.svelte'), { line })}>
  <span class="story">
    {#if line.visibility !== 'public'}
      <span class="secret"><EyeOff /><span class="unseen">{VISIBILITY_NAMES[line.visibility]}:</span></span>
    {/if}
    <b><Words text={lead} /></b><Words text={line.story.slice(lead.length)} />
  </span>
  <span class="muted small clip">
    <Words text={dotted(line.amended && 'Amended', line.round ? `Round ${line.round}` : line.when, line.details[0])} />
  </span>
</button>

<style>
  button.item {
    position: relative;
    display: grid;
    justify-content: stretch;
    gap: 0;
    padding-block: 0.35rem;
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
