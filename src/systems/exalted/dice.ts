import * as z from 'zod'
import { oddsOfSum, rollSum } from '../../core/dice/added-dice'
import { checkFaces, readTyped, rollFaces } from '../../core/dice/dice'
import { chanceOf, oddsOver, type Odds } from '../../core/dice/odds'
import { atLeast, isUnrolled, override, rule, sum, totalOf, type Sum, type Term } from '../../core/dice/sum'
import type { Bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { command, query } from '../../core/game/action'
import { warn, type Transaction } from '../../core/game/game'
import type { OpenWorld } from '../../core/game/seat'
import { refuse } from '../../core/refusal'
import { capital } from '../../core/words'
import type { Roll } from './facts'
import { record } from './kit'
import { numbersOf, type ExaltedNumbers } from './settings'
import type { Sheet } from './sheet'
import { diceCount } from './words'

export type Result = Pick<Roll, 'successes' | 'botch'>

export const bonus = field.whole(-50, 50).default(0).describe('Dice added by stunts and Charms, or lost to wounds')
export const dice = field.typedDice.optional().describe('Every face, a number of successes, or "botch"')

const MOST_DICE = 100

type Trait = 'wits' | 'intelligence' | 'occult' | 'lore' | 'awareness'

export type Traits = Pick<Sheet, Trait>

/** What an effect may call each pool, as in “−1 die to research”. */
const EFFECT_NAMES = {
  ticks: ['initiative'],
  distraction: ['concentration', 'shaping', 'casting'],
  invention: ['research'],
  damage: ['damage'],
} as const
type Purpose = keyof typeof EFFECT_NAMES

/** A dice pool with temporary modifiers added. Every Exalted roll is a pool, so a flat modifier counts as dice. */
export function modifiedPool({ lasting }: Bearer<unknown>, purpose: Purpose, terms: Term[], added = 0): Sum {
  const { dice: more, flat } = lasting(
    EFFECT_NAMES[purpose],
    purpose !== 'damage',
    terms.map(({ label }) => label),
  )
  return bounded([...terms, ...more, ...flat, override(added, 'Bonus')])
}

function bounded(terms: Term[]): Sum {
  return atLeast(0, [...terms, rule('Maximum', Math.min(0, MOST_DICE - sum(terms).total))])
}

export function traitPool(who: Bearer<Traits>, traits: [Trait, Trait], purpose: Purpose, added = 0): Sum {
  const terms = traits.map((trait) => rule(capital(trait), who.sheet[trait], purpose))
  return modifiedPool(who, purpose, terms, added)
}

/** Wounds are an external penalty: they take successes away afterward, and cannot cause a botch. */
export function successesToHold({ distraction }: ExaltedNumbers, lost: number): number {
  return distraction.needs + distraction.perLevel * lost
}

/** Returns a function from a face to the successes that it is worth. */
function faceScorer(world: OpenWorld, damage: boolean): (face: number) => number {
  const { success, double } = numbersOf(world).dice
  return (face) => (face < success ? 0 : face >= double && !damage ? 2 : 1)
}

/**
 * Rolls a pool, or reads typed dice. A single typed number is a count of successes, unless the pool is one die. On
 * damage a 10 counts once.
 */
export function rollPool(
  tx: Transaction,
  pool: Sum,
  typed: field.TypedDice | undefined,
  damage = false,
  name = 'dice',
): Roll {
  const worth = faceScorer(tx, damage)
  // Typed faces are for the pool as it is shown. Cresset rolls a modifier's dice, and throws or drops as many more.
  const fromFaces = (typedFaces: number[]): Roll => {
    const rolled = pool.terms.some(isUnrolled) ? bounded(rollSum(tx, pool).terms) : pool
    const more = rollFaces(tx.roll, Math.max(0, rolled.total - typedFaces.length), 10)
    const faces = [...typedFaces, ...more].slice(0, rolled.total)
    const successes = totalOf(faces.map(worth))
    return { pool: rolled, faces, successes, botch: !damage && successes === 0 && faces.includes(1) }
  }
  if (typed === undefined) return fromFaces([])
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
  if (successes > Math.max(...oddsOfSum(pool).keys()) * worth(10)) {
    const excess = `${successes} successes are more than ${diceCount(pool.total)} can show`
    // Probably faces typed without spaces, unless "=" marked it as a total.
    if (!('total' in given))
      refuse('dice', `${excess}. Put spaces between faces, or type =${successes} if Charms add them.`)
    warn(tx, `${excess}.`)
  }
  return { pool, faces: [], successes, botch: false }
}

/** Returns a function that gives the exact chance that a roll of `pool` passes a test. */
export function oddsOn(
  world: OpenWorld,
  pool: Sum,
  damage = false,
): (test: (result: Result) => boolean | number) => number {
  const worth = faceScorer(world, damage)
  // A state is twice the successes, plus one once a 1 has shown.
  const oddsFor = (dice: number): Odds =>
    oddsOver<number>(Math.min(dice, MOST_DICE), 10, 0, (state, face) => (state + 2 * worth(face)) | Number(face === 1))
  const sizes = new Map([...oddsOfSum(pool)].map(([dice, chance]) => [oddsFor(dice), chance]))
  return (test) =>
    chanceOf(sizes, (odds) => chanceOf(odds, (state) => test({ successes: state >> 1, botch: !damage && state === 1 })))
}

// Any other pool of ten-sided dice: an attack, or the damage of a spell.

const freeRollFields = {
  pool: field.whole(1, 100),
  difficulty: field.whole(1, 100).default(1),
  penalty: field.whole(0, 100).default(0).describe('External: successes taken away afterward'),
  damage: z.boolean().default(false).describe('A 10 counts once, and nothing botches'),
}

function meetsDifficulty(
  { successes }: Result,
  { difficulty, penalty }: { difficulty: number; penalty: number },
): boolean {
  return successes - penalty >= difficulty
}

export const freeRoll = command(
  'exalted.roll',
  'Roll a pool of dice',
  { ...freeRollFields, label: field.line.default(''), visibility: field.openOrSecret.default('gm'), dice },
  (tx, { pool, visibility, dice: typed, ...given }) => {
    const roll = rollPool(tx, sum([override(pool, 'Pool')]), typed, given.damage)
    const succeeded = meetsDifficulty(roll, given)
    record(tx, { kind: 'roll', visibility, fact: { type: 'roll', ...given, roll, succeeded } })
    const { successes, botch } = roll
    return { total: Math.max(0, successes - given.penalty), succeeded, successes, botch }
  },
)

export const freeOdds = query('exalted.odds', freeRollFields, (world, given) => {
  const chance = oddsOn(world, sum([override(given.pool)]), given.damage)
  return { succeeds: chance((result) => meetsDifficulty(result, given)), botch: chance(({ botch }) => botch) }
})
