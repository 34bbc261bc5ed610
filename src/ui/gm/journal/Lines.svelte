<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { Virtualizer } from 'virtua/svelte'
  import type { JournalLine } from '../../../core/journal/view'
  import { host } from '../host.svelte'
  import JournalRow from './JournalRow.svelte'
  import { editSession } from './open'
  import type { Pages } from './pages.svelte'

  const { pages, titleOf }: { pages: Pages; titleOf: (session: number) => string } = $props()

  /** Rows drawn beyond those in sight, which the arrow keys move into. */
  const BUFFER_PX = 400

  let list = $state<Virtualizer<JournalLine>>()
  let scroller: HTMLElement
  let busy = false

  /** Reads what is in sight and not yet read, keeping the top row where it is. */
  async function fill(): Promise<void> {
    if (busy) return
    busy = true
    for (let read = true; read && list;) {
      const reading = pages
      const { lines } = reading
      const [offset, version] = [list.getScrollOffset(), host.version]
      const [first, last] = [offset - BUFFER_PX, offset + list.getViewportSize() + BUFFER_PX].map(indexAt)
      read = await reading.cover(first ?? 0, last ?? 0)
      if (read && reading === pages) await holdPlace(lines)
      read ||= version !== host.version || reading !== pages
    }
    busy = false
  }

  function indexAt(offset: number): number {
    return Math.max(0, list?.findItemIndex(Math.max(0, offset)) ?? 0)
  }

  async function holdPlace(before: JournalLine[]): Promise<void> {
    const offset = list?.getScrollOffset() ?? 0
    const was = indexAt(offset)
    const top = before[was]
    const within = offset - (list?.getItemOffset(was) ?? 0)
    await tick()
    const now = top ? pages.lines.findIndex(({ id }) => id <= top.id) : -1
    if (offset > 0 && now >= 0 && now !== was) list?.scrollToIndex(now, { offset: within })
  }

  // A new search starts at the top, in the same list, so that a row it still finds keeps the focus.
  $effect(() => {
    void pages
    scroller.scrollTop = 0
  })

  $effect(() => {
    void [pages, host.version]
    if (list) untrack(fill)
  })
</script>

<div class="scroll grow" bind:this={scroller}>
  <Virtualizer
    bind:this={list}
    data={pages.lines}
    getKey={({ id }) => id}
    bufferSize={BUFFER_PX}
    as="ol"
    item="li"
    onscroll={fill}
  >
    {#snippet children(line, index)}
      {#if line.session !== pages.lines[index - 1]?.session}<div class="row session">
          <h3 class="clip grow">{titleOf(line.session)}</h3>
          <button type="button" class="quiet small" onclick={() => editSession(line.session)}>Summary…</button>
        </div>{/if}
      <div class="line"><JournalRow {line} above={pages.lines[index - 1]} /></div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .session {
    padding: 0.5rem 0.1rem 0.1rem 0.5rem;
  }
  h3 {
    color: var(--fire);
  }
  .line {
    border-top: 1px solid var(--line);
  }
</style>
