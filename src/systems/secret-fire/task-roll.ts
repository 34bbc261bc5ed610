import * as z from 'zod'
import { checkFaces, keeping, keptTotal, readTyped, rollFaces, type Keep, type Roller } from '../../core/dice/dice'
import { keptOdds, type Odds } from '../../core/dice/odds'
import { storedDice } from '../../core/dice/stored'
import type { TypedDice } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { HouseRules } from './settings'

export const storedRoll = z.object({
  /** Empty where only a sum or a total was typed. */
  dice: storedDice,
  /** The two kept dice; null where only a finished total was typed. */
  natural: z.number().nullable(),
  total: z.number(),
})
export type TaskRoll = z.output<typeof storedRoll>

const keepTwo = (extra: number): Keep => ({ keep: 2, best: extra >= 0 })

const MOST_EXTRA = 12

/** Effects may pile up more dice than anyone would throw. */
export const clampExtraDice = (extra: number): number => Math.max(-MOST_EXTRA, Math.min(MOST_EXTRA, extra))

/** 2d6, with `extra` bonus dice (or penalty dice, below zero), plus a modifier. */
export function taskRoll(roll: Roller, extra: number, modifier: number, typed?: TypedDice, field = 'dice'): TaskRoll {
  const thrown = 2 + Math.abs(extra)
  const given = typed === undefined ? { numbers: rollFaces(roll, thrown, 6) } : readTyped(typed, field)
  if ('total' in given) return { dice: [], natural: null, total: given.total }
  const [first, ...rest] = given.numbers
  if (first !== undefined && rest.length === 0) {
    if (!Number.isInteger(first) || first < 2 || first > 12)
      refuse('dice', `"${field}" is ${first}, but two dice add up to 2 to 12. For a finished total, type =${first}.`)
    return { dice: [], natural: first, total: first + modifier }
  }
  const dice = keeping(checkFaces(given.numbers, thrown, 6, field), 6, keepTwo(extra))
  return { dice, natural: keptTotal(dice), total: keptTotal(dice) + modifier }
}

export function succeeds({ natural, total }: Omit<TaskRoll, 'dice'>, target: number, rules: HouseRules): boolean {
  return rules.naturals && (natural === 12 || natural === 2) ? natural === 12 : total >= target
}

const ODDS = new Map<number, Odds>()

/** The chance of each sum of the two kept dice. */
export function naturalOdds(extra: number): Odds {
  const odds = ODDS.get(extra) ?? keptOdds(2 + Math.abs(extra), 6, keepTwo(extra))
  ODDS.set(extra, odds)
  return odds
}
