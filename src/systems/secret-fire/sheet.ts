import * as z from 'zod'
import type { Campaign } from '../../core/campaign/campaign'
import type { Pool } from '../../core/campaign/entry'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Turn } from '../../core/journal/record'
import { PHASES, type OpenOrSecret } from '../../core/words'
import { rulesOf } from './kit'
import type { Line } from './ledger'
import { owedIn, type Rhythm } from './pool'
import { ARMORS, DEBTS, PATHS } from './words'

const points = field.whole(0, 999).default(0)

export const form = z.strictObject({
  path: z.enum(PATHS),
  rank: field.whole(0, 50),
  apprenticeRank: field
    .whole(0, 50)
    .refine((rank) => rank >= 1, 'must be at least 1: nobody becomes a Sorcerer without having been an Apprentice')
    .default(1),
  mind: field.whole(-10, 50).default(0),
  armor: z.enum(ARMORS).default('none'),
  firstReturnsAt: z.enum(['noon', 'midnight']).default('midnight'),
  moonPhase: z.enum(PHASES).default('full'),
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
    .max(100)
    .default([])
    .describe('Marks borne on joining'),
})
export type Form = z.output<typeof form>

export interface Mark {
  id: string
  text: string
  cause: string
  at: number
  visibility: OpenOrSecret
  /** The journal entry of its gaining, unless the sorcerer joined with it. */
  entry: number | null
}

export type Sheet = Omit<Form, 'marks'> & { marks: Mark[] }

function basePool({ rank, bonus }: Pick<Sheet, 'rank' | 'bonus'>): number {
  return 10 + rank + bonus
}

export function fireOf(sheet: Sheet): Pool {
  const max = basePool(sheet) - sheet.lost
  return { current: max - owedIn(sheet.spent), max, unit: 'Fire' }
}

export function rhythmOf(campaign: Campaign, { firstReturnsAt, moonPhase }: Omit<Sheet, 'marks'>): Rhythm {
  const [{ cycle, origin }] = campaign.moons
  return { firstReturnsAt, moonPhase, moon: { cycle, origin }, firstRepays: rulesOf({ campaign }).firstRepays }
}

export function formOf(sheet: Sheet): Form {
  return { ...sheet, marks: sheet.marks.map(({ text, cause, visibility }) => ({ text, cause, visibility })) }
}

export function sheetFrom(turn: Turn, given: Form, before: Sheet | null): { sheet: Sheet; ledger: Line } {
  if (before && JSON.stringify(given.marks) !== JSON.stringify(formOf(before).marks))
    refuse('invalid', '"sheet.marks" is only for joining. Use secret-fire.mark to add one, and secret-fire.edit-mark.')
  const at = turn.campaign.clock.minute
  const marks = before?.marks ?? given.marks.map((mark) => ({ ...mark, id: turn.newId(), at, entry: null }))
  // Only what the GM changed is pinned, so that amending an earlier cast still reaches the rest.
  const changed = DEBTS.filter((debt) => given.spent[debt] !== before?.spent[debt])
  const ledger: Line = {
    base: basePool(given),
    rhythm: rhythmOf(turn.campaign, given),
    spent: Object.fromEntries(changed.map((debt) => [debt, given.spent[debt]])),
    ...(given.lost !== before?.lost && { lost: given.lost }),
  }
  return { sheet: { ...given, marks }, ledger }
}
