// Prepared foes and encounters. The same schemas validate them as input and in storage.
import * as z from 'zod'
import { stats } from '../characters/stats'
import { amount, initiative } from '../dice/amount'
import * as field from '../fields'
import { newClock } from '../progress/clock'
import { span } from '../timers/timer'
import { HOLDS, LIMITS } from '../words'

const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(100).default([])

const working = {
  title: field.name,
  lasts: span.default({ kind: 'broken' }),
  purpose: z.enum(['working', 'ripening', 'reminder']).default('working'),
  hold: z.enum(HOLDS).optional(),
  anchor: field.line.optional(),
  visibility: field.secrecy.visibility.unwrap().default('gm'),
  effect: field.secrecy.effect,
}

const cast = z
  .looseObject({ type: z.string().max(64) })
  .describe('One of a game’s commands, played when its time comes')

export const foe = z.strictObject({
  name: field.name,
  aliases: z.array(field.name).max(20).default([]),
  knownAs: field.line.default(''),
  hidden: z.boolean().default(true),
  side: field.line.default(''),
  health: amount.nullable().default(null).describe('Of each: a number or dice'),
  healthShown: z.boolean().default(false),
  count: field.whole(1, LIMITS.mob).default(1).describe('Above 1, a mob'),
  stats: stats.optional(),
  notes: z.string().trim().max(LIMITS.text).default(''),
  initiative: initiative.nullable().default(null).describe('With it, they join the fight'),
  system: z.string().max(64).nullable().default(null),
  sheet: z.record(z.string(), z.unknown()).nullable().default(null).describe('As in sorcerer.add'),
  workings: listOf(z.strictObject(working)),
  casts: listOf(cast).describe('Each is given this foe as its "sorcerer"'),
})

const copies = field.whole(1, 100).default(1)

export const encounter = z.strictObject({
  name: field.name,
  scene: field.line.default('').describe('What the scene is named when it is put in play'),
  foes: listOf(
    z.union([z.strictObject({ foe: field.id.describe('A saved foe'), copies }), foe.extend({ copies })], {
      error: 'must be a saved foe, as {"foe":"ghoul","copies":2}, or a new one, as {"name":"Ghoul","health":8}',
    }),
  ),
  characters: listOf(
    z.strictObject({
      character: field.id.describe('One who exists. They come on stage as they are, and no copy is made'),
      initiative: foe.shape.initiative,
      reveal: z.boolean().default(false),
    }),
  ),
  clocks: listOf(newClock),
  notes: listOf(z.strictObject({ text: field.text, visibility: field.openOrSecret.default('gm') })),
  workings: listOf(z.strictObject({ ...working, sorcerer: field.id.optional().describe('Whose it is') })),
  casts: listOf(cast),
})

export const savedFoe = foe.extend({ id: z.string(), kind: z.literal('foe'), portrait: z.string().nullable() })
export const savedEncounter = encounter.extend({ id: z.string(), kind: z.literal('encounter'), order: z.number() })

export type Foe = z.output<typeof foe>
export type Encounter = z.output<typeof encounter>
export type SavedFoe = z.output<typeof savedFoe>
export type ListedFoe = Pick<SavedFoe, 'id' | 'name' | 'system'>
export type Prepared = SavedFoe | z.output<typeof savedEncounter>
