// All that Spelljammer stores besides the sheet, and who may read each field.
import * as z from 'zod'
import { storedSum } from '../../core/dice/stored'
import * as field from '../../core/fields'
import { fact, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { span } from '../../core/timers/timer'
import { TOOK } from '../../core/words'
import { spell } from './spell'
import { LEVELS, USES, VERDICTS } from './words'

const [use, level] = [z.enum(USES), z.enum(LEVELS)]

export const levels = z.partialRecord(use, level)

/** A declared cast with its sums worked out. Later changes to the sheet do not affect it. */
const plan = z.object({
  spell,
  mage: z.object({ ma: z.number(), rank: z.number() }),
  price: storedSum,
  chance: storedSum,
  uses: z.array(z.object({ use, skill: storedSum })),
  intent: field.line,
  split: z.number(),
  triad: z.number(),
  /** Each spell of a Triad goes to one target. */
  spread: z.boolean().default(false),
  increaseRange: z.number(),
  slow: z.boolean(),
  targets: z.array(z.object({ character: z.string(), took: z.enum(TOOK).default('full') })),
  /** What players are told once it works, if they are told only its effect. */
  effect: z.string(),
})

const planReaders = {
  spell: { name: 'anyone', range: 'table', ritual: 'table' },
  price: 'pool',
  chance: ['table', { total: 'anyone' }],
  intent: 'table',
  increaseRange: 'table',
  slow: 'table',
  targets: { character: 'character', took: 'anyone' },
} as const

/** `die` is null where only a finished total was typed, and `total` too where the GM picked the level. */
const useRoll = z.object({ use, die: z.number().nullable(), total: z.number().nullable(), level })

/** One part of a Split, one spell of a Triad, or else the whole spell. */
const share = z.object({
  on: z.array(z.string()),
  damage: z.object({ dice: z.number(), sides: z.number(), bonus: z.number() }).nullable(),
  lasts: span.nullable(),
})

const result = z.object({
  fate: z.enum(['works', 'fails', 'backfires']),
  shares: z.array(share),
  displaced: z.object({ feet: z.number(), arc: z.number() }).nullable(),
  /** The arc, in degrees, that a split attack's targets must be within. */
  arc: z.number().nullable(),
  /** In percent, by the use that degraded the spell. */
  losses: z.partialRecord(use, z.number()),
})

/** True while an NPC's Trickery may still hide the cast. Readers who cannot see the NPC's numbers are told nothing. */
const veiled = z.boolean().default(false)

/** A cast so far. Each step of the action stores the whole of it again. */
const cast = fact(
  'cast',
  {
    step: z.enum(['cast', 'finish', 'pool', 'decline', 'sorcery']),
    plan,
    die: z.number(),
    verdict: z.enum(VERDICTS),
    /** Whether the Spell Pool is on offer. */
    offered: z.boolean(),
    /** Points of the Spell Pool spent on it. */
    pooled: z.number(),
    rolls: z.array(useRoll),
    /** Null while Sorcery rolls are still to come. */
    result: result.nullable(),
    /** Each share's damage, once it is rolled, and what a lesser hit takes of it. */
    damage: z
      .array(z.object({ faces: z.array(z.number()), total: z.number(), lesser: z.number().optional() }))
      .optional(),
    veiled,
  },
  {
    step: 'table',
    plan: planReaders,
    die: 'table',
    verdict: 'table',
    offered: 'pool',
    pooled: 'pool',
    rolls: 'table',
    result: {
      fate: 'anyone',
      shares: { on: 'character', damage: 'table', lasts: 'table' },
      displaced: 'table',
      arc: 'table',
      losses: 'table',
    },
    damage: 'table',
    veiled: 'anyone',
  },
)

export const FACTS = [
  cast,
  /** The start of a cast with Increase Range. Its timer stores nothing, and has this entry as its cause. */
  fact('begun', { plan, veiled }, { plan: planReaders, veiled: 'anyone' }),
  fact(
    'backfire',
    { spell: field.name, result: z.number().nullable(), text: field.text },
    { spell: 'anyone', result: 'table', text: 'anyone' },
  ),
  fact('rested', { points: z.number(), pool: z.number() }, { points: 'pool', pool: 'pool' }),
]

/** One real d100, or a Sorcery roll's finished total. */
const thrown = z.union([z.object({ die: z.number() }), z.object({ total: z.number() })])

/** The GM's instructions for the rolls still to come. */
const orders = z.object({
  /** Typed dice; null if Cresset is to roll. */
  throws: z.array(thrown).nullable(),
  levels,
  degradation: z.number().optional(),
  rollDamage: z.boolean().optional(),
})

/** What waits in the owed tray. Its cause is the latest step of its cast. */
export const due = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pool'), orders, shortfall: z.number() }),
  z.object({ type: z.literal('sorcery'), orders }),
  z.object({ type: z.literal('backfire') }),
  z.object({ type: z.literal('damage') }),
])

export type Fact = ValueOf<(typeof FACTS)[number]>
export type SeenFact = SeenOf<(typeof FACTS)[number]>
export type Cast = ValueOf<typeof cast>
export type SeenCast = SeenOf<typeof cast>
export type Plan = z.output<typeof plan>
export type Levels = z.output<typeof levels>
export type UseRoll = z.output<typeof useRoll>
export type Share = z.output<typeof share>
export type Result = z.output<typeof result>
export type Throw = z.output<typeof thrown>
export type Orders = z.output<typeof orders>
export type Due = z.output<typeof due>
