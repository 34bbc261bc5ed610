import * as z from 'zod'
import type { LedgerLine } from '../../core/campaign/history'
import { compiled } from '../../core/fields'
import { debts, owedIn, recover, rhythm as storedRhythm, type Debts, type Rhythm } from './pool'
import { DEBTS } from './words'

interface Books {
  spent: Debts
  lost: number
}

/** What one journal entry did to a pool. A sorcerer's first line has every field that can be set. */
const ledgerLine = z
  .object({
    spend: z.object({ debt: z.enum(DEBTS), price: z.number() }),
    /** A Third Magnitude takes one of the points just spent, for good. */
    loses: z.boolean(),
    /** By an effect. A loss is owed as a First is, and a gain repays the debts that are due soonest. */
    moved: z.number(),
    /** Numbers set by hand. */
    spent: debts.partial(),
    lost: z.number(),
    /** The pool before losses. */
    base: z.number(),
    rhythm: storedRhythm,
    /** Where the clock stood before the GM set it: no time passed between there and here. */
    leftOff: z.number(),
  })
  .partial()
export type Line = z.output<typeof ledgerLine>

export const readLine = (stored: unknown): Line => compiled(ledgerLine).parse(stored)

/** Both live play and an amendment move the books through this alone. */
export function post(books: Books, line: Line): Books {
  const spent = { ...books.spent, ...line.spent }
  if (line.spend) spent[line.spend.debt] += line.spend.price
  let { moved = 0 } = line
  if (moved < 0) spent.first -= moved
  for (const debt of DEBTS) {
    const repaid = Math.max(0, Math.min(moved, spent[debt]))
    spent[debt] -= repaid
    moved -= repaid
  }
  if (line.loses) spent.moon = Math.max(0, spent.moon - 1)
  return { spent, lost: (line.lost ?? books.lost) + (line.loses ? 1 : 0) }
}

interface Overdraft {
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
    const line = readLine(posted)
    waitUntil(line.leftOff ?? at)
    books = post(books, line)
    rhythm = line.rhythm ?? rhythm
    base = line.base ?? base
    last = at
    const short = owedIn(books.spent) - Math.max(0, base - books.lost)
    if (line.spend && short > 0) overdrafts.push({ entry, at, by: short })
  }
  waitUntil(now)
  return { ...books, overdrafts }
}
