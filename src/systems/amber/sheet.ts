import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { guarded, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { HOUR } from '../../core/time/minutes'
import { BOOK_SIZE, storedSpell, typedSpell } from './spell'
import { RANKS, SORCERY_COST, STANCES } from './words'

export const MOST_HUNG = 200
export const MOST_KNOWN = 1_000

export const attribute = field.whole(RANKS.Human, 999)
export const points = field.whole(0, 999)

export const form = z.strictObject({
  psyche: attribute.default(RANKS.Amber).describe('Human is -25, Chaos -10 and Amber 0'),
  strength: attribute.default(RANKS.Amber),
  endurance: attribute.default(RANKS.Amber),
  warfare: attribute.default(RANKS.Amber),
  sorcery: points.default(SORCERY_COST),
  pattern: points.default(0).describe('Its point cost, usually 50; 0 without it'),
  logrus: points.default(0).describe('Usually 45'),
  brokenPattern: points.default(0).describe('Usually 10'),
  constructs: z
    .array(z.strictObject({ id: field.id.optional(), name: field.name, points }))
    .max(12)
    .default([]),
  armor: field.line.default(''),
  stance: z.enum(STANCES).default('aware').describe('How they meet a Direct spell, unless the cast says otherwise'),
  hung: z
    .array(
      z.strictObject({
        id: field.id.optional(),
        spell: typedSpell,
        rack: field.name.optional(),
        source: field.name.optional(),
        age: field.whole(0, Number.MAX_SAFE_INTEGER).default(0).describe('Minutes since it was hung'),
      }),
    )
    .max(MOST_HUNG)
    .default([]),
  book: z.array(typedSpell).max(BOOK_SIZE).default([]).describe('Spells that they have hung or cast before'),
  known: z.array(field.name).max(MOST_KNOWN).default([]).describe('Spells that they have broken'),
  drained: points.default(0).describe('Draining spells since they last recovered'),
  rested: field
    .whole(0, 1_000 * HOUR)
    .default(0)
    .describe('Minutes since the last of those'),
})
export type SheetForm = z.output<typeof form>

/** A rack or a source. A construct is held by its `id`, and `name` is what it was last called. */
const place = z.object({ id: z.string().nullable(), name: z.string() })
export type Place = z.output<typeof place>

export const hung = z.object({
  id: z.string(),
  spell: storedSpell,
  rack: place,
  source: place,
  /** In minutes. Counted, not dated, so that setting the clock or copying the sheet ages nothing. */
  age: z.number(),
})
export type Hung = z.output<typeof hung>

export const sheet = guarded(
  z.object({
    psyche: z.number(),
    strength: z.number(),
    endurance: z.number(),
    warfare: z.number(),
    sorcery: z.number(),
    pattern: z.number(),
    logrus: z.number(),
    brokenPattern: z.number(),
    constructs: z.array(z.object({ id: z.string(), name: z.string(), points: z.number() })),
    armor: z.string(),
    stance: z.enum(STANCES),
    hung: z.array(hung),
    book: z.array(storedSpell.extend({ id: z.string() })),
    known: z.array(z.string()),
    drained: z.number(),
    rested: z.number(),
    /** The id of the last entry before the current drain began. The drain of any entry up to it has worn off. */
    drainedAfter: z.number().default(0),
  }),
  {
    pattern: 'table',
    logrus: 'table',
    brokenPattern: 'table',
    hung: ['vague', { age: 'anyone', id: 'own', spell: 'own' }],
    book: 'own',
    drained: 'vague',
  },
)

export type Sheet = ValueOf<typeof sheet>
export type SeenSheet = SeenOf<typeof sheet>
export type Caster = Sorcerer<Sheet>
