import { checkFaces, readTyped } from '../../core/dice/dice'
import { chanceOf, oddsOver } from '../../core/dice/odds'
import { sum, type Sum } from '../../core/dice/sum'
import type { TypedDice } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { count } from '../../core/words'
import type { Plan, Throw } from './facts'
import { termOf, type HouseRules, type MageNumbers } from './settings'
import { LEVELS, type Level, type Verdict } from './words'

export interface Mage {
  ma: number
  rank: number
}

export function skillOf(numbers: MageNumbers, { ma, rank }: Mage): Sum {
  return sum([
    termOf(numbers, 'MA bonus', ({ skill }) => (ma - skill.average) * skill.perMa, 'skill'),
    termOf(numbers, 'Rank bonus', ({ skill }) => rank * skill.perRank, 'skill'),
  ])
}

export function levelOf({ bands }: MageNumbers, total: number): Level {
  return LEVELS.find((level) => level !== 'blunder' && total >= bands[level]) ?? 'blunder'
}

/** Whether the Sorcery works in some measure. */
export function works(level: Level | undefined): level is keyof MageNumbers['displacement'] {
  return level !== undefined && LEVELS.indexOf(level) <= LEVELS.indexOf('partial')
}

export const D100 = oddsOver<number>(1, 100, 0, (_, face) => face)

export function levelChance(numbers: MageNumbers, skill: number, level: Level): number {
  return chanceOf(D100, (face) => levelOf(numbers, face + skill) === level)
}

export function verdictOf({ chance: { total: chance }, slow }: Plan, die: number, rules: HouseRules): Verdict {
  if (die > chance) return die - chance > (slow ? rules.slowBackfire : rules.backfire) ? 'backfire' : 'miss'
  if (die * 100 <= chance * rules.grievous) return 'grievous'
  return die * 100 <= chance * rules.critical ? 'critical' : 'success'
}

export function hits(verdict: Verdict): boolean {
  return verdict !== 'miss' && verdict !== 'backfire'
}

/** Whether a Spell Pool with so many points left could turn this roll into a success. */
export function poolCanSave(plan: Plan, die: number, rules: HouseRules, pool: number): boolean {
  return verdictOf(plan, die, rules) === 'miss' && !plan.spell.ritual && die - plan.chance.total <= pool
}

/** Splits typed dice into numbers, keeping the "=" that marks a total. */
export function typedParts(typed: TypedDice): string[] {
  return typeof typed === 'string' ? (typed.match(/=\s*[^\s,;]*|[^\s,;+]+/g) ?? ['']) : typed.map(String)
}

/** Reads "51", "51 73 12" or "51 =118". Percentile dice show 100 as 00. */
export function readTypedRolls(typed: TypedDice, most: number): Throw[] {
  const parts = typeof typed === 'string' ? typedParts(typed) : [typed]
  const throws = parts.flatMap((part): Throw[] => {
    const read = readTyped(part === '00' ? '100' : part)
    return 'total' in read ? [read] : checkFaces(read.numbers, read.numbers.length, 100).map((die) => ({ die }))
  })
  if (throws.length > most)
    refuse('dice', `"dice" has ${count(throws.length, 'roll')}, and this takes no more than ${most}.`)
  return throws
}

/** The cast roll has no modifier, so its finished total is its die. */
export function castDie(first: Throw | undefined): number {
  const faces = first ? ['die' in first ? first.die : first.total] : []
  checkFaces(faces, 1, 100)
  return Math.max(...faces)
}
