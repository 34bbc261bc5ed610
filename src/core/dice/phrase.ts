// The one grammar of dice: sums, products and brackets of numbers and of dice such as 3d6kh2, 2d6!, 4dF, d% and 2W6.
import { refuse } from '../refusal'
import { LIMITS, signed } from '../words'
import type { Keep } from './dice'

export interface DiceGroup extends Keep {
  /** A `d66` is two d6, read as tens and units. A `fate` die shows −1, 0 or 1. */
  kind: 'plain' | 'd66' | 'fate'
  count: number
  sides: number
  /** A die that shows its highest face is thrown again, and added to. */
  explodes: boolean
}

export type Operator = '+' | '−' | '×' | '/'
export type Part = number | DiceGroup | { inner: Part } | { left: Part; operator: Operator; right: Part }

export const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '−': (left, right) => left - right,
  '×': (left, right) => left * right,
  '/': (left, right) => Math.floor(left / right),
}

export interface Phrase {
  /** As the journal writes it: "3d6×10". */
  text: string
  root: Part
  groups: DiceGroup[]
}

const DICE_GROUP = /^(\d{0,4}) ?[dw](\d{1,4}|%|f)(!)?(?: ?(?:(k[hl]?|d[hl])(\d{1,3})|(k[hl]|d[hl])\b))?/
/** `d6H` and `d6L`: the best and the worst of two. */
const ONE_OF_TWO = /^1?d(\d{1,4})([hl])(?![a-wyz\d])/
const NUMBER = /^\d{1,6}/
const OPERATORS: Record<Operator, RegExp> = {
  '+': /^(\+|plus\b)/,
  '−': /^([-−‐‑‒–—]|minus\b)/,
  '×': /^([*×✕⋅]|x(?= ?[\d(]| |$|[dw]\d)|times\b)/,
  '/': /^[/÷]/,
}
const OPENS_WITH_DICE = /^[-−–+(\s]*(?:\d+[-−–—+*×x/÷()\s]+)*\d*[dw](?:[\d%]|f\b|f[^a-z])/
/** What follows dice is their label, unless it reads like more of the phrase. */
const LABEL = /^(?:[,.:;?]*$|[,.:;]?\s+(?![<>=^!%)]|(?:keep|drop|reroll) (?:the )?(?:high|low|best|worst|\d)))/
const FORMS = 'dice such as 2d6+1, 3d6×10, d66, d%, 3d6kh2, 2d6! or 4dF'

/** Normalizes case, wide characters and spaces. The length is unchanged, so indexes still match the typed text. */
function normalized(typed: string): string {
  return typed
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/\s/g, ' ')
}

function diceGroupOf([, many, size, explodes, rule, amount, bareRule]: RegExpExecArray): DiceGroup {
  const count = many ? Number(many) : 1
  const which = rule ?? bareRule ?? ''
  const few = Number(amount ?? 1)
  const keep = which.startsWith('k') ? few : which ? count - few : count
  const kind = size === 'f' ? 'fate' : size === '66' && count === 1 && !which && !explodes ? 'd66' : 'plain'
  const sides = size === 'f' ? 3 : size === '%' ? 100 : Number(size)
  return { kind, count, sides, keep, best: which !== 'kl' && which !== 'dh', explodes: Boolean(explodes) }
}

/** Parses the longest phrase at the start of the text. Null if it is incomplete, as "2d6 +" is. */
function readStart(plain: string): { phrase: Phrase; rest: string } | null {
  const groups: DiceGroup[] = []
  let [rest, text] = [plain, '']

  function take(pattern: RegExp, written?: string): RegExpExecArray | null {
    const found = pattern.exec(rest.trimStart())
    if (!found) return null
    rest = rest.trimStart().slice(found[0].length)
    text +=
      written ??
      found[0]
        .replaceAll(' ', '')
        .replace('w', 'd')
        .replace(/f|(?<=\d)[hl]/, (letter) => letter.toUpperCase())
    return found
  }

  function chain(operators: Operator[], operand: () => Part | null, left = operand()): Part | null {
    const operator = left !== null && operators.find((one) => take(OPERATORS[one], one.replace('−', '-')))
    if (!operator) return left
    const right = operand()
    return right === null ? null : chain(operators, operand, { left, operator, right })
  }

  function single(): Part | null {
    const [, sides, which] = take(ONE_OF_TWO) ?? []
    const dice = which ? DICE_GROUP.exec(`2d${sides}k${which}`) : take(DICE_GROUP)
    if (dice) return groups[groups.push(diceGroupOf(dice)) - 1] ?? null
    const number = take(NUMBER)
    if (number) return Number(number[0])
    const inner = take(/^\(/) && sum()
    return inner !== null && take(/^\)/) ? { inner } : null
  }

  const product = (): Part | null => chain(['×', '/'], single)
  const sum = (): Part | null => chain(['+', '−'], product)

  const root = plain.length <= LIMITS.name ? sum() : null
  return root === null || groups.length === 0 ? null : { phrase: { text, root, groups }, rest }
}

function readWhole(typed: string): Phrase | null {
  const read = readStart(normalized(typed).replace(/(?<=\d|^) *([dw]) *(?=[\d%f])/g, '$1'))
  return read && !read.rest.trim() ? read.phrase : null
}

function rollable(phrase: Phrase, field: string): Phrase {
  for (const { kind, count, sides, keep, explodes } of phrase.groups) {
    if (count < 1 || sides < 1 || keep < 1) refuse('dice', `"${field}" needs at least one die of at least one side.`)
    if (explodes && (sides === 1 || kind === 'fate')) refuse('dice', `"${field}" has dice that cannot explode.`)
  }
  return phrase
}

/** Parses a dice phrase. Refuses it if any part cannot be read. */
export function readPhrase(typed: string, field = 'formula'): Phrase {
  return rollable(readWhole(typed) ?? refuse('dice', `"${field}" must be ${FORMS}.`), field)
}

/** Splits "2d6+1 for the guard" into its dice and the rest. Null if it does not start with anything like dice. */
export function leadingPhrase(typed: string, field = 'text'): { phrase: Phrase; rest: string } | null {
  const line = typed.trim()
  const plain = normalized(line)
  if (!OPENS_WITH_DICE.test(plain)) return null
  const read = readStart(plain)
  if (!read || !LABEL.test(read.rest) || OPENS_WITH_DICE.test(read.rest))
    refuse('dice', `"${field}" starts with dice that Cresset cannot read. Use ${FORMS}, or start a note with a word.`)
  const rest = line.slice(line.length - read.rest.length).replace(/^[,.:;?]*\s*/, '')
  return { phrase: rollable(read.phrase, field), rest }
}

/**
 * Rewrites one group of dice and a bonus in standard form: "8W6 – 1" as "8d6-1". Anything else is returned as typed.
 */
export function plainSpelling(typed: string): string {
  const { root } = readWhole(typed) ?? {}
  if (typeof root !== 'object') return typed
  const added = 'operator' in root && (root.operator === '+' || root.operator === '−')
  const [dice, bonus] = !added
    ? [root, 0]
    : typeof root.left === 'number'
      ? [root.right, root.left]
      : [root.left, root.right]
  const subtracts = added && root.operator === '−'
  if (typeof dice !== 'object' || !('kind' in dice) || typeof bonus !== 'number') return typed
  if (dice.kind === 'fate' || dice.explodes || dice.keep < dice.count || (subtracts && dice !== root.left)) return typed
  return `${dice.count}d${dice.sides}${bonus ? signed(subtracts ? -bonus : bonus).replace('−', '-') : ''}`
}
