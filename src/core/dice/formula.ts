import { asDice, diceWords, keeping, keptTotal, rollFaces, type Die, type Roller } from './dice'
import { resultOf } from './random-table'
import { refuse } from '../refusal'
import { LIMITS } from '../words'

export interface FreeRoll {
  formula: string
  dice: Die[]
  /** "4+2 + 1". */
  working: string
  total: number
}

const TERM = String.raw`(?:\d{0,4}d(?:\d{1,4}|%)(?:k[hl]?\d{1,3})?|\d{1,6})`
const LEADING_FORMULA = new RegExp(String.raw`^(${TERM}(?:\s?[-+−]\s?${TERM})*)(?:\s+(.*))?$`, 'is')

/** Splits "2d6+1 for the guard" into its formula and the rest. Text that starts with no dice is not a roll. */
export function leadingFormula(text: string): { formula: string; rest: string } | null {
  const [, formula, rest = ''] = LEADING_FORMULA.exec(text.trim()) ?? []
  return formula && /d/i.test(formula) && !/^[-+−]/.test(rest) ? { formula, rest } : null
}

/** Rolls sums such as `2d6+1`, `d66`, `d%` and `3d6kh2`. */
export function rollFormula(roll: Roller, typed: string, field = 'formula'): FreeRoll {
  const formula = typed.replace(/\s+/g, '').replaceAll('−', '-').toLowerCase()
  if (leadingFormula(formula)?.formula !== formula)
    refuse('dice', `"${field}" must be dice such as 2d6+1, d66, d100 or 3d6kh2.`)
  const result: FreeRoll = { formula, dice: [], working: '', total: 0 }
  for (const [, sign, term = ''] of formula.matchAll(/([-+]?)([^-+]+)/g)) {
    const { dice, words, total } = rollTerm(roll, term, field)
    result.dice.push(...dice)
    if (result.dice.length > LIMITS.dice) refuse('limit', `A roll takes at most ${LIMITS.dice} dice.`)
    result.working += sign === '-' ? ` − ${dice.length > 1 ? `(${words})` : words}` : sign ? ` + ${words}` : words
    result.total += sign === '-' ? -total : total
  }
  return result
}

function rollTerm(roll: Roller, term: string, field: string): { dice: Die[]; words: string; total: number } {
  if (term === 'd66' || term === '1d66') {
    const faces = rollFaces(roll, 2, 6)
    const total = resultOf('d66', faces)
    return { dice: asDice(faces, 6), words: String(total), total }
  }
  const [, many, size, end, keep] = /^(\d*)d(\d+|%)(?:k([hl]?)(\d+))?$/.exec(term) ?? []
  if (!size) return { dice: [], words: term, total: Number(term) }
  const amount = many ? Number(many) : 1
  const sides = size === '%' ? 100 : Number(size)
  const kept = keep ? Number(keep) : amount
  if (amount < 1 || sides < 1 || kept < 1) refuse('dice', `"${field}" needs at least one die of at least one side.`)
  const dice = keeping(rollFaces(roll, amount, sides), sides, { keep: kept, best: end !== 'l' })
  return { dice, words: diceWords(dice), total: keptTotal(dice) }
}
