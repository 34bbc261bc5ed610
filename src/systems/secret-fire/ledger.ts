import type { LedgerLine } from '../../core/campaign/entry'
import { owedIn, recover, type Debts, type Rhythm } from './pool'
import type { Debt } from './words'

export interface Books {
  spent: Debts
  lost: number
}

/** What one journal entry did to a pool. A sorcerer's first line has every field that can be set. */
export interface Line {
  spend?: { debt: Debt; price: number }
  /** A Third Magnitude takes one of the points just spent, for good. */
  loses?: boolean
  /** Numbers set by hand. */
  spent?: Partial<Debts>
  lost?: number
  /** The pool before losses. */
  base?: number
  rhythm?: Rhythm
  /** Where the clock stood before the GM set it: no time passed between there and here. */
  leftOff?: number
}

/** Both live play and an amendment move the books through this alone. */
export function post(books: Books, line: Line): Books {
  const spent = { ...books.spent, ...line.spent }
  if (line.spend) spent[line.spend.debt] += line.spend.price
  if (line.loses) spent.moon = Math.max(0, spent.moon - 1)
  return { spent, lost: (line.lost ?? books.lost) + (line.loses ? 1 : 0) }
}

export interface Overdraft {
  entry: number
  at: number
  by: number
}

/** The books as they stand now, from the whole ledger, and each spend that the pool could not cover. */
export function fold(ledger: Iterable<LedgerLine>, now: number): Books & { overdrafts: Overdraft[] } {
  let books: Books = { spent: { cantrip: 0, first: 0, moon: 0 }, lost: 0 }
  let rhythm: Rhythm | undefined
  let [base, last] = [0, 0]
  const overdrafts: Overdraft[] = []
  const waitUntil = (then: number): void => {
    if (rhythm && then > last) books.spent = recover(books.spent, rhythm, last, then)
  }
  for (const { entry, at, line: posted } of ledger) {
    const line = posted as Line
    waitUntil(line.leftOff ?? at)
    books = post(books, line)
    rhythm = line.rhythm ?? rhythm
    base = line.base ?? base
    last = at
    const short = owedIn(books.spent) + books.lost - base
    if (line.spend && short > 0) overdrafts.push({ entry, at, by: short })
  }
  waitUntil(now)
  return { ...books, overdrafts }
}
