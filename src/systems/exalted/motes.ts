import * as z from 'zod'
import { atLeast, override, rule, ruling, sum, type Sum } from '../../core/dice/sum'
import type { Bearer } from '../../core/effects/modifiers'
import type { Transaction } from '../../core/game/game'
import { overdraft, overdraw } from '../../core/gauges/overdraft'
import type { Pool } from '../../core/journal/entry'
import { capital, count, listed, numeral, present } from '../../core/words'
import { rulesOf } from './kit'
import { numbersOf } from './settings'
import { ceilingOf, committedIn, GAUGES, type Exalt, type Gauges, type Motes, type Sheet } from './sheet'
import type { Spell } from './spell'
import { POOLS, type PoolName } from './words'

export interface Cost {
  motes: number
  willpower: number
}

export function totalMotes({ personal, peripheral }: Motes): number {
  return personal + peripheral
}

export function motesOf(sheet: Sheet): Pool {
  return { current: totalMotes(sheet.now), max: totalMotes(sheet), unit: 'motes' }
}

export function committedWords(motes: Motes): string {
  return `${count(totalMotes(motes), 'mote')} committed`
}

/** Motes that are spent and not committed. */
export function recoverableMotes(sheet: Sheet): number {
  return totalMotes(sheet) - totalMotes(committedIn(sheet)) - totalMotes(sheet.now)
}

export function priceOf(
  { world, sheet, lasting }: Bearer<Pick<Sheet, 'anima'>>,
  { circle, motes }: Spell,
  adjustment = 0,
): Sum {
  const eased = rulesOf(world).noMoonAnima
    ? Math.min(sheet.anima, Math.floor((motes * numbersOf(world).anima.most) / 100))
    : 0
  const { total, terms } = atLeast(0, [
    rule(`${capital(circle)} spell`, motes, 'circles'),
    ruling('No Moon anima', -eased, 'anima'),
    ...lasting(['price', 'cost', 'motes'], false).flat,
  ])
  return sum([...terms, override(Math.max(adjustment, -total))])
}

export const drawing = { from: z.enum(POOLS).default('personal').describe('The pool drawn on first') }
export const paying = { ...drawing, overdraw }

/** What the first pool lacks comes from the other. An overdraft falls on the personal pool, which refills first. */
export function splitPayment({ now }: Sheet, motes: number, from: PoolName): Motes {
  const wanted = from === 'peripheral' ? motes : Math.max(0, motes - Math.max(0, now.personal))
  const peripheral = Math.min(wanted, Math.max(0, now.peripheral))
  return { personal: motes - peripheral, peripheral }
}

/** "has 12 motes, and this costs 15", or empty if they can pay. */
export function shortfallOf({ now }: Pick<Sheet, 'now'>, { motes, willpower }: Cost): string {
  const lacks = present(
    motes > Math.max(0, totalMotes(now)) && `${numeral(totalMotes(now))} of the ${count(motes, 'mote')}`,
    willpower > Math.max(0, now.willpower) && `${numeral(now.willpower)} of the ${willpower} Willpower`,
  )
  return lacks.length > 0 ? `has ${listed(lacks)} that this costs` : ''
}

export function pay(tx: Transaction, exalt: Exalt, cost: Cost, terms: { from: PoolName; overdraw: boolean }): Motes {
  const { name, sheet } = exalt
  const shortfall = shortfallOf(sheet, cost)
  if (shortfall) overdraft(tx, terms.overdraw, `${name} ${shortfall}.`, 'Spend less')
  const drawn = splitPayment(sheet, cost.motes, terms.from)
  for (const pool of POOLS) sheet.now[pool] -= drawn[pool]
  sheet.now.willpower -= cost.willpower
  return drawn
}

/** Subtracts an amount from each gauge. A negative amount adds, up to the gauge's ceiling. */
export function deduct(sheet: Sheet, amounts: Gauges): void {
  for (const gauge of GAUGES) sheet.now[gauge] = Math.min(sheet.now[gauge] - amounts[gauge], ceilingOf(sheet, gauge))
}

/** Adds an amount to each gauge, up to its ceiling. Returns what was really added. */
export function restoreGauges(sheet: Sheet, amounts: Gauges): Gauges {
  const back = { ...amounts }
  for (const gauge of GAUGES) {
    back[gauge] = Math.min(amounts[gauge], ceilingOf(sheet, gauge) - sheet.now[gauge])
    sheet.now[gauge] += back[gauge]
  }
  return back
}

/** Regains motes, personal first, leaving room for committed ones. Returns how many were regained. */
export function refill(sheet: Sheet, motes: number): number {
  let left = motes
  for (const pool of POOLS) {
    const back = Math.min(left, ceilingOf(sheet, pool) - sheet.now[pool])
    sheet.now[pool] += back
    left -= back
  }
  if (recoverableMotes(sheet) === 0) sheet.breath = 0
  return motes - left
}

const SHIFTS_KEPT = 20

/**
 * Applies an effect's gain or loss of motes, down to zero. It records which pools moved, so that a strike or a lift can
 * reverse that exactly.
 */
export function movePool({ history }: Transaction, { sheet }: Exalt, by: number, cause: number): number {
  const entry = history.entry(cause)
  const undoing = entry?.fact.type === 'pool'
  const shifts = sheet.shifts ?? []
  const struck = undoing ? shifts.find((shift) => shift.cause === cause) : undefined
  const last = struck ?? shifts.findLast((shift) => undoing && shift.cause === entry.cause)
  const sign = Math.sign(by)
  const moved = { personal: 0, peripheral: 0 }
  const move = (pool: PoolName, most: number): void => {
    const room = by > 0 ? ceilingOf(sheet, pool) - sheet.now[pool] : sheet.now[pool]
    const step = sign * Math.max(0, Math.min(most, room, Math.abs(by - totalMotes(moved))))
    sheet.now[pool] += step
    moved[pool] += step
  }
  for (const pool of POOLS) move(pool, -sign * (last?.[pool] ?? 0))
  for (const pool of POOLS) move(pool, Infinity)
  if (struck) sheet.shifts = shifts.filter((shift) => shift !== struck)
  else if (totalMotes(moved) !== 0)
    sheet.shifts = [...(undoing ? shifts : shifts.slice(-SHIFTS_KEPT)), { cause, ...moved }]
  if (sheet.shifts?.length === 0) delete sheet.shifts
  return totalMotes(moved)
}
