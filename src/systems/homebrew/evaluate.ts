// Evaluates a checked formula, to a number or to a sum of named terms.
import { rule, totalOf, type Term } from '../../core/dice/sum'
import { listed, sameName } from '../../core/words'
import { namesIn, readFormula, type Formula, type Operation } from './formula'
import { FORMULA_LIMITS } from './words'

/** What each name stands for. NaN is a number that nobody gave, such as the natural roll behind a typed total. */
export type Scope = (name: string) => { label: string; value: number | string } | undefined

export function extendScope(scope: Scope, more: Record<string, [label: string, value: number | string]>): Scope {
  return (name) => {
    const [label, value] = (Object.hasOwn(more, name) && more[name]) || []
    return label === undefined || value === undefined ? scope(name) : { label, value }
  }
}

// Keeps 0.1 × 30 from rounding down to 2.
const NUDGE = 1e-9
const floorSafely = (value: number): number => Math.floor(value + NUDGE)

const OPERATIONS: Record<Operation, (first: number, second: number, ...rest: number[]) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : a / b),
  '%': (a, b) => (b === 0 ? 0 : a % b),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '&&': (a, b) => Boolean(a && b),
  '||': (a, b) => Boolean(a || b),
  '!': (a) => !a,
  '?': (test, yes, no = 0) => (test ? yes : no),
  min: Math.min,
  max: Math.max,
  floor: floorSafely,
  ceil: (a) => -floorSafely(-a),
  round: Math.round,
  abs: Math.abs,
  by: (nth, ...values) => (nth >= 1 ? (values[Math.min(floorSafely(nth), values.length) - 1] ?? 0) : 0),
}

function valueOf(formula: Formula, scope: Scope): number | string {
  if (typeof formula === 'number') return formula
  if ('text' in formula) return formula.text
  if ('name' in formula) return scope(formula.name)?.value ?? NaN
  const values = formula.to.map((inner) => valueOf(inner, scope))
  const [first, second] = values
  if (typeof first === 'string') return Number(sameName(first, String(second)) === (formula.does === '=='))
  const value = Number(OPERATIONS[formula.does](...(values as [number, number])))
  return Math.max(-FORMULA_LIMITS.value, Math.min(FORMULA_LIMITS.value, value))
}

const MULTIPLES: Record<string, string> = { '*2': 'doubled', '*3': 'tripled', '*4': 'quadrupled', '/2': 'halved' }

/** Words alone, since its amount is written after it: "Tier doubled", "Wind Art", "By Level and Tier". */
function labelOf(formula: Formula, scope: Scope): string {
  const names = namesIn(formula).map((name) => scope(name)?.label ?? name)
  if (typeof formula === 'number' || names.length === 0) return 'Base'
  if (!('does' in formula)) return names.join('')
  const { does, to } = formula
  const [first, second] = does === '*' && typeof to[0] === 'number' ? to.toReversed() : to
  if (typeof first !== 'object') return `By ${listed(names)}`
  if (does === 'floor') return labelOf(first, scope)
  const multiple = 'name' in first && typeof second === 'number' && MULTIPLES[does + second]
  if (multiple) return `${names.join('')} ${multiple}`
  // A term such as `school == "Fire" ? 2 : 0` is labeled with the choice.
  const compared = does === '?' && to[2] === 0 && 'does' in first && first.does === '==' && first.to[0]
  const choice = compared && valueOf(compared, scope)
  if (typeof choice === 'string' && choice) return [...new Set([choice, ...names])].join(' ')
  return `By ${listed(names)}`
}

/** One term for each part that is added or taken away, rounded down. */
function termsIn(formula: Formula, scope: Scope, sign = 1): Term[] {
  if (typeof formula === 'object' && 'does' in formula && (formula.does === '+' || formula.does === '-'))
    return formula.to.flatMap((inner, nth) => termsIn(inner, scope, nth > 0 && formula.does === '-' ? -sign : sign))
  return [rule(labelOf(formula, scope), sign * floorSafely(Number(valueOf(formula, scope))) || 0)]
}

/** A formula that was left empty has no terms. */
export function termsOf(typed: string, scope: Scope): Term[] {
  return typed ? termsIn(readFormula(typed), scope) : []
}

export function numberOf(typed: string, scope: Scope): number {
  return totalOf(termsOf(typed, scope).map(({ amount }) => amount))
}

/** A condition that was left empty always holds. */
export function holds(typed: string, scope: Scope): boolean {
  return !typed || Boolean(valueOf(readFormula(typed), scope))
}
