import { checkFaces, readTyped } from '../../core/dice/dice'
import type { TypedDice } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { count } from '../../core/words'
import type { Plan, Throw } from './facts'
import type { HouseRules } from './house-rules'
import type { Verdict } from './words'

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

/** Each number that was typed, with its "=" if it has one. */
export function typedParts(typed: TypedDice): string[] {
  return typeof typed === 'string' ? (typed.match(/=\s*[^\s,;]*|[^\s,;+]+/g) ?? ['']) : typed.map(String)
}

/** Reads "51", "51 73 12" or "51 =118". Percentile dice show 100 as 00. */
export function readThrows(typed: TypedDice, most: number): Throw[] {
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
