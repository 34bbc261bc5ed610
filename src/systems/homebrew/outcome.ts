// The roll and its outcome. The odds come from running `outcomeOf` on every possible result, so they always agree with
// play.
import { oddsOfSum } from '../../core/dice/added-dice'
import { checkFaces, keeping, keptTotal, readTyped, rollFaces, type Roller } from '../../core/dice/dice'
import { keptOdds, oddsOver } from '../../core/dice/odds'
import { totalOf } from '../../core/dice/sum'
import type { TypedDice } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { GameDocument, Outcome } from './document'
import { extendScope, holds } from './evaluate'
import type { Rolled } from './facts'
import { namesIn, readFormula } from './formula'
import type { Quote, RollSpec } from './quote'

type Result = Pick<Rolled, 'natural' | 'ones' | 'total'>

export function rollFor(
  roller: Roller,
  { count, sides, keep, best, hit, bonus, target }: RollSpec,
  typed: TypedDice | undefined,
): Rolled {
  const bare = { dice: [], pool: hit !== null, ones: null, bonus, target }
  const given = typed === undefined ? { numbers: rollFaces(roller, count, sides) } : readTyped(typed)
  if ('total' in given) return { ...bare, natural: null, total: given.total }
  const [only = 0] = given.numbers
  if (given.numbers.length === 1 && count > 1) {
    const [least, most, what] = hit === null ? [keep, keep * sides, 'add up to'] : [0, count, 'have successes from']
    if (!Number.isInteger(only) || only < least || only > most)
      refuse('dice', `"dice" is ${only}, but ${keep}d${sides} ${what} ${least} to ${most}.`)
    return { ...bare, natural: only, total: only + bonus.total }
  }
  const faces = checkFaces(given.numbers, count, sides)
  const dice =
    hit === null ? keeping(faces, sides, { keep, best }) : faces.map((face) => ({ face, sides, dropped: face < hit }))
  const natural = hit === null ? keptTotal(dice) : dice.filter(({ dropped }) => !dropped).length
  return { ...bare, dice, natural, ones: faces.filter((face) => face === 1).length, total: natural + bonus.total }
}

const NOTHING_MORE = { when: '', refund: false, spends: [], table: '', mark: false, lostUntil: '', effect: '' }
const WORKS: Outcome = { ...NOTHING_MORE, name: '', works: true }
const FAILS: Outcome = { ...NOTHING_MORE, name: '', works: false }

/** The first of the game's outcomes whose condition holds. If none does, the cast works if it reached its target. */
export function outcomeOf({ outcomes }: GameDocument, { scope, roll }: Quote, result: Result | null): Outcome {
  const target = roll?.target.total ?? NaN
  const total = result?.total ?? NaN
  const rolled = extendScope(scope, {
    total: ['Total', total],
    target: ['Target', target],
    margin: ['Margin', total - target],
    natural: ['Natural', result?.natural ?? NaN],
    ones: ['Ones', result?.ones ?? NaN],
  })
  // With no roll, an outcome whose condition mentions the dice never applies, even a negated one.
  const applies = ({ when }: Outcome): boolean =>
    (result !== null || namesIn(readFormula(when)).every((name) => scope(name))) && holds(when, rolled)
  return outcomes.find(applies) ?? (total < target ? FAILS : WORKS)
}

type Distribution = (Pick<Result, 'ones'> & { natural: number; chance: number })[]

const CACHE_SIZE = 500
const cache = new Map<string, Distribution>()
/** Packs two counts into one number: successes + ones × ONES_PLACE. No pool has this many dice. */
const ONES_PLACE = 1_000

function distributionOf({ count, sides, keep, best, hit }: RollSpec, withOnes: boolean): Distribution {
  const key = [count, sides, keep, best, hit, withOnes].join()
  const work = (): Distribution => {
    if (hit === null)
      return [...keptOdds(count, sides, { keep, best })].map(([natural, chance]) => ({ natural, ones: null, chance }))
    const counts = oddsOver<number>(
      count,
      sides,
      0,
      (held, face) => held + Number(face >= hit) + (withOnes && face === 1 ? ONES_PLACE : 0),
    )
    return [...counts].map(([held, chance]) => ({
      natural: held % ONES_PLACE,
      ones: Math.floor(held / ONES_PLACE),
      chance,
    }))
  }
  if (cache.size > CACHE_SIZE) cache.clear()
  const found = cache.get(key) ?? work()
  cache.set(key, found)
  return found
}

export interface Chance {
  outcome: Outcome
  chance: number
}

/** Each outcome that can follow, in the game's order. */
export function chancesOf(game: GameDocument, quote: Quote): Chance[] {
  const { roll } = quote
  if (!roll) return [{ outcome: outcomeOf(game, quote, null), chance: 1 }]
  const chances = new Map([...game.outcomes, WORKS, FAILS].map((outcome) => [outcome, 0]))
  const withOnes = game.outcomes.some(({ when }) => namesIn(readFormula(when)).includes('ones'))
  for (const [bonus, also] of oddsOfSum(roll.bonus))
    for (const { natural, ones, chance } of distributionOf(roll, withOnes)) {
      const outcome = outcomeOf(game, quote, { natural, ones, total: natural + bonus })
      chances.set(outcome, (chances.get(outcome) ?? 0) + chance * also)
    }
  return [...chances].flatMap(([outcome, chance]) => (chance > 0 ? { outcome, chance } : []))
}

export function chanceThat(chances: Chance[], test: (outcome: Outcome) => unknown): number {
  return Math.min(1, totalOf(chances.map(({ outcome, chance }) => (test(outcome) ? chance : 0))))
}

/** Null where nothing is rolled. */
export function chanceToWork({ roll }: Quote, chances: Chance[]): number | null {
  return roll && chanceThat(chances, ({ works }) => works)
}
