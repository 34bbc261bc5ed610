import { oddsOfSum } from '../../core/dice/added-dice'
import { chanceOf } from '../../core/dice/odds'
import { totalOf, type Sum } from '../../core/dice/sum'
import type { OpenWorld } from '../../core/game/seat'
import { present } from '../../core/words'
import type { Levels, Plan } from './facts'
import { rulesOf } from './kit'
import { castingTime, ruleWarnings } from './plan'
import { resultOf } from './result'
import { rangeWords, useWords } from './result-words'
import { D100, hits, levelChance, poolCanSave, verdictOf, works } from './rolls'
import { numbersOf, type MageNumbers } from './settings'
import { LEVELS, type Level, type Use, type Verdict } from './words'

interface UseTerms {
  use: Use
  skill: Sum
  /** Each result level's chance, and its effect if the other uses succeed. */
  levels: { level: Level; chance: number; words: string }[]
}

/** A plan's price and exact odds. */
export interface Terms {
  spell: string
  price: Sum
  chance: Sum
  /** The cast roll. The four add up to 1; `saved` is a miss that the Spell Pool could cover. */
  odds: { hit: number; saved: number; miss: number; backfire: number }
  uses: UseTerms[]
  /**
   * Over all the rolls, without the Spell Pool: the chance that every use at least partly works, and the chance of a
   * backfire.
   */
  overall: { works: number; backfires: number }
  /** How long Increase Range makes it take. */
  takes: string | null
  bent: string[]
  notes: string[]
}

function useTerms(numbers: MageNumbers, plan: Plan, decided: Levels, degradation: number | undefined): UseTerms[] {
  const allSucceed: Levels = Object.fromEntries(plan.uses.map(({ use }) => [use, 'success']))
  return plan.uses.map(({ use, skill }) => ({
    use,
    skill,
    levels: LEVELS.map((level) => ({
      level,
      chance: decided[use]
        ? Number(decided[use] === level)
        : chanceOf(oddsOfSum(skill), (total) => levelChance(numbers, total, level)),
      words: useWords(use, level, resultOf(numbers, plan, { ...allSucceed, [use]: level }, degradation)),
    })),
  }))
}

/** `pool` is what is left of the Spell Pool. */
export function termsOf(world: OpenWorld, pool: number, plan: Plan, decided: Levels, degradation?: number): Terms {
  const [rules, numbers] = [rulesOf(world), numbersOf(world)]
  const chanceThat = (test: (verdict: Verdict, saved: boolean) => boolean): number =>
    chanceOf(oddsOfSum(plan.chance), (total) => {
      const rolled = { ...plan, chance: { total: Math.max(0, total), terms: [] } }
      return chanceOf(D100, (die) => test(verdictOf(rolled, die, rules), poolCanSave(rolled, die, rules, pool)))
    })
  const odds = {
    hit: chanceThat(hits),
    saved: chanceThat((_, saved) => saved),
    miss: chanceThat((verdict, saved) => verdict === 'miss' && !saved),
    backfire: chanceThat((verdict) => verdict === 'backfire'),
  }
  const uses = useTerms(numbers, plan, decided, degradation)
  const every = (holds: (level: Level) => boolean): number =>
    uses.reduce((all, { levels }) => all * totalOf(levels.map(({ level, chance }) => (holds(level) ? chance : 0))), 1)
  const { arc } = resultOf(numbers, plan, plan.split > 1 ? { split: 'success' } : {})
  return {
    spell: plan.spell.name,
    price: plan.price,
    chance: plan.chance,
    odds,
    uses,
    overall: {
      works: odds.hit * every(works),
      backfires: odds.backfire + odds.hit * (1 - every((level) => level !== 'blunder')),
    },
    takes: plan.increaseRange > 1 ? castingTime(plan) : null,
    bent: ruleWarnings(plan),
    notes: present(
      rangeWords(plan.spell.range, plan),
      arc !== null && `Targets within ${arc}°`,
      plan.triad > 1 && plan.spell.ritual && 'Only a grievous ritual can invest it in an item',
      plan.spell.ritual && 'No Spell Pool for a ritual',
    ),
  }
}
