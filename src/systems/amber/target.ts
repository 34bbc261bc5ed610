import * as z from 'zod'
import { isSorcerer } from '../../core/characters/character'
import { findTarget } from '../../core/characters/roster'
import { amount } from '../../core/dice/amount'
import { atLeast, override, rule, type Sum, type Term } from '../../core/dice/sum'
import { lastingTerms } from '../../core/effects/modifiers'
import { effectWords } from '../../core/effects/read'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { capital, sameName } from '../../core/words'
import type { Threshold } from './facts'
import { sheetOf } from './kit'
import { powersOf } from './power'
import { numbersOf, percentOf, termOf, type AmberNumbers } from './settings'
import { attribute, points, type Sheet } from './sheet'
import { GREAT_POWERS, JUDGMENTS, NAMELESS, STANCES, type Attribute, type Spell, type Stance } from './words'

/** Any character. Scores left out come from their Amber sheet, or else from the last cast at them. */
export const target = z.strictObject({
  character: field.id.optional(),
  sorcerer: field.id.optional(),
  name: field.line.optional(),
  psyche: attribute.optional(),
  strength: attribute.optional(),
  endurance: attribute.optional(),
  warfare: attribute.optional(),
  armor: field.line.optional(),
  stance: z.enum(STANCES).optional(),
  power: field.name.optional().describe('The power that they raise; their best, if left out'),
  points: points.optional().describe('Of that power, or of the Pattern in mind'),
  shield: field.whole(0, 9_999).optional().describe('The strength of a mystic shield around them'),
  ruled: z.enum(JUDGMENTS).optional().describe('The GM’s word on the outcome'),
  damage: amount.optional().describe('The wound of a full hit. A partial one does half'),
  effects: effectWords,
  id: field.id.optional().describe('For the timer of a spell that lasts on them'),
})
export type Target = z.output<typeof target>

export interface TargetIdentity {
  /** Null for one with no name, or whose name is new to the campaign. */
  character: string | null
  /** Their id again if they are a sorcerer, and otherwise null. */
  sorcerer: string | null
  name: string
}

export interface Defender extends TargetIdentity {
  given: Target
  sheet: Sheet | undefined
  /** Where it is in the command, for a refusal. */
  path: string
}

export function defenderOf(world: World, given: Target, index: number): Defender {
  const path = `targets.${index}`
  const one = findTarget(world.campaign, given, path)
  const character = one?.id ?? null
  return {
    character,
    sorcerer: one && isSorcerer(one) ? character : null,
    name: one?.name ?? (given.name || NAMELESS),
    given,
    sheet: sheetOf(world, character),
    path,
  }
}

function scoreOf({ given, sheet, path, name: who }: Defender, name: Attribute): number {
  const score = given[name] ?? sheet?.[name]
  if (score !== undefined) return score
  const fix = `give a number for ${who} (Human is -25, Chaos -10, Amber 0)`
  refuse('invalid', `"${path}.${name}" is missing: ${fix}.`, { label: 'Take them as Human', fields: { human: true } })
}

export function stanceOf({ given, sheet }: Defender): Stance {
  return given.stance ?? sheet?.stance ?? 'aware'
}

/** What a sheet can raise in defense, best first. The Pattern comes last, having a stance of its own. */
export function defensesOf(sheet: Sheet): { name: string; points: number }[] {
  return [...powersOf(sheet), { name: 'Sorcery', points: sheet.sorcery }]
    .map(({ name, points }) => ({ name, points }))
    .sort((a, b) => Number(a.name === 'Pattern') - Number(b.name === 'Pattern') || b.points - a.points)
}

const USUAL_DEFENSES = [{ key: 'sorcery', name: 'Sorcery' }, ...GREAT_POWERS] as const
const NEVER_DEFENDS = /^(trump|shape[ -]?shift)/i

/** Someone with no sheet has a power at its usual cost, unless the GM gives its points. */
function raisedPowerTerm(
  numbers: AmberNumbers,
  defender: Defender,
  wanted: string | undefined,
  warnings: string[],
): Term {
  const { name, given, sheet, path } = defender
  if (wanted && NEVER_DEFENDS.test(wanted)) {
    warnings.push(`${capital(wanted)} is no defense against a spell, so it adds nothing.`)
    return rule(wanted, 0)
  }
  const ownIn = ({ costs }: AmberNumbers): { name: string; points: number } | undefined =>
    (sheet
      ? defensesOf(sheet)
      : USUAL_DEFENSES.map(({ key, name: called }) => ({ name: called, points: costs[key] }))
    ).find((one) => !wanted || sameName(one.name, wanted))
  const own = ownIn(numbers)
  const label = own?.name ?? wanted ?? ''
  const worth = (from: AmberNumbers): number => percentOf(given.points ?? ownIn(from)?.points ?? 0, from.defense.power)
  if (given.points !== undefined && sheet) return override(worth(numbers), label)
  if (given.points === undefined && !own) {
    if (!sheet) refuse('invalid', `"${path}.points" is missing: give the points of ${label}.`)
    warnings.push(`${name} has no points in ${label}, so it adds nothing.`)
  }
  return termOf(numbers, label, worth, 'defense')
}

/** An effect on their defense counts even while they are unaware. */
export function defenseOf(world: World, defender: Defender, warnings: string[]): Sum {
  const { character, sheet, given } = defender
  const numbers = numbersOf(world)
  const term = (name: 'psyche' | 'endurance'): Term => {
    const worth = ({ defense }: AmberNumbers): number => percentOf(Math.max(0, scoreOf(defender, name)), defense[name])
    const byHand = sheet && given[name] !== undefined
    return byHand ? override(worth(numbers), capital(name)) : termOf(numbers, capital(name), worth, 'defense')
  }
  const stances: Record<Stance, () => Term[]> = {
    unaware: () => [],
    aware: () => [term('psyche')],
    power: () => [term('psyche'), raisedPowerTerm(numbers, defender, given.power, warnings)],
    pattern: () => [term('psyche'), raisedPowerTerm(numbers, defender, 'Pattern', warnings), term('endurance')],
  }
  const lasting = character ? lastingTerms(world, character, ['defense', 'resistance'], false).flat : []
  return atLeast(0, [...stances[stanceOf(defender)](), ...lasting])
}

/** The higher of Psyche and the attribute attacked; never their sum. */
export function thresholdOf(defender: Defender, { attacks }: Spell): Threshold {
  const [psyche, second] = [scoreOf(defender, 'psyche'), scoreOf(defender, attacks)]
  return second > psyche ? { attribute: attacks, score: second } : { attribute: 'psyche', score: psyche }
}
