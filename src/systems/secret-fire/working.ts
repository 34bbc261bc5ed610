import * as z from 'zod'
import { lookUp } from '../../core/campaign/campaign'
import { atLeast, override, rule, type Sum, type Term } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { span } from '../../core/timers/timer'
import { capital, HOLDS, type Role } from '../../core/words'
import { benchmarksOf, type Benchmark } from './benchmark-words'
import { termOf, type FireNumbers } from './settings'
import { ARMORS, DOMAINS, HASTES, MAGNITUDES, type Debt, type Magnitude, type Path, type Severity } from './words'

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

/** The fields that declare a working, before it is paid for. */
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
  // Stored with the cast, because the campaign's Paths and Domains may change.
  favored: z.boolean(),
  domainName: field.line.optional(),
})

/** What helps or hinders the roll. */
export const rollOptions = {
  apprentices: field.whole(0, 99).default(0).describe('How many are able, and helping'),
  bonusDice: field.whole(0, 10).default(0),
  penaltyDice: field.whole(0, 10).default(0),
  modifier: field.whole(-99, 99).default(0),
}

export type Ruling = z.output<z.ZodObject<typeof ruling>>
export type Declared = z.output<z.ZodObject<typeof declared>>
export type Working = z.output<typeof storedWorking>
export type RollOptions = z.output<z.ZodObject<typeof rollOptions>>

export const DEBT_OF: Record<Magnitude, Debt> = { cantrip: 'cantrip', first: 'first', second: 'moon', third: 'moon' }
export const SEVERITY_OF: Record<Magnitude, Severity> = {
  cantrip: 'minor',
  first: 'minor',
  second: 'major',
  third: 'catastrophic',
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

/** The part of a `Caster` that a working's price and Costs depend on. */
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

export type DomainName = Pick<Working, 'domain' | 'domainName'>

export const domainWords = ({ domain, domainName }: DomainName): string => domainName ?? capital(domain)

/** "First Harm", "Harm cantrip". */
export function workingName({ magnitude, ...named }: DomainName & Pick<Ruling, 'magnitude'>): string {
  return magnitude === 'cantrip' ? `${domainWords(named)} cantrip` : `${capital(magnitude)} ${domainWords(named)}`
}

/** What a working is called where players may read it. An NPC's Magnitude is not theirs to know. */
export function titleOf(working: Working, role: Role): string {
  return working.title || (role === 'npc' ? `A working of ${domainWords(working)}` : workingName(working))
}

/** A title as a fact stores it: what the GM typed, apart from the fallback that Cresset makes up. */
export function titleFieldsOf(working: Working, role: Role): { title: string; untitled: string } {
  return { title: working.title, untitled: working.title ? '' : titleOf(working, role) }
}

/** By the Magnitude intended: strain and haste raise the price, not the effect. */
export function benchmarkOf(working: Ruling): Benchmark {
  const options = benchmarksOf(working)
  return (
    options[working.benchmark] ??
    refuse('invalid', `"benchmark" must be from 0 to ${options.length - 1} for ${workingName(working)}.`)
  )
}

/** The duration that the GM gave, or else the benchmark's. Null means instant. */
export function durationOf(working: Ruling): NonNullable<Benchmark['lasts']> | null {
  return working.lasts === undefined ? (benchmarkOf(working).lasts ?? null) : working.lasts
}

const USUAL_TIME: Record<Magnitude, string> = {
  cantrip: 'a breath or two',
  first: 'from a round to a few minutes',
  second: 'minutes to hours',
  third: 'hours to days',
}

const PATH_PACE: Record<Path, string> = {
  blood: 'Blood is quick, and plain to see',
  dream: 'Dream needs a moment of trance',
  idol: 'Idol work is seldom quick',
  road: 'Road needs signs read or a threshold crossed',
  curse: 'Curse is slowest, and often ripens',
}

export function usualTime(path: Path, magnitude: Magnitude): string {
  const pace = lookUp(PATH_PACE, path)
  return `Takes ${USUAL_TIME[magnitude]}.${pace ? ` ${pace}.` : ''}`
}
