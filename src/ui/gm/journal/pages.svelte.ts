import type { JournalLine } from '../../../core/journal/view'
import { ask, host, type Fields } from '../host.svelte'

export type Filter = Omit<Fields<'journal'>, 'before' | 'limit'>

const PAGE = 100
/** How many rows before the end the next page is asked for. */
const AHEAD = 40

/**
 * The entries that pass a filter, newest first, read a page at a time. After a change to the campaign, only the rows
 * that come into sight are read again, so an edit costs the same however far back the GM has scrolled.
 */
export class Pages {
  lines = $state.raw<JournalLine[]>([])
  /** Whether the oldest has been read. */
  ended = $state(false)
  error = $state('')
  /** The campaign's version when each line was read. */
  readonly #readAt = new WeakMap<JournalLine, number>()
  #emptyAt = -1

  constructor(private readonly filter: Filter) {}

  /** Reads one page, if the rows from `first` to `last` need it, and says whether it did. */
  async cover(first: number, last: number): Promise<boolean> {
    const { lines } = this
    const { version } = host
    const stale = lines.slice(first, last + 1).findIndex((line) => this.#readAt.get(line) !== version)
    const wantsMore = lines.length === 0 ? this.#emptyAt !== version : !this.ended && last + AHEAD >= lines.length
    if (stale < 0 && !wantsMore) return false

    const start = stale < 0 ? lines.length : first + stale
    const answer = await ask({ type: 'journal', ...this.filter, before: lines[start - 1]?.id, limit: PAGE })
    this.error = answer.ok ? '' : answer.error.message
    if (!answer.ok) return false

    const page = answer.value
    for (const line of page) this.#readAt.set(line, version)
    const oldest = page[PAGE - 1]?.id ?? 0
    const older = lines.slice(start).filter(({ id }) => id < oldest)
    this.lines = [...lines.slice(0, start), ...page, ...older]
    if (older.length === 0) this.ended = page.length < PAGE
    if (this.lines.length === 0) this.#emptyAt = version
    return true
  }
}
