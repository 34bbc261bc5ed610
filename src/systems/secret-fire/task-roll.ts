import * as z from 'zod'
import type { Roller } from '../../core/dice/dice'
import { keptOdds, type Odds } from '../../core/dice/odds'
import { storedDice } from '../../core/dice/stored'
import { throwDice, type Throw } from '../../core/dice/throw'
import type { TypedDice } from '../../core/fields'
import type { HouseRules } from './settings'

export const storedRoll = z.object({
  /** Empty where only a sum or a total was typed. */
  dice: storedDice,
  /** The two kept dice; null where only a finished total was typed. */
  natural: z.number().nullable(),
  total: z.number(),
})
export type TaskRoll = z.output<typeof storedRoll>

const twoOf = (extra: number): Throw => ({ count: 2 + Math.abs(extra), sides: 6, keep: 2, best: extra >= 0, hit: null })

const MOST_EXTRA = 12

/** Effects may pile up more dice than anyone would throw. */
export const clampExtraDice = (extra: number): number => Math.max(-MOST_EXTRA, Math.min(MOST_EXTRA, extra))

/** 2d6, with `extra` bonus dice (or penalty dice, below zero), plus a modifier. */
export function taskRoll(roll: Roller, extra: number, modifier: number, typed?: TypedDice, field = 'dice'): TaskRoll {
  const { ones, ...rolled } = throwDice(roll, twoOf(extra), modifier, typed, field)
  return rolled
}

export function succeeds({ natural, total }: Omit<TaskRoll, 'dice'>, target: number, rules: HouseRules): boolean {
  return rules.naturals && (natural === 12 || natural === 2) ? natural === 12 : total >= target
}

const ODDS = new Map<number, Odds>()

/** The chance of each sum of the two kept dice. */
export function naturalOdds(extra: number): Odds {
  const odds = ODDS.get(extra) ?? keptOdds(twoOf(extra).count, 6, twoOf(extra))
  ODDS.set(extra, odds)
  return odds
}
