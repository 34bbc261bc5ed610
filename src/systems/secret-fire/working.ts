import * as z from 'zod'
import { atLeast, override, rule, sum, type Sum, type Term } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { span } from '../../core/timers/timer'
import { capital, HOLDS, type Role } from '../../core/words'
import { checkRow, pathIn, termOf, type FireNumbers } from './house-numbers'
import type { HouseRules } from './house-rules'
import type { Numbers } from './sheet'
import { withinReason } from './task-roll'
import { ARMORS, DOMAINS, HASTES, MAGNITUDES, type Debt, type Domain, type Magnitude, type Severity } from './words'

/** How the GM ruled on a working: what a precedent remembers. */
export const ruling = {
  title: field.line.default(''),
  domain: field.id.describe(`${DOMAINS.join(', ')}, or one of the campaign’s own`),
  magnitude: z.enum(MAGNITUDES).describe('As intended, before strain or haste raise it'),
  favor: z.enum(['cost', 'roll']).default('cost'),
  strain: z.enum(['cost', 'magnitude']).default('cost'),
  haste: z.array(z.enum(HASTES)).max(3).default([]),
  cantripPrice: field.whole(1, 2).default(1).describe('2 is a greater cantrip'),
  costAdjustment: field.whole(-99, 99).default(0).describe('Added to the price in Fire'),
  extraCosts: field.whole(-9, 9).default(0).describe('Ritual Costs beyond the usual number'),
  needsRoll: z.boolean().default(false).describe('For a cantrip'),
  target: field.whole(1, 99).optional().describe('In place of the Magnitude’s target number'),
  benchmark: field.whole(0, 9).default(0).describe('Which of the Domain’s benchmarks, counted from 0'),
  lasts: span.nullable().optional().describe('In place of the benchmark’s duration; null for instant'),
  inflicts: field.line.optional().describe('Effects on each whom it takes hold on: "hindered for 1d3 rounds"'),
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
export const storedWorking = z.object({
  ...ruling,
  armor: z.enum(ARMORS),
  attribute,
  // As they were then: the campaign's Paths and Domains may change.
  favored: z.boolean(),
  domainName: field.line.optional(),
})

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

/** All that a sorcerer brings to a working: their sheet, the table's rules, and what lies on them. */
export interface Caster {
  sheet: Numbers
  numbers: FireNumbers
  rules: HouseRules
  lasting: Record<'dice' | 'roll' | 'price' | 'costs', Term[]>
}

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

/** What a Domain is to this caster. */
export function inDomain(
  { sheet, numbers }: Caster,
  domain: Domain,
): Pick<Working, 'domain' | 'domainName' | 'favored'> {
  checkRow(numbers.domains, domain, 'domain')
  const name = numbers.domains[domain]?.name
  const favored = pathIn(numbers, sheet.path).domains.includes(domain)
  return { domain, favored, domainName: name === capital(domain) ? undefined : name }
}

/** The working alone, out of a command's fields. */
export function workingFrom(
  caster: Caster,
  given: Pick<Declared, 'domain' | 'magnitude'> & Partial<Declared>,
): Working {
  const { armor = caster.sheet.armor, attribute = '', domain } = given
  return storedWorking.parse({ ...given, ...inDomain(caster, domain), armor, attribute: attributeIn(attribute) })
}

/** After strain and haste; undefined where they would make a Fourth. */
export function raisedMagnitude({ magnitude, favored, strain, haste }: Working): Magnitude | undefined {
  const strained = !favored && strain === 'magnitude'
  return MAGNITUDES[MAGNITUDES.indexOf(magnitude) + Number(strained) + Number(haste.includes('magnitude'))]
}

export function workedMagnitude(working: Working): Magnitude {
  return (
    raisedMagnitude(working) ??
    refuse('no-fourth', 'There is no Fourth Magnitude. Set "strain" or "haste" to a Cost instead.')
  )
}

/** All of a caster that a working's price and Costs depend on. */
export interface Rates {
  numbers: FireNumbers
  lasting: Record<'price' | 'costs', Term[]>
}

/** What a working costs, term by term, so the screen can show the sum. */
export function priceOf({ numbers, lasting }: Rates, working: Working): Sum {
  const magnitude = workedMagnitude(working)
  const row = magnitude === 'cantrip' && working.cantripPrice === 2 ? 'greaterCantrip' : magnitude
  return atLeast(1, [
    termOf(numbers, capital(magnitude), ({ price }) => price[row], 'price'),
    termOf(numbers, 'Armor', ({ armor }) => armor[working.armor], 'price'),
    rule('Favored Domain', working.favored && working.favor === 'cost' ? -1 : 0, 'paths'),
    ...lasting.price,
    override(working.costAdjustment),
  ])
}

export function costsDue({ numbers, lasting }: Rates, working: Working): Sum {
  const magnitude = workedMagnitude(working)
  return atLeast(0, [
    termOf(numbers, capital(magnitude), ({ costs }) => costs[magnitude], 'costs'),
    rule('Strain', Number(!working.favored && working.strain === 'cost'), 'strain'),
    rule('Haste', Number(working.haste.includes('cost')), 'strain'),
    ...lasting.costs,
    override(working.extraCosts),
  ])
}

export function modifierOf({ sheet, lasting }: Caster, working: Working, { modifier }: Edge): Sum {
  return sum([
    rule('Mind', sheet.mind, 'roll'),
    rule('Rank', sheet.rank, 'roll'),
    rule('Favored Domain', Number(working.favored && working.favor === 'roll'), 'paths'),
    rule('Haste', -Number(working.haste.includes('roll')), 'strain'),
    ...lasting.roll,
    override(modifier),
  ])
}

/** Above zero, bonus dice; below, penalty dice. However many apprentices help, they give one. */
export function extraDice({ lasting }: Caster, { apprentices, bonusDice, penaltyDice }: Edge): number {
  return withinReason(Math.min(1, apprentices) + bonusDice - penaltyDice + sum(lasting.dice).total)
}

export const diceRolled = (caster: Caster, given: Edge): number => 2 + Math.abs(extraDice(caster, given))

/** "2d6", "3d6, best two". */
export function diceWords(caster: Caster, given: Edge): string {
  const extra = extraDice(caster, given)
  return extra === 0 ? '2d6' : `${diceRolled(caster, given)}d6, ${extra > 0 ? 'best' : 'worst'} two`
}

/** Null for a cantrip that simply works. `contested` is a cantrip with dice typed for it, or someone resisting. */
export function targetOf({ numbers, rules }: Caster, working: Working, contested: boolean): number | null {
  const magnitude = workedMagnitude(working)
  if (magnitude !== 'cantrip') return working.target ?? numbers.target[magnitude]
  return working.target ?? (working.needsRoll || contested ? rules.cantripTarget : null)
}

export type Named = Pick<Working, 'domain' | 'domainName'>

export const domainWords = ({ domain, domainName }: Named): string => domainName ?? capital(domain)

/** "First Harm", "Harm cantrip". */
export function workingName({ magnitude, ...named }: Named & Pick<Ruling, 'magnitude'>): string {
  return magnitude === 'cantrip' ? `${domainWords(named)} cantrip` : `${capital(magnitude)} ${domainWords(named)}`
}

/** What a working is called where players may read it. An NPC's Magnitude is not theirs to know. */
export function titleOf(working: Working, role: Role): string {
  return working.title || (role === 'npc' ? `A working of ${domainWords(working)}` : workingName(working))
}

/** The same for a fact, which keeps what the GM typed apart from Cresset's own words. */
export function calledOf(working: Working, role: Role): { title: string; untitled: string } {
  return { title: working.title, untitled: working.title ? '' : titleOf(working, role) }
}
