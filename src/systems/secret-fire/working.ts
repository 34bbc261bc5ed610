import * as z from 'zod'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { atLeast, override, rule, sum, type Sum } from '../../core/dice/sum'
import { span } from '../../core/campaign/timer'
import { capital, HOLDS, type Role } from '../../core/words'
import type { HouseRules } from './house-rules'
import type { Sheet } from './sheet'
import { ARMORS, DOMAINS, FAVORED_DOMAINS, HASTES, MAGNITUDES } from './words'
import type { Armor, Debt, Domain, Magnitude, Path, Severity } from './words'

/** How the GM ruled on a working: what a precedent remembers. */
export const ruling = {
  title: field.line.default(''),
  domain: z.enum(DOMAINS),
  magnitude: z.enum(MAGNITUDES).describe('As intended, before strain or haste raise it'),
  favor: z.enum(['cost', 'roll']).default('cost'),
  strain: z.enum(['cost', 'magnitude']).default('cost'),
  haste: z.array(z.enum(HASTES)).max(3).default([]),
  cantripPrice: field.whole(1, 2).default(1),
  costAdjustment: field.whole(-99, 99).default(0).describe('Added to the price in Fire'),
  extraCosts: field.whole(-9, 9).default(0).describe('Ritual Costs beyond the usual number'),
  needsRoll: z.boolean().default(false).describe('For a cantrip'),
  target: field.whole(1, 99).optional().describe('In place of the Magnitude’s target number'),
  benchmark: field.whole(0, 9).default(0).describe('Which of the Domain’s benchmarks, counted from 0'),
  lasts: span.nullable().optional().describe('In place of the benchmark’s duration; null for instant'),
  hold: z.enum(HOLDS).optional(),
  anchor: field.line.default(''),
  ripens: span.optional().describe('The delay before it begins'),
}

export const costs = z
  .array(z.union([field.whole(0, 9_999), field.text], { error: 'must be a result on the table, such as 21, or words' }))
  .max(20)
  .default([])

const attribute = field.line.default('').describe('The Attribute that a Third Magnitude takes in place of Fire')

/** All that is said of a working before it is paid for. */
export const declared = {
  sorcerer: field.id,
  ...ruling,
  armor: z.enum(ARMORS).optional().describe('In place of the sheet’s'),
  costs: costs.describe('Table results, or words'),
  attribute,
  ...field.secrecy,
  effect: field.secrecy.effect.default(''),
}

/** As the journal keeps it: with the armor that was worn, and an empty `attribute` where a Third takes Fire. */
export const storedWorking = z.object({ ...ruling, armor: z.enum(ARMORS), attribute })

/** What helps or hinders the roll. */
export const edge = {
  apprentices: field.whole(0, 99).default(0).describe('How many are able, and helping'),
  bonusDice: field.whole(0, 10).default(0),
  penaltyDice: field.whole(0, 10).default(0),
  modifier: field.whole(-99, 99).default(0),
}

export type Ruling = z.output<z.ZodObject<typeof ruling>>
export type Declared = z.output<z.ZodObject<typeof declared>>
export type Working = z.output<typeof storedWorking>
export type Edge = z.output<z.ZodObject<typeof edge>>

const FIRE_COST: Record<Exclude<Magnitude, 'cantrip'>, number> = { first: 5, second: 10, third: 15 }
const TARGET: Record<Exclude<Magnitude, 'cantrip'>, number> = { first: 9, second: 12, third: 15 }
const ARMOR_SURCHARGE: Record<Armor, number> = { none: 0, light: 1, medium: 2, heavy: 3 }
const RITUAL_COSTS: Record<Magnitude, number> = { cantrip: 0, first: 1, second: 2, third: 3 }
export const DEBT_OF: Record<Magnitude, Debt> = { cantrip: 'cantrip', first: 'first', second: 'moon', third: 'moon' }
export const SEVERITY_OF: Record<Magnitude, Severity> = {
  cantrip: 'minor',
  first: 'minor',
  second: 'major',
  third: 'catastrophic',
}

/** “Fire” and “a point of Mind” are what they say, however they are typed. */
function attributeIn(typed: string): string {
  return /\bmind\b/i.test(typed) ? 'Mind' : /\b(fire|pool)\b/i.test(typed) ? '' : typed
}

