import { checkFaces, readTyped, rollFaces } from '../../core/dice/dice'
import { chanceOf, oddsOver } from '../../core/dice/odds'
import { atLeast, override, rule, sum, totalOf, type Sum, type Term } from '../../core/dice/sum'
import type { Bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { warn, type Transaction } from '../../core/game/game'
import type { OpenWorld } from '../../core/game/seat'
import { refuse } from '../../core/refusal'
import { capital } from '../../core/words'
import type { Roll } from './facts'
import { numbersOf, type ExaltedNumbers } from './house-numbers'
import type { Sheet } from './sheet'
import { diceCount } from './words'

export type Result = Pick<Roll, 'successes' | 'botch'>

export const bonus = field.whole(-50, 50).default(0).describe('Dice added by stunts and Charms, or lost to wounds')
export const dice = field.typedDice.optional().describe('Every face, a number of successes, or "botch"')

const MOST_DICE = 100

type Trait = 'wits' | 'intelligence' | 'occult' | 'lore' | 'awareness'

export type Traits = Pick<Sheet, Trait>

/** What an effect may call each pool, as in “−1 die to research”. */
const CALLED = {
  ticks: ['join battle', 'initiative'],
  distraction: ['distraction', 'concentration', 'shaping', 'casting'],
  invention: ['research', 'invention'],
  damage: ['damage'],
}
type Purpose = keyof typeof CALLED

/** With what lies on them. Every roll here is a pool, so a plain number counts as dice. */
export function poolFor({ lasting }: Bearer<unknown>, purpose: Purpose, terms: Term[], added = 0): Sum {
  const { dice: more, flat } = lasting(CALLED[purpose], purpose !== 'damage')
  const all = [...terms, ...more, ...flat, override(added, 'Bonus')]
  return atLeast(0, [...all, rule('Maximum', Math.min(0, MOST_DICE - sum(all).total))])
}

export function poolOf(who: Bearer<Traits>, traits: [Trait, Trait], purpose: Purpose, added = 0): Sum {
  const terms = traits.map((trait) => rule(capital(trait), who.sheet[trait], purpose))
  return poolFor(who, purpose, terms, added)
}

/** Wounds are an external penalty: they take successes away afterward, and cannot cause a botch. */
export function successesToHold({ distraction }: ExaltedNumbers, lost: number): number {
  return distraction.needs + distraction.perLevel * lost
}

/** Gives the successes that a face is worth. */
function scoring(world: OpenWorld, damage: boolean): (face: number) => number {
  const { success, double } = numbersOf(world).dice
  return (face) => (face < success ? 0 : face >= double && !damage ? 2 : 1)
}

/** One number is a count of successes, unless the pool is a single die. On damage a 10 counts once. */
export function rollPool(
  tx: Transaction,
  pool: Sum,
  typed: field.TypedDice | undefined,
  damage = false,
  name = 'dice',
): Roll {
  const worth = scoring(tx, damage)
  const fromFaces = (faces: number[]): Roll => {
    const successes = totalOf(faces.map(worth))
    return { pool, faces, successes, botch: !damage && successes === 0 && faces.includes(1) }
  }
  if (typed === undefined) return fromFaces(rollFaces(tx.roll, pool.total, 10))
  if (typeof typed === 'string' && /^b(o(t(ch?)?)?)?$/i.test(typed.trim()))
    return { pool, faces: [], successes: 0, botch: !damage }

  const given = readTyped(typed, name)
  if ('numbers' in given && (given.numbers.length !== 1 || pool.total === 1)) {
    // Most ten-sided dice print their 10 as a 0. Alone, a 0 can only mean no successes.
    const faces = given.numbers.length > 1 ? given.numbers.map((face) => face || 10) : given.numbers
    if (faces[0] !== 0) return fromFaces(checkFaces(faces, pool.total, 10, name))
  }
  const successes = 'total' in given ? given.total : totalOf(given.numbers)
  if (!Number.isInteger(successes) || successes < 0 || successes > 999)
    refuse('dice', `"${name}" must be every face, or a whole number of successes from 0 to 999.`)
  if (successes > pool.total * worth(10)) {
    const excess = `${successes} successes are more than ${diceCount(pool.total)} can show`
    // Most likely faces with no spaces between them. A finished total is plainly meant.
    if (!('total' in given))
      refuse('dice', `${excess}. Put spaces between faces, or type =${successes} if Charms add them.`)
    warn(tx, `${excess}.`)
  }
  return { pool, faces: [], successes, botch: false }
}

/** Gives the exact chance that something follows from a roll of so many dice. */
export function oddsOn(
  world: OpenWorld,
  pool: number,
  damage = false,
): (follows: (result: Result) => boolean | number) => number {
  const worth = scoring(world, damage)
  // A state is twice the successes, plus one once a 1 has shown.
  const odds = oddsOver<number>(pool, 10, 0, (state, face) => (state + 2 * worth(face)) | Number(face === 1))
  return (follows) => chanceOf(odds, (state) => follows({ successes: state >> 1, botch: !damage && state === 1 }))
}
