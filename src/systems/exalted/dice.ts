import { checkFaces, readTyped, rollFaces } from '../../core/dice/dice'
import * as field from '../../core/fields'
import { chanceOf, oddsOver } from '../../core/dice/odds'
import { refuse } from '../../core/refusal'
import { atLeast, override, rule, totalOf, type Sum } from '../../core/dice/sum'
import { warn, type Turn } from '../../core/game/game'
import { capital } from '../../core/words'
import type { Roll } from './facts'
import type { Sheet } from './sheet'
import { diceCount } from './words'

export type Result = Pick<Roll, 'successes' | 'botch'>

export const bonus = field.whole(-50, 50).default(0).describe('Dice added by stunts and Charms, or lost to wounds')
export const dice = field.typedDice.optional().describe('Every face, a number of successes, or "botch"')

type Trait = 'wits' | 'intelligence' | 'occult' | 'lore' | 'awareness'

export type Traits = Pick<Sheet, Trait>

export function poolOf(sheet: Traits, traits: [Trait, Trait], article: string, added = 0): Sum {
  return atLeast(0, [...traits.map((trait) => rule(capital(trait), sheet[trait], article)), override(added, 'Bonus')])
}

/** Wounds are an external penalty: they take successes away afterward, and cannot cause a botch. */
export function successesToHold(lost: number): number {
  return 1 + lost
}

function worth(face: number, damage: boolean): number {
  return face === 10 && !damage ? 2 : Number(face >= 7)
}

function fromFaces(pool: Sum, faces: number[], damage: boolean): Roll {
  const successes = totalOf(faces.map((face) => worth(face, damage)))
  return { pool, faces, successes, botch: !damage && successes === 0 && faces.includes(1) }
}

/** One number is a count of successes, unless the pool is a single die. On damage a 10 counts once. */
export function rollPool(turn: Turn, pool: Sum, typed: field.TypedDice | undefined, damage = false): Roll {
  if (typed === undefined) return fromFaces(pool, rollFaces(turn.roll, pool.total, 10), damage)
  if (typeof typed === 'string' && /^b(o(t(ch?)?)?)?$/i.test(typed.trim()))
    return { pool, faces: [], successes: 0, botch: !damage }

  const given = readTyped(typed)
  if ('numbers' in given && (given.numbers.length !== 1 || pool.total === 1)) {
    // Most ten-sided dice print their 10 as a 0. Alone, a 0 can only mean no successes.
    const faces = given.numbers.length > 1 ? given.numbers.map((face) => face || 10) : given.numbers
    if (faces[0] !== 0) return fromFaces(pool, checkFaces(faces, pool.total, 10), damage)
  }
  const successes = 'total' in given ? given.total : totalOf(given.numbers)
  if (!Number.isInteger(successes) || successes < 0 || successes > 999)
    refuse('dice', '"dice" must be every face, or a whole number of successes from 0 to 999.')
  if (successes > pool.total * worth(10, damage)) {
    const excess = `${successes} successes are more than ${diceCount(pool.total)} can show`
    // Most likely faces with no spaces between them. A finished total is plainly meant.
    if (!('total' in given))
      refuse('dice', `${excess}. Put spaces between faces, or type =${successes} if Charms add them.`)
    warn(turn, `${excess}.`)
  }
  return { pool, faces: [], successes, botch: false }
}

/** Gives the exact chance that something follows from a roll of so many dice. */
export function oddsOn(pool: number, damage = false): (follows: (result: Result) => boolean | number) => number {
  // A state is twice the successes, plus one once a 1 has shown.
  const odds = oddsOver<number>(pool, 10, 0, (state, face) => (state + 2 * worth(face, damage)) | Number(face === 1))
  return (follows) => chanceOf(odds, (state) => follows({ successes: state >> 1, botch: !damage && state === 1 }))
}
