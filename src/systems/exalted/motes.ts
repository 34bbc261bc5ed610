import * as z from 'zod'
import { atLeast, override, rule, ruling, sum, type Sum } from '../../core/dice/sum'
import type { Bearer } from '../../core/effects/modifiers'
import type { Gauge, Transaction, World } from '../../core/game/game'
import { post } from '../../core/gauges/ledger'
import { regain, spend, type Line } from '../../core/gauges/line'
import { overdraft, overdraw } from '../../core/gauges/overdraft'
import type { Pool } from '../../core/journal/entry'
import { capital, count, listed, numeral, present } from '../../core/words'
import { rulesOf } from './kit'
import { numbersOf } from './settings'
import { ceilingOf, committedIn, GAUGES, type Exalt, type Motes, type Sheet } from './sheet'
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
    ...lasting(['price', 'costs', 'motes'], false).flat,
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

/**
 * Committed motes are not spent: they only lower the most that a pool can hold. So they have no line in the ledger until
 * the spell lets them go, and from then on they can return.
 */
export function gauges(_: World, sheet: Sheet): Gauge[] {
  return GAUGES.map((key) => {
    const [max, inPool] = [ceilingOf(sheet, key), key !== 'willpower']
    return {
      key,
      name: inPool ? '' : 'Willpower',
      inPool,
      max,
      spent: max - sheet.now[key],
      set: (spent) => (sheet.now[key] = max - spent),
    }
  })
}

const spending = (exalt: string, motes: Motes): Line[] => POOLS.map((pool) => spend(exalt, pool, motes[pool]))

/** With `committing`, the caller must put the motes that it gives into the sheet's shaping. */
export function pay(
  tx: Transaction,
  exalt: Exalt,
  cost: Cost,
  terms: { from: PoolName; overdraw: boolean },
  committing = false,
): Motes {
  const { id, name, sheet } = exalt
  const shortfall = shortfallOf(sheet, cost)
  if (shortfall) overdraft(tx, terms.overdraw, `${name} ${shortfall}.`, 'Spend less')
  const drawn = splitPayment(sheet, cost.motes, terms.from)
  if (committing) for (const pool of POOLS) sheet.now[pool] -= drawn[pool]
  else post(tx, ...spending(id, drawn))
  post(tx, spend(id, 'willpower', cost.willpower))
  return drawn
}

/** Motes that have just been taken out of a shaping or a commitment count as spent from here on. */
export function release(tx: Transaction, { id, sheet }: Pick<Exalt, 'id' | 'sheet'>, motes: Motes): void {
  for (const pool of POOLS) sheet.now[pool] += motes[pool]
  post(tx, ...spending(id, motes))
}

/** Regains motes, personal first, and gives how many there was room for. What `stands` was brought by time. */
export function refill(tx: Transaction, { id, sheet }: Exalt, motes: number, stands?: true): number {
  const back = motes > 0 ? post(tx, { ...regain(id, [...POOLS], motes), stands }) : 0
  if (recoverableMotes(sheet) === 0) sheet.breath = 0
  return back
}

/** An effect takes personal motes first, and never more than there are. */
export function poolLine({ id, sheet }: Exalt, by: number): Line {
  if (by >= 0) return regain(id, [...POOLS], by)
  return { ...spend(id, [...POOLS], -by), limits: POOLS.map((pool) => ceilingOf(sheet, pool)) }
}
