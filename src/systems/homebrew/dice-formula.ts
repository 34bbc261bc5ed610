// A formula that starts with dice: "1d20 + intellect", "2d20kh1", "(slot + 2)d6". And a length: "(tier) rounds".
import type { Amount } from '../../core/dice/amount'
import { sum } from '../../core/dice/sum'
import { LIMITS } from '../../core/words'
import { numberOf, termsOf, type Scope } from './evaluate'
import { readFormula, refuseFormula } from './formula'
import { MOST } from './words'

export interface DiceFormula {
  /** Both are formulas, and `bonus` may be empty. */
  count: string
  bonus: string
  sides: number
  /** How many dice are kept; null for all. */
  keep: number | null
  best: boolean
}

const DICE = /^(\d*|\(.*\)) ?[dw](\d+|%)(?:k([hl]?)(\d*))?(?![\p{L}\p{N}_]) ?(.*)$/iu

/** Null where it does not start with dice. */
export function readDice(typed: string): DiceFormula | null {
  const [, count, size, which, keep, bonus = ''] = DICE.exec(typed) ?? []
  if (count === undefined) return null
  const sides = size === '%' ? 100 : Number(size)
  if (sides < 2 || sides > MOST.sides) refuseFormula(`must have dice of 2 to ${MOST.sides} sides`)
  if (/^[^-+−–]/.test(bonus)) refuseFormula('must go on from its dice with + or −')
  if (keep && Number(keep) < 1) refuseFormula('must keep at least one die')
  if (bonus) readFormula(bonus)
  return {
    count: count || '1',
    bonus,
    sides,
    keep: keep === undefined ? null : Number(keep || 1),
    best: which?.toLowerCase() !== 'l',
  }
}

/** Damage or healing as the core rolls it: "4d6+2", or a number. Undefined where the working has none. `times` multiplies its dice. */
export function amountOf(typed: string, scope: Scope, times = 1): Amount | undefined {
  if (!typed) return undefined
  const dice = readDice(typed)
  const bonus = Math.min(999_999, sum(termsOf(dice ? dice.bonus : typed, scope)).total)
  const count = dice ? Math.min(LIMITS.dice, numberOf(dice.count, scope) * times) : 0
  if (!dice || count < 1) return Math.max(0, bonus)
  const kept = dice.keep !== null && dice.keep * times < count ? `k${dice.best ? 'h' : 'l'}${dice.keep * times}` : ''
  return `${count}d${dice.sides}${kept}${bonus > 0 ? `+${bonus}` : bonus < 0 ? Math.max(-999_999, bonus) : ''}`
}

/** The formula that a length opens with, in brackets, or empty. */
export function lengthFormula(typed: string): string {
  return /^\(.*\)(?= )/.exec(typed)?.[0] ?? ''
}

const LONGEST = 999

export function lengthOf(typed: string, scope: Scope): string {
  const formula = lengthFormula(typed)
  return formula ? Math.max(1, Math.min(LONGEST, numberOf(formula, scope))) + typed.slice(formula.length) : typed
}
