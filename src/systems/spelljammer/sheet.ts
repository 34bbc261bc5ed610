import * as z from 'zod'
import { override, sum, type Sum } from '../../core/dice/sum'
import * as field from '../../core/fields'
import type { Gauge, Transaction } from '../../core/game/game'
import type { OpenWorld } from '../../core/game/seat'
import { bookFrom } from '../../core/game/spell-book'
import type { Pool } from '../../core/journal/entry'
import { guarded, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { settledSpan } from '../../core/timers/running'
import { numbersOf, termOf, type MageNumbers } from './settings'
import { spell } from './spell'

export const MOST_SPELLS = 200

export const form = z.strictObject({
  ma: field.whole(1, 99).default(15).describe('Magical Aptitude'),
  int: field.whole(1, 99).default(15),
  rank: field.whole(0, 50).default(1).describe('In Sorcery'),
  singleClass: z.boolean().default(false),
  spellPoints: field.whole(0, 999).default(20).describe('When full'),
  pointsSpent: field.whole(0, 99_999).default(0),
  poolSpent: field.whole(0, 99_999).default(0),
  poolBonus: field.whole(-200, 200).default(0).describe('Added to the Spell Pool'),
  spells: z
    .array(spell.extend({ id: field.id.optional() }))
    .max(MOST_SPELLS)
    .default([]),
})
export type SheetForm = z.output<typeof form>

export const sheet = guarded(
  z.object({
    ...form.shape,
    // Overdrafts have no floor.
    pointsSpent: z.number(),
    poolSpent: z.number(),
    spells: z.array(spell.extend({ id: z.string() })),
  }),
  {
    ...({ ma: 'own', int: 'own', rank: 'own', singleClass: 'own', spells: 'own' } as const),
    ...({ spellPoints: 'pool', pointsSpent: 'pool', poolSpent: 'pool', poolBonus: 'pool' } as const),
  },
)
export type Sheet = ValueOf<typeof sheet>
export type SeenSheet = SeenOf<typeof sheet>

export function sheetFrom(tx: Transaction, given: SheetForm, before: Sheet | null): Sheet {
  for (const { duration } of given.spells) if (duration) settledSpan(tx.campaign, duration, 'duration')
  return { ...given, spells: bookFrom(tx, given.spells, before?.spells) }
}

export function pointsOf({ spellPoints, pointsSpent }: Sheet): Pool {
  return { current: spellPoints - pointsSpent, max: spellPoints, unit: 'spell points' }
}

function intBonus(int: number, { from, step, top }: MageNumbers['int']): number {
  return Math.max(0, Math.floor((Math.min(int, top) - from) / step)) + Math.max(0, int - top)
}

function rankBonus(rank: number, { base, perRank, upTo, after }: MageNumbers['pool']): number {
  return base + perRank * Math.min(rank, upTo) + after * Math.max(0, rank - upTo)
}

type PoolStats = Pick<Sheet, 'rank' | 'int' | 'singleClass' | 'poolBonus' | 'poolSpent'>

export function poolSize(world: OpenWorld, { rank, int, singleClass, poolBonus }: PoolStats): Sum {
  const numbers = numbersOf(world)
  return sum([
    termOf(numbers, 'By rank', ({ pool }) => rankBonus(rank, pool), 'pool'),
    termOf(numbers, 'INT bonus', (held) => intBonus(int, held.int), 'pool'),
    termOf(numbers, 'Single class', ({ pool }) => (singleClass ? pool.singleClass : 0), 'pool'),
    override(poolBonus),
  ])
}

export function spellPoolOf(world: OpenWorld, sheet: PoolStats): Pool {
  const max = Math.max(0, poolSize(world, sheet).total)
  return { current: max - sheet.poolSpent, max, unit: 'Spell Pool' }
}

export function gauges(world: OpenWorld, sheet: Sheet): Gauge[] {
  const { spellPoints, pointsSpent, poolSpent } = sheet
  return [
    {
      key: 'points',
      name: '',
      inPool: true,
      max: spellPoints,
      spent: pointsSpent,
      set: (spent) => (sheet.pointsSpent = spent),
    },
    {
      key: 'pool',
      name: 'Spell Pool',
      max: spellPoolOf(world, sheet).max,
      spent: poolSpent,
      set: (spent) => (sheet.poolSpent = spent),
    },
  ]
}
