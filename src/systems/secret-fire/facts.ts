// All that Secret Fire stores besides the sheet, and who may read each field.
import * as z from 'zod'
import { storedSum } from '../../core/dice/stored'
import * as field from '../../core/fields'
import { fact, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { span } from '../../core/timers/timer'
import { TOOK } from '../../core/words'
import { storedRoll } from './task-roll'
import { MAGNITUDES, SEVERITIES } from './words'
import { rollOptions, storedWorking } from './working'

/** `result` is the roll on the Costs table; null for a Cost that the GM wrote. */
const cost = z.object({
  result: z.number().nullable(),
  title: z.string(),
  text: field.text,
  effects: z.string().optional(),
})

const payment = z.object({
  price: storedSum,
  costsDue: z.number(),
  /** The Costs named before the roll. Any named later have entries of their own. */
  costs: z.array(cost),
  namedLater: z.number().default(0),
  waived: z.number().default(0),
  /** The house numbers and lasting effects that it was priced by, if any, so that an amendment is priced by the same. */
  rates: z.object({ numbers: z.record(z.string(), z.unknown()), price: storedSum, costs: storedSum }).optional(),
})

/** A target's id; null for an unnamed target. */
const character = z.string().nullable()

const resistance = z.object({
  character,
  /** Null if they did not roll. `lasting` holds their temporary modifiers, to the dice and to the total. */
  roll: storedRoll.extend({ lasting: z.object({ dice: storedSum, flat: storedSum }).optional() }).nullable(),
  /** `close` is a resistance that fell just short. It counts as `full` until the GM rules `lesser` or `full`. */
  verdict: z.enum(['resisted', 'close', 'lesser', 'full']),
})

const outcome = z.object({
  /** Null for a cantrip that needed no roll, and a ritual ruled a failure. */
  roll: storedRoll.extend({ modifier: storedSum, target: z.number(), lastingDice: storedSum.optional() }).nullable(),
  succeeded: z.boolean(),
  /** The targets, where it is a cantrip that was rolled only because they resist. */
  rolledFor: z.array(z.object({ character })).optional(),
  resistances: z.array(resistance),
  /** The margin within which a failed resistance is `close`. */
  near: z.number(),
  // Stored even if all resisted: to players who do not know of those targets, the working took hold.
  damage: z
    .object({
      faces: z.array(z.number()),
      total: z.number(),
      /** What a lesser effect deals. */
      lesser: z.number().optional(),
    })
    .nullable(),
  lasts: span.nullable(),
  /** The face of the 1d3, where the duration was rolled. */
  roundsRolled: z.number().nullable(),
})

/** A cast has a payment and an outcome. A ritual has them in two steps. */
const cast = fact(
  'cast',
  {
    path: z.string(),
    working: storedWorking,
    worked: z.enum(MAGNITUDES),
    payment: payment.nullable(),
    outcome: outcome.nullable(),
  },
  {
    working: {
      title: 'anyone',
      domain: 'anyone',
      domainName: 'anyone',
      inflicts: 'table',
      magnitude: 'table',
      benchmark: 'table',
      haste: 'table',
      lasts: 'table',
      ripens: 'table',
      attribute: 'table',
    },
    worked: 'table',
    payment: { price: 'pool', costs: 'table' },
    outcome: {
      roll: ['table', { dice: 'anyone', natural: 'anyone', total: 'anyone', target: 'anyone' }],
      succeeded: 'anyone',
      rolledFor: { character: 'character' },
      resistances: { character: 'character', verdict: 'anyone' },
      damage: 'table',
      lasts: 'table',
      roundsRolled: 'table',
    },
  },
)

/** The working's title as the GM typed it, or else what Cresset calls it. */
const titleFields = { title: field.line, untitled: z.string().default('') }

export const FACTS = [
  cast,
  fact('abandoned', titleFields, 'anyone'),
  fact(
    'costs',
    { ...titleFields, costs: z.array(cost) },
    { title: 'anyone', untitled: 'anyone', costs: { result: 'table', title: 'anyone', text: 'anyone' } },
  ),
  fact(
    'consequence',
    { severity: z.enum(SEVERITIES), result: z.number().nullable(), text: field.text },
    { severity: 'table', result: 'table', text: 'anyone' },
  ),
  fact('mark', { text: field.name, why: field.line }, { text: 'anyone' }),
]

/** The rows of the owed tray. A row's cause is the consequence for `mark`, and otherwise the cast. */
export const due = z.discriminatedUnion('type', [
  z.object({ type: z.literal('consequence'), severity: z.enum(SEVERITIES) }),
  z.object({ type: z.literal('costs'), many: z.number() }),
  z.object({ type: z.literal('mark'), suggestion: z.string() }),
  /** `target` is an index into the cast's resistances. */
  z.object({ type: z.literal('lesser'), target: z.number() }),
])

export const defense = {
  took: z.enum(TOOK).optional().describe('How much of it they take, with no resistance roll'),
  career: field.line.optional().describe('A number of their stat block, added to their Mind. Empty is none'),
  modifier: field.whole(-99, 99).optional().describe('In place of Mind plus one career'),
  boon: z.boolean().optional().describe('Resistance to Sorcery'),
  dice: field.typedDice.optional(),
}

export const effectDice = {
  damageDice: field.typedDice.optional(),
  rounds: field.whole(1, 3).optional().describe('The 1d3 of a duration, if rolled by hand'),
}

/** The data on a ritual's timer. The timer's cause is the entry that began the ritual, which holds the working. */
export const ritual = z.object({
  /** Not counting waived Costs. */
  costsDue: z.number(),
  costs: z.array(cost.extend({ met: z.boolean() })),
  /** The roll options and targets given at the start. The GM may override them at the end. */
  plan: z
    .object({ ...rollOptions, ...effectDice, targets: z.array(z.object({ character, ...defense })).default([]) })
    .prefault({}),
  /** The ids of targets whose names were typed. Players first hear of them when the ritual ends. */
  typed: z.array(z.string()).optional(),
})

/** Saved when named Costs are struck, for a lift to restore: the text of those that the ritual had met. */
export const refund = z.array(z.string())

export type Fact = ValueOf<(typeof FACTS)[number]>
export type SeenFact = SeenOf<(typeof FACTS)[number]>
export type Cast = ValueOf<typeof cast>
export type SeenCast = SeenOf<typeof cast>
export type Cost = z.output<typeof cost>
export type Payment = z.output<typeof payment>
export type Resistance = z.output<typeof resistance>
export type Outcome = z.output<typeof outcome>
export type Due = z.output<typeof due>
export type Ritual = z.output<typeof ritual>
