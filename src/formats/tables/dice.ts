import { diceOf, TABLE_DICE } from '../../core/tables/random-table'
import type { Key } from './keys'

const TENS_AND_UNITS = /\(?(?:1?d6 ?[*x×] ?10|10 ?[*x×] ?1?d6)\)? ?\+ ?1?d6/
const DICE = new RegExp(`(?<![\\w-])(?:(${TENS_AND_UNITS.source})|(\\d{0,2})d(\\d{1,4}|%))(?![\\w%])`, 'i')
const COMMON_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000]
export const MAX_SIDES = 9999

export interface NamedDice {
  dice: string
  before: string
  after: string
}

/** The first dice that a text names, spelled as Cresset spells them, and the words around them. */
export function diceIn(text: string): NamedDice | undefined {
  const found = DICE.exec(text)
  if (!found) return undefined
  const [written, tensAndUnits, count, sides = ''] = found
  const dice = tensAndUnits ? 'd66' : `${Number(count) > 1 ? Number(count) : ''}d${Number(sides) || 100}`
  if (!TABLE_DICE.test(dice)) return undefined
  return { dice, before: text.slice(0, found.index), after: text.slice(found.index + written.length) }
}

function isD66Result(result: number): boolean {
  return result >= 11 && result <= 66 && result % 10 >= 1 && result % 10 <= 6
}

// These work by arithmetic, since listing every result of the largest dice would take a million items.

export function boundsOf(dice: string): { lowest: number; highest: number } {
  const { count, sides } = diceOf(dice)
  return dice === 'd66' ? { lowest: 11, highest: 66 } : { lowest: count, highest: count * sides }
}

export function resultCount(dice: string): number {
  const { lowest, highest } = boundsOf(dice)
  return dice === 'd66' ? 36 : highest - lowest + 1
}

export function canRoll(dice: string, result: number): boolean {
  const { lowest, highest } = boundsOf(dice)
  return dice === 'd66' ? isD66Result(result) : result >= lowest && result <= highest
}

/** On a d66, 21 comes after 16. */
export function resultAfter(dice: string, result: number): number {
  return dice === 'd66' && result % 10 >= 6 ? result - (result % 10) + 11 : result + 1
}

export function resultBefore(dice: string, result: number): number {
  if (dice !== 'd66') return result - 1
  return result % 10 <= 1 ? result - (result % 10) - 4 : Math.min(result - 1, result - (result % 10) + 6)
}

/** The dice to roll for these keys: the ones that the source names, unless the keys show what it meant. */
export function diceFor(keys: Key[], named: string | undefined): string {
  const numbers = keys.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite)
  if (numbers.length === 0) return named ?? 'd6'
  const lowest = numbers.reduce((a, b) => Math.min(a, b))
  const highest = numbers.reduce((a, b) => Math.max(a, b))
  // "Roll 2d6" above keys from 11 to 66 means tens and units.
  const mayBeD66 = !named || ((named === 'd6' || named === '2d6') && highest > 12)
  if (mayBeD66 && numbers.every(isD66Result)) return 'd66'
  // One die with 66 sides, as Foundry rolls "1d66".
  const flat66 = lowest === 1 && highest === 66
  if (named) return named === 'd66' && flat66 ? '1d66' : named
  // A few mistyped keys do not turn a d66 into a d100.
  if (lowest === 11 && highest <= 66 && numbers.filter(isD66Result).length >= numbers.length * 0.75) return 'd66'
  const openAbove = keys.some(({ to }) => to === Infinity)
  const openBelow = keys.some(({ from }) => from === -Infinity)
  if (openBelow && openAbove && highest <= 12 && lowest >= 2) return '2d6'
  const fits = (count: number, sides: number): boolean =>
    count * sides === highest || (openAbove && count * sides > highest)
  if (!openBelow && lowest >= 2 && lowest <= 4) {
    const sides = [6, 4, 8, 10, 12, 20].find((sides) => fits(lowest, sides))
    if (sides) return `${lowest}d${sides}`
  }
  if (flat66) return '1d66'
  // Seven numbered lines are a d7, but ranges that stop at 95 are a d100 with a gap.
  const counted = lowest === 1 && keys.every(({ from, to }) => from === to)
  return `d${counted ? highest : (COMMON_SIDES.find((sides) => sides >= highest) ?? highest)}`
}
