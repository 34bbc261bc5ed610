import * as z from 'zod'
import { owed, type Owed } from '../owed/owed'
import { timer, type Timer } from '../timers/timer'
import { ENTRY_KINDS, VISIBILITIES } from '../words'

export const pool = z.object({ current: z.number(), max: z.number(), unit: z.string() })

export type Pool = z.output<typeof pool>

/** How far a strike moved someone's health or pool, in taking back what an entry did to it. */
const toll = z.object({ entry: z.number(), character: z.string(), of: z.enum(['health', 'pool']), moved: z.number() })

export type Toll = z.output<typeof toll>

/** A typed fact in the journal. It is put into words only when someone reads it. */
export const entry = z.object({
  id: z.number(),
  session: z.number(),
  at: z.number(),
  /** The entry that named the scene. */
  scene: z.number().nullable(),
  round: z.number().nullable(),
  kind: z.enum(ENTRY_KINDS),
  /** The game that can put the fact into words, or null for the core. */
  system: z.string().nullable(),
  /** Who did it, or whom it befell. */
  character: z.string().nullable(),
  /** The earlier entry that led to it. */
  cause: z.number().nullable(),
  /** It carries on the action that its cause began, and is withheld and struck with it. */
  step: z.boolean().optional(),
  /** Null where it inherits from its cause. */
  visibility: z.enum(VISIBILITIES).nullable(),
  /** The last entry when it was withheld. Apart from `visibility`, so that revealing it brings back what was there. */
  withheld: z.number().optional(),
  /** Those in it who were hidden when it was made public. Revealing them later does not name them here. */
  unknown: z.array(z.string()).optional(),
  /** The characters whose own players hear it, though the table does not. */
  heardBy: z.array(z.string()).optional(),
  /** All that players are told, where it is effect only. */
  effect: z.string().optional(),
  fact: z.looseObject({ type: z.string() }),
  /** Rules bent on purpose, for the GM's eyes. */
  warnings: z.array(z.string()).optional(),
  /** The sorcerer's pool afterward, and how far the command moved it. */
  pool: pool.extend({ change: z.number() }).optional(),
  /** What this did to the sorcerer's books, for a game that folds them again when the past is amended. */
  ledger: z.unknown().optional(),
  /** Gathers entries about one named thing, such as a working. */
  topic: z.string().optional(),
  amended: z.boolean().optional(),
  struck: z.boolean().optional(),
  /** On the first step of a struck action: what lifting the strike brings back. */
  suspended: z
    .object({
      after: z.number(),
      timers: z.array(timer),
      owed: z.array(owed),
      tolls: z.array(toll).optional(),
      refund: z.unknown().optional(),
    })
    .optional(),
})

export interface Fact {
  type: string
}

export interface Entry<Held extends Fact = Fact> extends Omit<z.output<typeof entry>, 'fact' | 'suspended'> {
  fact: Held
  /** `after` is the last entry at the time of the strike. */
  suspended?: { after: number; timers: Timer[]; owed: Owed[]; tolls?: Toll[] | undefined; refund?: unknown } | undefined
}
