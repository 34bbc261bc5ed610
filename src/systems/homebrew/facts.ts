// All that is stored besides sheets and games, and who may read each field. Names are copied in, so that editing a game
// never rewrites its past.
import * as z from 'zod'
import { storedDice, storedSum } from '../../core/dice/stored'
import * as field from '../../core/fields'
import { storedRoll } from '../../core/rolls/facts'
import { fact, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { TOOK } from '../../core/words'
import { lost, mark, store } from './sheet'

const spend = store.pick({ key: true, name: true, kind: true, level: true }).extend({
  amount: z.number(),
  /** It is the working's own price, and not that of an option or an outcome. */
  main: z.boolean(),
})
export type Spend = z.output<typeof spend>

const rolled = z.object({
  /** Empty where the GM gave a sum or a total. In a pool, those that are no success are dropped. */
  dice: storedDice,
  pool: z.boolean(),
  /** The sum of the dice, or a pool's successes. Null if only a total was typed. */
  natural: z.number().nullable(),
  /** How many dice show 1. Null unless every face is known. */
  ones: z.number().nullable(),
  bonus: storedSum,
  total: z.number(),
  target: storedSum,
})
export type Rolled = z.output<typeof rolled>

/** A sum's terms may reveal how much of a pool is left, so they are as secret as the pool. */
const SUM = { total: 'anyone', terms: 'pool' } as const

const cast = fact(
  'cast',
  {
    working: z.string(),
    title: field.name,
    options: z.array(field.name),
    /** The resource that pays for it, and the sum behind the price or the slot's least level. */
    price: z.object({ resource: z.string(), sum: storedSum }).nullable(),
    paid: z.array(spend),
    roll: rolled.nullable(),
    outcome: field.line,
    works: z.boolean(),
    /** The rest that brings it back, if it was lost. */
    lostUntil: field.line,
    targets: z.array(
      z.object({
        character: z.string(),
        took: z.enum(TOOK),
        saved: z.boolean().optional(),
        /** It holds figures of both the caster and the target, so it is the GM's alone. */
        save: z.object({ roll: storedRoll, needs: z.number().nullable() }).optional(),
        /** Null where they have no AC, and the GM left it a hit. */
        hit: z.boolean().nullable().optional(),
        critical: z.boolean().optional(),
        /** The caster's own roll against them. */
        attack: storedRoll.optional(),
        /** What that needed, or was less by. */
        defense: storedSum.optional(),
        damage: z.number().optional(),
      }),
    ),
    lasts: z.string(),
  },
  {
    title: 'anyone',
    works: 'anyone',
    targets: {
      character: 'character',
      took: 'anyone',
      saved: 'anyone',
      hit: 'anyone',
      critical: 'anyone',
      attack: 'table',
      damage: 'table',
    },
    ...({ options: 'table', outcome: 'table', lostUntil: 'table', lasts: 'table' } as const),
    roll: ['table', { dice: 'anyone', pool: 'anyone', natural: 'anyone', total: 'anyone', bonus: SUM, target: SUM }],
    price: 'pool',
    paid: 'pool',
  },
)

export const FACTS = [
  cast,
  fact(
    'rested',
    { rest: field.name, regained: z.array(spend), workings: z.number() },
    { rest: 'anyone', regained: 'pool', workings: 'pool' },
  ),
  fact(
    'consequence',
    { table: field.name, result: z.number().nullable(), text: field.text },
    { table: 'table', result: 'table', text: 'anyone' },
  ),
  fact('mark', { text: field.name }, 'anyone'),
  /** Holds the whole Mark and its index, so that a strike can put it back. */
  fact('unmarked', { text: field.name, mark, place: z.number() }, { text: 'anyone' }),
]

export const due = z.discriminatedUnion('type', [
  z.object({ type: z.literal('table'), table: z.string(), name: z.string() }),
  z.object({ type: z.literal('mark'), suggestion: z.string() }),
])

/** The spell that a struck cast had lost, if it was still lost. */
export const refund = z.object({ lost: z.array(lost) })

export type Fact = ValueOf<(typeof FACTS)[number]>
export type SeenFact = SeenOf<(typeof FACTS)[number]>
export type Cast = ValueOf<typeof cast>
export type SeenCast = SeenOf<typeof cast>
export type Due = z.output<typeof due>
export type Refund = z.output<typeof refund>
