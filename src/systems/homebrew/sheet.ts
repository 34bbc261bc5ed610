import * as z from 'zod'
import { totalOf } from '../../core/dice/sum'
import * as field from '../../core/fields'
import type { Pool } from '../../core/journal/entry'
import { guarded, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { sheetNumber } from './document'
import { EMBLEMS, MOST, RESOURCE_KINDS } from './words'

export const workingKey = z.string().trim().min(1).max(401).describe('Its id, or its name')

const value = z.union([sheetNumber, z.string().max(200)], { error: 'must be a whole number, or one of the choices' })
export const values = z.record(z.string().max(64), value).default({})

export const form = z.strictObject({
  game: field.id.describe('A game that the campaign keeps, or "slots", "mana" or "roll-to-cast"'),
  values: values.describe('By the id of each field of the game’s sheet'),
  spent: z
    .record(z.string().max(64), field.whole(0, Number.MAX_SAFE_INTEGER))
    .default({})
    .describe('By resource, such as "mana", or "slots.2" for one level. For a track, how full it is'),
  spells: z.array(workingKey).max(MOST.spells).nullable().default(null).describe('Those that they know. Null is all'),
  lost: z.array(workingKey).max(MOST.spells).default([]).describe('Those that are lost until a rest'),
  marks: z
    .array(z.strictObject({ text: field.name, visibility: field.openOrSecret.default('public') }))
    .max(MOST.marks)
    .default([])
    .describe('Marks borne on joining'),
})
export type SheetForm = z.output<typeof form>

/** A pool, a track, or the slots of one level. `key` is "mana" or "slots.2". */
export const store = z.object({
  key: z.string(),
  resource: z.string(),
  name: z.string(),
  kind: z.enum(RESOURCE_KINDS),
  level: z.number().nullable(),
  max: z.number(),
  /** Of a track, how full it is. */
  spent: z.number(),
})
export type Store = z.output<typeof store>

/** `rest` is null where any rest will do. */
export const lost = z.object({ working: z.string(), rest: z.string().nullable(), cause: z.number().nullable() })
export type Lost = z.output<typeof lost>

export const mark = z.object({
  id: z.string(),
  text: field.name,
  /** The id of the entry that gave it. The Mark is as secret as that entry, and is hidden while that is struck. */
  cause: z.number().nullable(),
  /** Set only for a Mark that the sorcerer joined with, which has no entry. */
  visibility: field.openOrSecret.nullable(),
})

/** It holds its own names and maximums, so that an earlier session's sheet reads as it did, whatever the game is now. */
export const sheet = guarded(
  z.object({
    game: z.string(),
    title: field.name,
    emblem: z.enum(EMBLEMS),
    values: z.record(z.string(), z.union([z.number(), z.string()])),
    stores: z.array(store),
    spells: z.array(z.string()).nullable(),
    /** How many workings they know. */
    known: z.number(),
    /** The workings lost until a rest, sorted by id. */
    lost: z.array(lost),
    marks: z.array(mark),
  }),
  {
    title: 'anyone',
    emblem: 'anyone',
    marks: { text: 'anyone', cause: 'cause' },
    ...({ game: 'own', values: 'own', spells: 'own', stores: 'pool' } as const),
    lost: ['pool', { working: 'anyone', rest: 'anyone', cause: 'cause' }],
  },
)
export type Sheet = ValueOf<typeof sheet>
export type SeenSheet = SeenOf<typeof sheet>

/** All that prices and odds are worked out from. */
export type SheetStats = Pick<Sheet, 'values' | 'stores' | 'spells'> & { lost: Pick<Lost, 'working'>[] }

export const leftIn = ({ max, spent }: Store): number => max - spent

/** What is left of it, or how full a track is. */
export const figureOf = (one: Store): number => (one.kind === 'track' ? one.spent : leftIn(one))

export const hasLost = ({ lost }: Pick<SheetStats, 'lost'>, id: string): boolean =>
  lost.some(({ working }) => working === id)

/** The stores of the first resource that is spent from. */
export function mainStores({ stores }: Pick<Sheet, 'stores'>): Store[] {
  const first = stores.find(({ kind }) => kind !== 'track')
  return stores.filter(({ resource }) => resource === first?.resource)
}

/** In a game with nothing to spend, it is the spells that are not lost. */
export function poolOf(stored: Sheet): Pool {
  const main = mainStores(stored)
  if (!main[0]) return { current: Math.max(0, stored.known - stored.lost.length), max: stored.known, unit: 'spells' }
  return { current: totalOf(main.map(leftIn)), max: totalOf(main.map(({ max }) => max)), unit: main[0].name }
}

export function loseWorking(stored: Sheet, loss: Lost): void {
  if (hasLost(stored, loss.working)) return
  stored.lost = [...stored.lost, loss].sort((a, b) => (a.working < b.working ? -1 : 1))
}
