import * as z from 'zod'
import { orbitSchema } from '../../core/calendar/calendar'
import { nextPhase, phasesBetween } from '../../core/calendar/moon'
import type { Spent } from '../../core/gauges/line'
import { hoursBetween, nextHour, nextNoonOrMidnight, NOON } from '../../core/time/minutes'
import { PHASES } from '../../core/words'
import { DEBTS, HOURS, type Debt } from './words'

export const debts = z.object({ cantrip: z.number(), first: z.number(), moon: z.number() })
export type Debts = z.output<typeof debts>

/** All that decides when a sorcerer's Fire comes back. */
export const rhythm = z.object({
  firstReturnsAt: z.enum(HOURS),
  firstRepays: z.enum(['full', 'four']),
  moonPhase: z.enum(PHASES),
  moon: orbitSchema,
  /** The points returned at a time, for debts that are repaid gradually. */
  installments: z.object({ moon: z.number(), first: z.number() }),
})
export type Rhythm = z.output<typeof rhythm>

const hourOf = ({ firstReturnsAt }: Rhythm): number => (firstReturnsAt === 'noon' ? NOON : 0)

function installmentOf(debt: Debt, rhythm: Rhythm): number {
  return debt === 'moon' || (debt === 'first' && rhythm.firstRepays === 'four') ? rhythm.installments[debt] : Infinity
}

export function debtsIn(spent: Spent): Debts {
  return { cantrip: spent.get('cantrip') ?? 0, first: spent.get('first') ?? 0, moon: spent.get('moon') ?? 0 }
}

export function owedIn(debts: Debts): number {
  return debts.cantrip + debts.first + debts.moon
}

/** The debts left after (from, to]. Nothing spare carries to another debt or month. */
export function recover(debts: Debts, rhythm: Rhythm, from: number, to: number): Debts {
  const after = (debt: Debt, payments: number): number =>
    payments > 0 ? Math.max(0, debts[debt] - payments * installmentOf(debt, rhythm)) : debts[debt]
  return {
    cantrip: after('cantrip', hoursBetween(0, from, to) + hoursBetween(NOON, from, to)),
    first: after('first', hoursBetween(hourOf(rhythm), from, to)),
    moon: after('moon', phasesBetween(rhythm.moon, rhythm.moonPhase, from, to)),
  }
}

function nthReturnAt(debt: Debt, rhythm: Rhythm, now: number, nth: number): number {
  if (debt === 'cantrip') return nextNoonOrMidnight(now)
  return debt === 'first' ? nextHour(hourOf(rhythm), now, nth) : nextPhase(rhythm.moon, rhythm.moonPhase, now, nth)
}

/** When the last point of one debt is back. */
export function repaidAt(debts: Debts, debt: Debt, rhythm: Rhythm, now: number): number {
  if (debts[debt] === 0) return now
  return nthReturnAt(debt, rhythm, now, Math.max(1, Math.ceil(debts[debt] / installmentOf(debt, rhythm))))
}

export function fullAt(debts: Debts, rhythm: Rhythm, now: number): number {
  return Math.max(...DEBTS.map((debt) => repaidAt(debts, debt, rhythm, now)))
}

interface Return {
  at: number
  amount: number
}

/** Each coming return in order, until the pool is full. */
export function* returnsOf(debts: Debts, rhythm: Rhythm, now: number): Generator<Return> {
  while (owedIn(debts) > 0) {
    const at = Math.min(...DEBTS.flatMap((debt) => (debts[debt] > 0 ? [nthReturnAt(debt, rhythm, now, 1)] : [])))
    const left = recover(debts, rhythm, now, at)
    yield { at, amount: owedIn(debts) - owedIn(left) }
    debts = left
    now = at
  }
}
