// Reads a formula. jsep only builds a syntax tree, and only the few kinds of node named here are taken from it.
import jsep from 'jsep'
import { refuse } from '../../core/refusal'
import { listed, sameName } from '../../core/words'
import { FORMULA_LIMITS as LIMITS } from './words'

/** How many values each takes, at least and at most. */
const FUNCTIONS = {
  min: [2, 20],
  max: [2, 20],
  floor: [1, 1],
  ceil: [1, 1],
  round: [1, 1],
  abs: [1, 1],
  by: [2, 40],
} as const
const BINARY = ['+', '-', '*', '/', '%', '<', '<=', '>', '>=', '==', '!=', '&&', '||'] as const

export type Operation = keyof typeof FUNCTIONS | (typeof BINARY)[number] | '!' | '?'
export type Formula = number | { text: string } | { name: string } | { does: Operation; to: Formula[] }

/** The message is a clause, to follow the name of the field that holds the formula. */
export function refuseFormula(message: string): never {
  refuse('formula', message)
}

const SPELLINGS: [RegExp, string][] = [
  [/[−–—]/g, '-'],
  [/[×⋅]/g, '*'],
  [/÷/g, '/'],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/≠|<>/g, '!='],
  [/(?<![<>=!])=(?!=)/g, '=='],
  [/(?<![\p{L}\p{N}_])and(?![\p{L}\p{N}_])/gu, '&&'],
  [/(?<![\p{L}\p{N}_])or(?![\p{L}\p{N}_])/gu, '||'],
  [/(?<![\p{L}\p{N}_])not(?![\p{L}\p{N}_])/gu, '!'],
]

/** Turns the spellings that people type (×, ≥, "and") into operators, except inside quotes. */
function normalizeSpelling(typed: string): string {
  const plain = (piece: string): string =>
    SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), piece.normalize('NFKC').toLowerCase())
  return typed
    .replace(/[“”„]/g, '"')
    .split(/("[^"]*"|'[^']*')/)
    .map((piece, index) => (index % 2 === 1 ? piece : plain(piece)))
    .join('')
}

function treeOf(typed: string): jsep.Expression {
  try {
    return jsep(normalizeSpelling(typed))
  } catch {
    return refuseFormula(
      /(?<![\p{L}_])\d+d\d/iu.test(typed)
        ? 'has dice where none can be rolled: only a roll, damage or healing may start with them'
        : 'cannot be read: look for a missing bracket, quote or number',
    )
  }
}

function read(typed: string): Formula {
  if (typed.length > LIMITS.characters) refuseFormula(`is too long: keep it to ${LIMITS.characters} characters`)
  let parts = 0
  function convert(given: jsep.Expression, depth: number): Formula {
    if (++parts > LIMITS.parts) refuseFormula(`has more than ${LIMITS.parts} parts: make it simpler`)
    if (depth > LIMITS.depth) refuseFormula(`goes more than ${LIMITS.depth} steps deep: make it simpler`)
    const operation = (does: Operation, ...to: jsep.Expression[]): Formula => ({
      does,
      to: to.map((inner) => convert(inner, depth + 1)),
    })
    const node = given as jsep.CoreExpression
    switch (node.type) {
      case 'Identifier':
        return { name: node.name }
      case 'Literal':
        if (typeof node.value === 'string') return { text: node.value }
        if (node.value === null) break
        return Number(node.value) <= LIMITS.value
          ? Number(node.value)
          : refuseFormula(`has a number over ${LIMITS.value}`)
      case 'UnaryExpression':
        if (node.operator === '+') return convert(node.argument, depth + 1)
        if (node.operator === '-') return { does: '-', to: [0, convert(node.argument, depth + 1)] }
        if (node.operator === '!') return operation('!', node.argument)
        break
      case 'BinaryExpression': {
        const does =
          BINARY.find((one) => one === node.operator) ?? refuseFormula(`uses ${node.operator}, which formulas lack`)
        return operation(does, node.left, node.right)
      }
      case 'ConditionalExpression':
        return operation('?', node.test, node.consequent, node.alternate)
      case 'CallExpression': {
        const known = Object.keys(FUNCTIONS) as (keyof typeof FUNCTIONS)[]
        const name = known.find((one) => node.callee.type === 'Identifier' && one === node.callee.name)
        if (!name) refuseFormula(`calls something that is not ${listed(known, 'or')}`)
        const [least, most] = FUNCTIONS[name]
        if (node.arguments.length < least || node.arguments.length > most)
          refuseFormula(`must give ${name} ${least === most ? 'one value' : `${least} to ${most} values`}`)
        return operation(name, ...node.arguments)
      }
      case 'Compound':
        refuseFormula(
          node.body.length === 0 ? 'is empty: type a number or a formula' : 'lacks a sign between two of its parts',
        )
    }
    return refuseFormula('may hold only numbers, names, arithmetic and comparisons')
  }
  return convert(treeOf(typed), 1)
}

const CACHE_SIZE = 5_000
const cache = new Map<string, Formula>()

export function readFormula(typed: string): Formula {
  if (cache.size > CACHE_SIZE) cache.clear()
  const formula = cache.get(typed) ?? read(typed)
  cache.set(typed, formula)
  return formula
}

export function namesIn(formula: Formula): string[] {
  if (typeof formula === 'number' || 'text' in formula) return []
  return 'name' in formula ? [formula.name] : [...new Set(formula.to.flatMap(namesIn))]
}

/** The names that a formula may use. One with a list is a choice among those words, and any other is a number. */
export type Vocabulary = ReadonlyMap<string, readonly string[] | null>

const COMPARISONS: Operation[] = ['<', '<=', '>', '>=']

/** Refuses a formula that would not come to a number, so that none can fail in play. */
export function checkFormula(formula: Formula, names: Vocabulary): void {
  const wordsOf = (part: Formula): readonly string[] | null => {
    if (typeof part === 'number' || 'does' in part) return null
    if ('text' in part) return [part.text]
    const choices = names.get(part.name)
    if (choices !== undefined) return choices
    const fix = names.size > 0 ? `Use ${listed([...names.keys()], 'or')}` : 'Add it to the sheet'
    return refuseFormula(`uses “${part.name}”, which is no name here. ${fix}`)
  }
  if (wordsOf(formula)) refuseFormula('uses a choice as a number: compare it, as in school == "Fire" ? 2 : 0')
  if (typeof formula === 'number' || !('does' in formula)) return
  const { does, to } = formula
  if (
    COMPARISONS.includes(does) &&
    to.some((one) => typeof one === 'object' && 'does' in one && COMPARISONS.includes(one.does))
  )
    refuseFormula('compares three things at once: join two comparisons with "and"')
  const [left, right] = does === '==' || does === '!=' ? to.map(wordsOf) : []
  if (!left || !right) return to.forEach((inner) => checkFormula(inner, names))
  if (left.some((word) => right.some((other) => sameName(word, other)))) return
  const either = (words: readonly string[]): string =>
    listed(
      words.slice(0, 6).map((word) => `“${word}”`),
      'or',
    ) || 'nothing'
  refuseFormula(`compares ${either(left)} with ${either(right)}, which can never be the same`)
}
