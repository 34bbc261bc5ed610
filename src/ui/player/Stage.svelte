<script lang="ts" module>
  /** About the pace of reading aloud. */
  export const MS_A_LETTER = 70
</script>

<script lang="ts">
  import type { OpenView } from '../../core/display/live-view'
  import Words from '../widgets/Words.svelte'
  import Die from './Die.svelte'

  /** The middle of the display: the stakes of the next cast, or else the last one. */
  const { view }: { view: OpenView } = $props()

  const LONG_PASSAGE = 100
  const LEAST_PAGE_MS = 5_000

  const { stakes, spotlight } = $derived(view)
  let width = $state(0)
  let height = $state(0)

  /** The size of type, in pixels, at which a long passage just fits. Each break wastes up to a line. */
  function fitting(text: string): number {
    const letters = text.length + 90 * text.split('\n').length
    return Math.sqrt((width * height) / (0.85 * letters))
  }

  /** A passage that is too long even in small type turns its own pages, and then begins again. */
  function turnPages(stage: HTMLElement): (() => void) | undefined {
    const letters = stakes ? 0 : (spotlight?.note.length ?? 0)
    if (letters < LONG_PASSAGE || height === 0) return
    const page = 0.85 * height
    const isAtEnd = (): boolean => stage.scrollTop + stage.clientHeight >= stage.scrollHeight - 1
    const turn = (): number => (stage.scrollTop = isAtEnd() ? 0 : stage.scrollTop + page)
    const timer = setInterval(turn, Math.max(LEAST_PAGE_MS, (letters * MS_A_LETTER * page) / stage.scrollHeight))
    return () => {
      clearInterval(timer)
      stage.scrollTop = 0
    }
  }
</script>

<div
  class="room"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--width-unit="{width / 100}px"
  style:--height-unit="{height / 100}px"
>
  <div class={['stage', { wordy: (stakes?.lines.length ?? 0) > 2 }]} role="status" {@attach turnPages}>
    {#if stakes}
      <p class="muted"><Words text={stakes.caption} /> calls for</p>
      <p class={['verdict serif', { long: stakes.title.length > 28 }]}><Words text={stakes.title} /></p>
      {#if stakes.terms}<p class="terms serif">{stakes.terms}</p>{/if}
      {#each stakes.lines as line, index (index)}<p class="muted stake"><Words text={line} /></p>{/each}
    {:else if spotlight}
      {#key spotlight}
        {const { caption, verdict, tone, roll, note } = $derived(spotlight)}
        <p class="muted"><Words text={caption} /></p>
        <p class={['verdict serif', { long: verdict.length > 28 }]}><Words text={verdict} /></p>
        {#if roll}
          <p class="row roll serif">
            <span class={['row dice', { handful: roll.dice.length > 5 }]}>
              {#each roll.dice as die, index (index)}<Die {die} {index} />{/each}
            </span>
            {roll.sum}
            <span class={tone}>{roll.total}</span>
            <span class="muted against">{roll.against}</span>
          </p>
        {/if}
        {#if note}<p class="note" style:--fits="{fitting(note)}px"><Words text={note} /></p>{/if}
      {/key}
    {:else}
      <p class="verdict serif idle">{view.campaign}</p>
    {/if}
  </div>
</div>

<style>
  .room {
    flex: 1 1 0;
    contain: size layout;
  }
  .stage {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.2em;
    height: 100%;
    overflow: hidden;
    /* As large as the room that the cards leave. */
    font-size: min(1.1em, 9.2 * var(--height-unit), 3.2 * var(--width-unit));
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* Centered, but what does not fit is cut from the foot alone. */
  .stage > :first-child {
    margin-top: auto;
  }
  .stage > :last-child {
    margin-bottom: auto;
  }
  .wordy {
    font-size: min(1em, 7 * var(--height-unit), 3 * var(--width-unit));
  }
  p {
    max-width: 100%;
  }
  .verdict {
    font-size: 3.4em;
    line-height: 1.1;
  }
  .long {
    font-size: 1.9em;
  }
  .idle {
    color: var(--edge);
  }
  .roll {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
    font-size: 2.3em;
  }
  .dice {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
  }
  .handful {
    font-size: 0.6em;
  }
  .against {
    font-size: 0.65em;
  }
  .terms {
    color: var(--fire);
    font-size: 1.9em;
  }
  .stake {
    font-size: 0.9em;
  }
  .note {
    flex: none;
    font-size: clamp(0.85em, var(--fits), 1.2em);
    white-space: pre-line;
  }
  :global(.upright) .room {
    flex: 1 0 9.5em;
  }
</style>
