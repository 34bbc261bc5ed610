import * as z from 'zod'
import { atLeast, override, rule, ruling, sum, type Sum } from '../../core/dice/sum'
import type { Bearer } from '../../core/effects/modifiers'
import type { Transaction, World } from '../../core/game/game'
import { overdraft, overdraw } from '../../core/gauges/overdraft'
import type { Pool } from '../../core/journal/entry'
import { HOUR } from '../../core/time/minutes'
import { capital, count, listed, numeral, present } from '../../core/words'
import { numbersOf } from './house-numbers'
import { rulesOf } from './kit'
import { ceilingOf, committedIn, GAUGES, type Exalt, type Gauges, type Motes, type Sheet } from './sheet'
import type { Spell } from './spell'
import { POOLS, type PoolName } from './words'

export interface Cost {
  motes: number
  willpower: number
}

export function allOf({ personal, peripheral }: Motes): number {
  return personal + peripheral
}

export function motesOf(sheet: Sheet): Pool {
  return { current: allOf(sheet.now), max: allOf(sheet), unit: 'motes' }
}

export function committedWords(motes: Motes): string {
  return `${count(allOf(motes), 'mote')} committed`
}

/** Motes that are spent and free to return. */
export function missingFrom(sheet: Sheet): number {
  return allOf(sheet) - allOf(committedIn(sheet)) - allOf(sheet.now)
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
export function drawOf({ now }: Sheet, motes: number, from: PoolName): Motes {
  const wanted = from === 'peripheral' ? motes : Math.max(0, motes - Math.max(0, now.personal))
  const peripheral = Math.min(wanted, Math.max(0, now.peripheral))
  return { personal: motes - peripheral, peripheral }
}

/** "has 12 motes, and this costs 15", or empty if they can pay. */
export function shortfallOf({ now }: Pick<Sheet, 'now'>, { motes, willpower }: Cost): string {
  const lacks = present(
    motes > Math.max(0, allOf(now)) && `${numeral(allOf(now))} of the ${count(motes, 'mote')}`,
    willpower > Math.max(0, now.willpower) && `${numeral(now.willpower)} of the ${willpower} Willpower`,
  )
  return lacks.length > 0 ? `has ${listed(lacks)} that this costs` : ''
}

export function pay(tx: Transaction, exalt: Exalt, cost: Cost, terms: { from: PoolName; overdraw: boolean }): Motes {
  const { name, sheet } = exalt
  const shortfall = shortfallOf(sheet, cost)
  if (shortfall) overdraft(tx, terms.overdraw, `${name} ${shortfall}.`, 'Spend less')
  const drawn = drawOf(sheet, cost.motes, terms.from)
  for (const pool of POOLS) sheet.now[pool] -= drawn[pool]
  sheet.now.willpower -= cost.willpower
  return drawn
}

/** Takes a correction off each gauge, or where it is less than nothing, gives back as much as there is room for. */
export function takeAway(sheet: Sheet, amounts: Gauges): void {
  for (const gauge of GAUGES) sheet.now[gauge] = Math.min(sheet.now[gauge] - amounts[gauge], ceilingOf(sheet, gauge))
}

/** Gives how much there was room for. */
export function giveBack(sheet: Sheet, amounts: Gauges): Gauges {
  const back = { ...amounts }
  for (const gauge of GAUGES) {
    back[gauge] = Math.min(amounts[gauge], ceilingOf(sheet, gauge) - sheet.now[gauge])
    sheet.now[gauge] += back[gauge]
  }
  return back
}

/** Personal first, and never into the room that committed motes keep. Gives how many came back. */
export function refill(sheet: Sheet, motes: number): number {
  let left = motes
  for (const pool of POOLS) {
    const back = Math.min(left, ceilingOf(sheet, pool) - sheet.now[pool])
    sheet.now[pool] += back
    left -= back
  }
  if (missingFrom(sheet) === 0) sheet.breath = 0
  return motes - left
}

const SHIFTS_KEPT = 20

/** An effect gives or takes motes, never below none. Striking it, or lifting that, moves the same pools back. */
export function movePool({ history }: Transaction, { sheet }: Exalt, by: number, cause: number): number {
  const told = history.entry(cause)
  const undoing = told?.fact.type === 'pool'
  const shifts = sheet.shifts ?? []
  const struck = undoing ? shifts.find((shift) => shift.cause === cause) : undefined
  const last = struck ?? shifts.findLast((shift) => undoing && shift.cause === told.cause)
  const sign = Math.sign(by)
  const moved = { personal: 0, peripheral: 0 }
  const move = (pool: PoolName, most: number): void => {
    const room = by > 0 ? ceilingOf(sheet, pool) - sheet.now[pool] : sheet.now[pool]
    const step = sign * Math.max(0, Math.min(most, room, Math.abs(by - allOf(moved))))
    sheet.now[pool] += step
    moved[pool] += step
  }
  for (const pool of POOLS) move(pool, -sign * (last?.[pool] ?? 0))
  for (const pool of POOLS) move(pool, Infinity)
  if (struck) sheet.shifts = shifts.filter((shift) => shift !== struck)
  else if (allOf(moved) !== 0) sheet.shifts = [...(undoing ? shifts : shifts.slice(-SHIFTS_KEPT)), { cause, ...moved }]
  if (sheet.shifts?.length === 0) delete sheet.shifts
  return allOf(moved)
}

export function hourlyRate(world: World, { pace }: Sheet): number {
  const { easeRate, restRate } = rulesOf(world)
  return { active: numbersOf(world).recovery.active, ease: easeRate, rest: restRate }[pace]
}

export function recover(world: World, sheet: Sheet, minutes: number): void {
  const breathed = sheet.breath + hourlyRate(world, sheet) * minutes
  sheet.breath = breathed % HOUR
  refill(sheet, Math.floor(breathed / HOUR))
}

/** For the motes that are free to return now. */
export function minutesToRefill(world: World, sheet: Sheet): number {
  const [rate, missing] = [hourlyRate(world, sheet), missingFrom(sheet)]
  return rate && missing && Math.ceil((missing * HOUR - sheet.breath) / rate)
}
