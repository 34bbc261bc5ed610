import * as z from 'zod'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import type { Pool } from '../../core/journal/entry'
import { chosenVisibility } from '../../core/secrecy/for-games'
import { guarded, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { PHASES, type OpenOrSecret } from '../../core/words'
import { debts, owedIn } from './pool'
import { standard, type FireNumbers } from './settings'
import { ARMORS, HOURS, PATHS } from './words'

export const MOST_MARKS = 1_000

// The form is checked whole on every edit, so its limits are beyond anything that play can reach.
const points = field.whole(0, 1_000_000).default(0)

export const form = z.strictObject({
  path: field.id.describe(`${PATHS.join(', ')}, or one of the campaign’s own`),
  rank: field.whole(0, 50),
  apprenticeRank: field
    .whole(0, 50)
    .refine((rank) => rank >= 1, 'must be at least 1: nobody becomes a Sorcerer without having been an Apprentice')
    .default(1),
  mind: field.whole(-1_000, 1_000).default(0),
  armor: z.enum(ARMORS).default('none'),
  firstReturnsAt: z.enum(HOURS).default('midnight'),
  moonPhase: z.enum(PHASES).default('full'),
  moon: field.id.optional().describe('The moon that they are bound to; the first, if left out or gone'),
  apprentice: field.line.default('').describe('The name of their own apprentice'),
  boon: z.boolean().default(false).describe('Resistance to Sorcery'),
  bonus: field.whole(-50, 200).default(0).describe('Added to the pool'),
  lost: points.describe('Points lost for good'),
  spent: z.strictObject({ cantrip: points, first: points, moon: points }).prefault({}),
  marks: z
    .array(
      z.strictObject({
        text: field.name,
        cause: field.line.default(''),
        visibility: field.openOrSecret.default('public'),
      }),
    )
    .max(MOST_MARKS)
    .default([])
    .describe('Marks borne on joining'),
})
export type SheetForm = z.output<typeof form>

const mark = z.object({
  id: z.string(),
  text: field.name,
  /** What brought it, in the GM's words. */
  why: field.line,
  at: z.number(),
  /** The id of the entry that gave it. The Mark is as secret as that entry, and is hidden while that is struck. */
  cause: z.number().nullable(),
  /** Set only for a Mark that the sorcerer joined with, which has no entry. */
  visibility: field.openOrSecret.nullable(),
})
export type Mark = z.output<typeof mark>

export const sheet = guarded(
  z.object({
    ...form.shape,
    mind: z.number(),
    lost: z.number(),
    spent: debts,
    marks: z.array(mark),
    /**
     * The base pool for their rank, if house numbers change it. Stored so that an old session's sheet keeps the pool it
     * had.
     */
    housePool: z.number().optional(),
  }),
  {
    path: 'anyone',
    marks: { text: 'anyone', at: 'anyone', cause: 'cause' },
    ...({ rank: 'own', apprenticeRank: 'own', mind: 'own', armor: 'own', apprentice: 'own', boon: 'own' } as const),
    ...({ firstReturnsAt: 'own', moonPhase: 'own', moon: 'own', bonus: 'pool', lost: 'pool', spent: 'pool' } as const),
    housePool: 'own',
  },
)
export type Sheet = ValueOf<typeof sheet>
export type SheetStats = Omit<Sheet, 'marks'>
export type SeenSheet = SeenOf<typeof sheet>

const poolFor = ({ pool }: FireNumbers, rank: number): number => pool.base + pool.perRank * rank

export function housePoolFor(numbers: FireNumbers, rank: number): Sheet['housePool'] {
  return poolFor(numbers, rank) === poolFor(standard, rank) ? undefined : poolFor(numbers, rank)
}

export function basePool({ rank, bonus, housePool }: SheetStats): number {
  return (housePool ?? poolFor(standard, rank)) + bonus
}

export function fireOf(stored: SheetStats): Pool {
  const max = Math.max(0, basePool(stored) - stored.lost)
  return { current: max - owedIn(stored.spent), max, unit: 'Fire' }
}

/** A Mark as the GM's pages and commands see it. Here `cause` is the reason in words, and `entry` the entry's id. */
export interface MarkView extends Pick<Mark, 'id' | 'text' | 'at'> {
  cause: string
  entry: number | null
  visibility: OpenOrSecret
}

export function marksOf(world: World, { marks }: Sheet): MarkView[] {
  return marks.flatMap(({ id, text, why, at, cause, visibility }) => {
    const entry = cause === null ? undefined : world.history.entry(cause)
    if (entry?.struck) return []
    return {
      id,
      text,
      at,
      cause: why,
      entry: cause,
      visibility: visibility ?? (entry ? chosenVisibility(world, entry) : 'gm'),
    }
  })
}

export function formOf(stored: Sheet, world: World): SheetForm {
  const { housePool, ...given } = stored
  return { ...given, marks: marksOf(world, stored).map(({ text, cause, visibility }) => ({ text, cause, visibility })) }
}
