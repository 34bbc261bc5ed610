import * as z from 'zod'
import { owed, type Owed } from '../owed/owed'
import { timer, type Timer } from '../timers/timer'
import { ENTRY_KINDS, VISIBILITIES } from '../words'

export const pool = z.object({ current: z.number(), max: z.number(), unit: z.string() })

export type Pool = z.output<typeof pool>

/** How much a strike changed someone's health or pool when it reversed an entry. */
const toll = z.object({ entry: z.number(), character: z.string(), of: z.enum(['health', 'pool']), moved: z.number() })

export type Toll = z.output<typeof toll>

/** A typed fact in the journal. It is put into words only when someone reads it. */
export const entry = z.object({
  id: z.number(),
  session: z.number(),
  at: z.number(),
  /** The id of the entry that started the scene. */
  scene: z.number().nullable(),
  round: z.number().nullable(),
  kind: z.enum(ENTRY_KINDS),
  /** The game that can put the fact into words, or null for the core. */
  system: z.string().nullable(),
  /** The character who acted, or to whom it happened. */
  character: z.string().nullable(),
  /** The earlier entry that led to it. */
  cause: z.number().nullable(),
  /** True if this continues the action that its cause began. Steps are withheld and struck together. */
  step: z.boolean().optional(),
  /** Null inherits the visibility of its cause. */
  visibility: z.enum(VISIBILITIES).nullable(),
  /** The journal's last id when this was withheld. Kept apart from `visibility`, so that revealing restores that. */
  withheld: z.number().optional(),
  /** Characters in it who were hidden when it was made public. They stay unnamed here even after they are revealed. */
  unknown: z.array(z.string()).optional(),
  /** Characters whose players can read it on their seats, though the table cannot. */
  heardBy: z.array(z.string()).optional(),
  /** The only text that players get, when the visibility is `effect`. */
  effect: z.string().optional(),
  fact: z.looseObject({ type: z.string() }),
  /** Rules bent on purpose, for the GM's eyes. */
  warnings: z.array(z.string()).optional(),
  /** The sorcerer's pool afterward, and how far the command moved it. */
  pool: pool.extend({ change: z.number() }).optional(),
  /** The change to the sorcerer's pool, for a game that recomputes it when an old entry is amended. */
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
  /** `after` is the journal's last id at the time of the strike. */
  suspended?: { after: number; timers: Timer[]; owed: Owed[]; tolls?: Toll[] | undefined; refund?: unknown } | undefined
}
