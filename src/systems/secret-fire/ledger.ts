import * as z from 'zod'
import type { LedgerLine } from '../../core/campaign/history'
import { compiled } from '../../core/fields'
import { debts, owedIn, recover, rhythm as storedRhythm, type Debts, type Rhythm } from './pool'
import { DEBTS } from './words'

interface Balance {
  spent: Debts
  lost: number
}

/** What one journal entry did to a pool. A sorcerer's first line has every field that can be set. */
const ledgerLine = z
  .object({
    spend: z.object({ debt: z.enum(DEBTS), price: z.number() }),
    /** A Third Magnitude takes one of the points just spent, for good. */
    loses: z.boolean(),
    /**
     * Fire gained or lost through an effect. A loss is added to the First debt; a gain repays the debts due soonest.
     */
    moved: z.number(),
    /** Numbers set by hand. */
    spent: debts.partial(),
    lost: z.number(),
    /** The pool before losses. */
    base: z.number(),
    rhythm: storedRhythm,
    /** The time before the GM set the clock. No Fire is recovered between that time and this line's. */
    leftOff: z.number(),
  })
  .partial()
export type FireLine = z.output<typeof ledgerLine>

export const readLine = (stored: unknown): FireLine => compiled(ledgerLine).parse(stored)

/** The only way a balance changes, so that live play and a recomputation always agree. */
export function applyLine(balance: Balance, line: FireLine): Balance {
  const spent = { ...balance.spent, ...line.spent }
  if (line.spend) spent[line.spend.debt] += line.spend.price
  let { moved = 0 } = line
  if (moved < 0) spent.first -= moved
  for (const debt of DEBTS) {
    const repaid = Math.max(0, Math.min(moved, spent[debt]))
    spent[debt] -= repaid
    moved -= repaid
  }
  if (line.loses) spent.moon = Math.max(0, spent.moon - 1)
  return { spent, lost: (line.lost ?? balance.lost) + (line.loses ? 1 : 0) }
}

interface Overdraft {
  entry: number
  at: number
  by: number
}

/** Today's balance, computed from the whole ledger, and each spend that the pool could not cover. */
export function fold(ledger: Iterable<LedgerLine>, now: number): Balance & { overdrafts: Overdraft[] } {
  let balance: Balance = { spent: { cantrip: 0, first: 0, moon: 0 }, lost: 0 }
  let rhythm: Rhythm | undefined
  let [base, last] = [0, 0]
  const overdrafts: Overdraft[] = []
  const recoverUntil = (then: number): void => {
    if (rhythm && then > last) balance.spent = recover(balance.spent, rhythm, last, then)
  }
  for (const { entry, at, line: stored } of ledger) {
    const line = readLine(stored)
    recoverUntil(line.leftOff ?? at)
    balance = applyLine(balance, line)
    rhythm = line.rhythm ?? rhythm
    base = line.base ?? base
    last = at
    const short = owedIn(balance.spent) - Math.max(0, base - balance.lost)
    if (line.spend && short > 0) overdrafts.push({ entry, at, by: short })
  }
  recoverUntil(now)
  return { ...balance, overdrafts }
}