/** The working alone, out of a command's fields. */
export function workingFrom(sheet: Pick<Sheet, 'armor'>, given: Omit<Declared, 'sorcerer'>): Working {
  return storedWorking.parse({ ...given, armor: given.armor ?? sheet.armor, attribute: attributeIn(given.attribute) })
}

export function isFavored(path: Path, domain: Domain): boolean {
  return FAVORED_DOMAINS[path].includes(domain)
}

/** After strain and haste; undefined where they would make a Fourth. */
export function raisedMagnitude(path: Path, working: Ruling): Magnitude | undefined {
  const strained = !isFavored(path, working.domain) && working.strain === 'magnitude'
  return MAGNITUDES[
    MAGNITUDES.indexOf(working.magnitude) + Number(strained) + Number(working.haste.includes('magnitude'))
  ]
}

export function workedMagnitude(path: Path, working: Ruling): Magnitude {
  return (
    raisedMagnitude(path, working) ??
    refuse('no-fourth', 'There is no Fourth Magnitude. Set "strain" or "haste" to a Cost instead.')
  )
}

/** What a working costs, term by term, so the screen can show the sum. */
export function priceOf(path: Path, working: Working): Sum {
  const magnitude = workedMagnitude(path, working)
  return atLeast(1, [
    rule(capital(magnitude), magnitude === 'cantrip' ? working.cantripPrice : FIRE_COST[magnitude], 'price'),
    rule('Armor', ARMOR_SURCHARGE[working.armor], 'price'),
    rule('Favored Domain', isFavored(path, working.domain) && working.favor === 'cost' ? -1 : 0, 'paths'),
    override(working.costAdjustment),
  ])
}

export function costsDue(path: Path, working: Ruling): Sum {
  const magnitude = workedMagnitude(path, working)
  return atLeast(0, [
    rule(capital(magnitude), RITUAL_COSTS[magnitude], 'costs'),
    rule('Strain', Number(!isFavored(path, working.domain) && working.strain === 'cost'), 'strain'),
    rule('Haste', Number(working.haste.includes('cost')), 'strain'),
    override(working.extraCosts),
  ])
}

export function modifierOf(sheet: Pick<Sheet, 'path' | 'rank' | 'mind'>, working: Ruling, { modifier }: Edge): Sum {
  return sum([
    rule('Mind', sheet.mind, 'roll'),
    rule('Rank', sheet.rank, 'roll'),
    rule('Favored Domain', Number(isFavored(sheet.path, working.domain) && working.favor === 'roll'), 'paths'),
    rule('Haste', -Number(working.haste.includes('roll')), 'strain'),
    override(modifier),
  ])
}

/** Above zero, bonus dice; below, penalty dice. However many apprentices help, they give one. */
export function extraDice({ apprentices, bonusDice, penaltyDice }: Edge): number {
  return Math.min(1, apprentices) + bonusDice - penaltyDice
}

/** "2d6", "3d6, best two". */
export function diceWords(given: Edge): string {
  const extra = extraDice(given)
  return extra === 0 ? '2d6' : `${2 + Math.abs(extra)}d6, ${extra > 0 ? 'best' : 'worst'} two`
}

/** Null for a cantrip that simply works. `contested` is a cantrip with dice typed for it, or someone resisting. */
export function targetOf(path: Path, working: Ruling, rules: HouseRules, contested: boolean): number | null {
  const magnitude = workedMagnitude(path, working)
  if (magnitude !== 'cantrip') return working.target ?? TARGET[magnitude]
  return working.target ?? (working.needsRoll || contested ? rules.cantripTarget : null)
}

/** "First Harm", "Harm cantrip". */
export function workingName({ magnitude, domain }: Pick<Ruling, 'magnitude' | 'domain'>): string {
  return magnitude === 'cantrip' ? `${capital(domain)} cantrip` : `${capital(magnitude)} ${capital(domain)}`
}

/** What a working is called where players may read it. An NPC's Magnitude is not theirs to know. */
export function titleOf(working: Ruling, role: Role): string {
  return working.title || (role === 'npc' ? `A working of ${capital(working.domain)}` : workingName(working))
}

/** The same for a fact, which keeps what the GM typed apart from Cresset's own words. */
export function calledOf(working: Ruling, role: Role): { title: string; untitled: string } {
  return { title: working.title, untitled: working.title ? '' : titleOf(working, role) }
}
