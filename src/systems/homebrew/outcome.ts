// The roll and its outcome. The odds come from running `outcomeOf` on every possible result, so they always agree with
// play.
import { oddsOfSum } from '../../core/dice/added-dice'
import type { Roller } from '../../core/dice/dice'
import { totalOf } from '../../core/dice/sum'
import { distributionOf, throwDice } from '../../core/dice/throw'
import type { TypedDice } from '../../core/fields'
import type { GameDocument, Outcome } from './document'
import { extendScope, holds } from './evaluate'
import type { Rolled } from './facts'
import { namesIn, readFormula } from './formula'
import type { Quote, RollSpec } from './quote'

type Result = Pick<Rolled, 'natural' | 'ones' | 'total'>

export function rollFor(roller: Roller, spec: RollSpec, typed: TypedDice | undefined): Rolled {
  const { hit, bonus, target } = spec
  return { ...throwDice(roller, spec, bonus.total, typed), pool: hit !== null, bonus, target }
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
