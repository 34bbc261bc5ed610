// A table's dice must be of one kind, with no bonus. A table written for another formula is renumbered to keep its
// odds.
import { keptOdds, type Odds } from '../../core/dice/odds'
import { OPERATIONS, plainSpelling, readPhrase, type Part } from '../../core/dice/phrase'
import { unlessRefused } from '../../core/refusal'
import { boundsOf, diceIn, MAX_SIDES } from './dice'

export interface Renumbering {
  dice: string
  /** Null for a range that the formula cannot give. */
  range(from: number, to: number): [from: number, to: number] | null
}

function oddsOf(part: Part): Odds {
  if (typeof part === 'number') return new Map([[part, 1]])
  if ('inner' in part) return oddsOf(part.inner)
  if ('kind' in part) {
    const below = part.kind === 'fate' ? 2 * part.keep : 0
    const { count, sides } = part
    const odds =
      count === 1 ? Array.from({ length: sides }, (_, at) => [at + 1, 1 / sides]) : keptOdds(count, sides, part)
    return new Map([...odds].map(([sum = 0, chance = 0]) => [sum - below, chance]))
  }
  const [odds, right] = [new Map<number, number>(), oddsOf(part.right)]
  for (const [a, first] of oddsOf(part.left))
    for (const [b, second] of right) {
      const result = OPERATIONS[part.operator](a, b)
      odds.set(result, (odds.get(result) ?? 0) + first * second)
    }
  return odds
}

/** The same dice without their bonus. */
function shifted(dice: string, bonus: number): Renumbering {
  const { lowest, highest } = boundsOf(dice)
  return {
    dice,
    range(from, to) {
      const [low, high] = [Math.max(lowest, from - bonus), Math.min(highest, to - bonus)]
      return low <= high ? [low, high] : null
    },
  }
}

/** One die, with a side for each way that the formula's dice can fall. */
function flattened(root: Part, sides: number): Renumbering {
  const odds = [...oddsOf(root)]
  const waysTo = (most: number): number =>
    Math.round(sides * odds.reduce((sum, [result, chance]) => sum + (result <= most ? chance : 0), 0))
  return {
    dice: sides === 66 ? '1d66' : `d${sides}`,
    range(from, to) {
      const [low, high] = [waysTo(from - 1) + 1, waysTo(to)]
      return low <= high ? [low, high] : null
    },
  }
}

/** Undefined where no table's dice have the formula's odds. */
export function renumbering(formula: string): Renumbering | undefined {
  const like = diceIn(plainSpelling(formula))
  if (like && like.dice !== 'd66' && !like.before && /^[+-]\d+$/.test(like.after))
    return shifted(like.dice, Number(like.after))
  return unlessRefused(() => {
    const { root, groups } = readPhrase(formula)
    const sides = groups.reduce((ways, one) => ways * (one.explodes ? Infinity : one.sides ** one.count), 1)
    return sides <= MAX_SIDES && groups.every((one) => one.sides > 1) ? flattened(root, sides) : undefined
  })
}
