// One handful of like dice, summed or counted for successes, with its exact odds.
import type { TypedDice } from '../fields'
import { refuse } from '../refusal'
import { checkFaces, keeping, keptTotal, readTyped, rollFaces, type Die, type Keep, type Roller } from './dice'
import { keptOdds, oddsOver } from './odds'
import { totalOf } from './sum'

export interface Throw extends Keep {
  count: number
  sides: number
  /** In a pool, the lowest face that is a success. Null where the dice are summed. */
  hit: number | null
  /** In a pool, the lowest face that is two. */
  double?: number
}

export interface Thrown {
  /** Empty where the GM gave a sum or a total. In a pool, those that are no success are dropped. */
  dice: Die[]
  /** What the dice came to, or a pool's successes. Null for a finished total. */
  natural: number | null
  /** Null unless each face was given. */
  ones: number | null
  total: number
}

const successesOn = ({ hit, double = Infinity }: Throw, face: number): number =>
  face < (hit ?? 0) ? 0 : face < double ? 1 : 2

/** Real dice are every face, their sum or successes, or a finished total. Left out, they are rolled. */
export function throwDice(roller: Roller, spec: Throw, bonus: number, typed?: TypedDice, field = 'dice'): Thrown {
  const { count, sides, keep, hit } = spec
  const given = typed === undefined ? { numbers: rollFaces(roller, count, sides) } : readTyped(typed, field)
  if ('total' in given) return { dice: [], natural: null, ones: null, total: given.total }
  const [only = 0] = given.numbers
  if (given.numbers.length === 1 && count > 1) {
    const [least, most, what] =
      hit === null ? [keep, keep * sides, 'add up to'] : [0, count * successesOn(spec, sides), 'have successes from']
    if (!Number.isInteger(only) || only < least || only > most)
      refuse(
        'dice',
        `"${field}" is ${only}, but ${keep}d${sides} ${what} ${least} to ${most}. For a finished total, type =${only}.`,
      )
    return { dice: [], natural: only, ones: null, total: only + bonus }
  }
  // Ten-sided dice print their 10 as 0, and percentile dice their 100 as 00.
  const printed = given.numbers.map((face) => (face === 0 && [10, 100].includes(sides) ? sides : face))
  const faces = checkFaces(printed, count, sides, field)
  const dice = hit === null ? keeping(faces, sides, spec) : faces.map((face) => ({ face, sides, dropped: face < hit }))
  const natural = hit === null ? keptTotal(dice) : totalOf(faces.map((face) => successesOn(spec, face)))
  return { dice, natural, ones: faces.filter((face) => face === 1).length, total: natural + bonus }
}

export type Distribution = { natural: number; ones: number | null; chance: number }[]

const CACHE_SIZE = 500
const cache = new Map<string, Distribution>()

/** Packs two counts into one number: successes + ones × ONES_PLACE. No pool has this many dice. */
const ONES_PLACE = 1_000

function poolOdds(spec: Throw, withOnes: boolean): Distribution {
  const add = (held: number, face: number): number =>
    held + successesOn(spec, face) + (withOnes && face === 1 ? ONES_PLACE : 0)
  return [...oddsOver(spec.count, spec.sides, 0, add)].map(([held, chance]) => ({
    natural: held % ONES_PLACE,
    ones: Math.floor(held / ONES_PLACE),
    chance,
  }))
}

/** The chance of each result. Counting a pool's ones as well costs more, so it is done only `withOnes`. */
export function distributionOf(spec: Throw, withOnes = false): Distribution {
  const { count, sides, keep, best, hit, double } = spec
  const key = [count, sides, keep, best, hit, double, withOnes].join()
  if (cache.size > CACHE_SIZE) cache.clear()
  const found =
    cache.get(key) ??
    (hit === null
      ? [...keptOdds(count, sides, spec)].map(([natural, chance]) => ({ natural, ones: null, chance }))
      : poolOdds(spec, withOnes))
  cache.set(key, found)
  return found
}
