import { termWords } from './term-words'

/** Where a number comes from: the game's text, Cresset's ruling where the text is silent, or the GM. */
type Authority = 'rule' | 'ruling' | 'override'

export interface Term {
  label: string
  amount: number
  authority: Authority
  /** The article of the game's reference that explains it. */
  article: string | null
  /** If the label names a lasting effect, the entry that caused it. Withholding that entry hides the label. */
  namedBy?: number | undefined
  /** Dice that are rolled with the sum, taken away if `count` is negative. The amount is 0 until then. */
  dice?: { count: number; sides: number } | undefined
}

/** The label for a term that has none, or whose own is secret. */
export const UNNAMED = 'GM'

export interface Sum {
  total: number
  terms: Term[]
}

export function rule(label: string, amount: number, article?: string): Term {
  return { label, amount, authority: 'rule', article: article ?? null }
}

export function ruling(label: string, amount: number, article?: string): Term {
  return { label, amount, authority: 'ruling', article: article ?? null }
}

export function override(amount: number, label = UNNAMED): Term {
  return { label, amount, authority: 'override', article: null }
}

/** Terms of zero explain nothing, and are dropped. */
export function sum(terms: Term[]): Sum {
  return {
    total: totalOf(terms.map((term) => term.amount)),
    terms: terms.filter((term) => term.amount !== 0 || term.dice),
  }
}

export const AMENDED = 'Amended'

/** The sum brought to another total by one last term, in place of any that an earlier amendment added. */
export function amendedTo({ terms }: Sum, total: number): Sum {
  const own = sum(terms.filter(({ label }) => label !== AMENDED))
  return sum([...own.terms, override(total - own.total, AMENDED)])
}

/** No roll of dice comes to 0. */
export const isUnrolled = ({ dice, amount }: Term): boolean => Boolean(dice) && amount === 0

/** The floor waits until any dice among the terms are rolled. */
export function atLeast(floor: number, terms: Term[]): Sum {
  return sum([...terms, rule('Minimum', terms.some(isUnrolled) ? 0 : Math.max(0, floor - sum(terms).total))])
}

export function totalOf(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0)
}

/** "Magnitude 5 + Armor 1 − Favored Domain 1". */
export function sumWords({ terms }: Sum): string {
  return terms.map((term, index) => termWords(term, index === 0)).join(' ') || '0'
}
