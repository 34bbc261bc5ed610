import type { TypedDice } from '../fields'
import { refuse } from '../refusal'
import { resultOf, resultsOf } from '../tables/random-table'
import { count, LIMITS, numeral } from '../words'
import { asDice, checkFaces, diceWords, keeping, keptTotal, readTyped, type Die, type Roller } from './dice'
import { OPERATIONS, type DiceGroup, type Part, type Phrase } from './phrase'
import { totalOf } from './sum'

export interface FreeRoll {
  formula: string
  /** Empty where the GM gave a sum or a total. */
  dice: Die[]
  /** "4+2 + 1". */
  working: string
  total: number
}

type Evaluated = Omit<FreeRoll, 'formula'>

const constant = (total: number): Evaluated => ({ dice: [], working: numeral(total), total })
const thrownBy = ({ kind, count }: DiceGroup): number => (kind === 'd66' ? 2 : count)

function evaluate(part: Part, resolve: (group: DiceGroup) => Evaluated, field: string): Evaluated {
  if (typeof part === 'number') return constant(part)
  if ('kind' in part) return resolve(part)
  if ('inner' in part) {
    const inner = evaluate(part.inner, resolve, field)
    return { ...inner, working: `(${inner.working})` }
  }
  const { operator } = part
  const operand = (side: Part, bound: boolean): Evaluated => {
    const evaluated = evaluate(side, resolve, field)
    const several = typeof side === 'object' && 'kind' in side && side.kind !== 'd66' && evaluated.dice.length > 1
    return bound && several ? { ...evaluated, working: `(${evaluated.working})` } : evaluated
  }
  const left = operand(part.left, operator === '×' || operator === '/')
  const right = operand(part.right, operator !== '+')
  const total = OPERATIONS[operator](left.total, right.total) + 0
  if (!Number.isSafeInteger(total))
    refuse('dice', `"${field}" ${right.total === 0 ? 'divides by zero' : 'comes to too large a number'}.`)
  return { dice: [...left.dice, ...right.dice], working: `${left.working} ${operator} ${right.working}`, total }
}

function rollGroup(roll: Roller, group: DiceGroup): Evaluated {
  const { kind, sides, explodes } = group
  if (kind === 'd66') {
    const faces = [roll(6), roll(6)]
    return { ...constant(resultOf('d66', faces)), dice: asDice(faces, 6) }
  }
  // An exploding die is kept or dropped with all that it added.
  const runs = Array.from({ length: group.count }, () => {
    const run = [roll(sides)]
    while (explodes && run.at(-1) === sides) run.push(roll(sides))
    return kind === 'fate' ? run.map((face) => face - 2) : run
  })
  const dice = keeping(runs.map(totalOf), sides, group).flatMap(({ dropped }, index) =>
    (runs[index] ?? []).map((face) => ({ face, sides, dropped })),
  )
  return { dice, working: diceWords(dice).replaceAll('+-', '−').replaceAll('-', '−'), total: keptTotal(dice) }
}

/** Rolls a phrase. Division rounds down. */
export function rollPhrase(roll: Roller, { text, root }: Phrase, field = 'formula'): FreeRoll {
  let thrown = 0
  const counted: Roller = (sides) =>
    ++thrown > LIMITS.dice ? refuse('limit', `A roll takes at most ${LIMITS.dice} dice.`) : roll(sides)
  return { formula: text, ...evaluate(root, (group) => rollGroup(counted, group), field) }
}

function checkSum(sum: number, { kind, count, keep, sides, explodes }: DiceGroup, field: string): number {
  if (kind === 'd66')
    return resultsOf('d66').includes(sum) ? sum : refuse('dice', `"${field}" is ${sum}, which a d66 cannot show.`)
  const kept = Math.min(count, keep)
  if (Number.isInteger(sum) && sum >= kept && (explodes || sum <= kept * sides)) return sum
  const range = explodes ? `${kept} or more` : `${kept} to ${kept * sides}`
  return refuse('dice', `"${field}" is ${sum}, but ${kept}d${sides} add up to ${range}.`)
}

/** Evaluates a phrase with real dice: every face in order, the sum of its only group, or a finished total (`=12`). */
export function takePhrase(typed: TypedDice, phrase: Phrase, field = 'dice'): FreeRoll {
  const { text: formula, root, groups } = phrase
  const given = readTyped(typed, field)
  if ('total' in given) return { formula, ...constant(given.total) }
  if (groups.some(({ kind }) => kind === 'fate'))
    refuse('dice', `"${field}" must be the finished total of Fate dice, such as =−1.`)
  const faces = [...given.numbers]
  const [first = 0] = faces
  const [only] = groups
  if (only && groups.length === 1 && faces.length === 1 && (thrownBy(only) > 1 || only.explodes))
    return { formula, ...evaluate(root, () => constant(checkSum(first, only, field)), field) }

  const miscounted = (): never => {
    const wanted = count(totalOf(groups.map(thrownBy)), 'face')
    const more = groups.some(({ explodes }) => explodes) ? ' and one after each that explodes' : ''
    return refuse('dice', `"${field}" needs ${wanted}${more} for this roll, and has ${given.numbers.length}.`)
  }
  const next: Roller = (sides) => totalOf(checkFaces([faces.shift() ?? miscounted()], 1, sides, field))
  const rolled = rollPhrase(next, phrase, field)
  return faces.length > 0 ? miscounted() : rolled
}
