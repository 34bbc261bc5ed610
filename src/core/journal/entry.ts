import * as z from 'zod'
import { clock } from '../campaign/snapshot'
import { storedDice } from '../dice/stored'
import { ledgerLine } from '../gauges/line'
import { owed, type Owed } from '../owed/owed'
import { timer, type Timer } from '../timers/timer'
import { ENTRY_KINDS, VISIBILITIES } from '../words'

export const pool = z.object({ current: z.number(), max: z.number(), unit: z.string() })

export type Pool = z.output<typeof pool>

const suspended = z.object({
  /** The journal's last id at the time of the strike. */
  after: z.number(),
  /** The clock's, at that time. */
  corrected: clock.shape.corrected,
  timers: z.array(timer),
  owed: z.array(owed),
  /** The entries that told of what the action brought, and were struck with it. */
  results: z.array(z.number()),
  /** What its game took off the sheet. */
  refund: z.unknown().optional(),
})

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
  /** A second entry that led to it, such as the wound that broke a spell. It is GM only while that one is. */
  trigger: z.number().optional(),
  /** The entries whose `trigger` this is. */
  triggered: z.array(z.number()).optional(),
  /** The timer that it ended. Players go on seeing a decoy of that if they may not read this. */
  ended: timer.optional(),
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
  /** Dice rolled for a length or a modifier, for the GM's eyes: "Rounds, 1d3: 2". */
  sideRolls: z.array(z.string()).optional(),
  /** The sorcerer's pool afterward, and how far the command moved it. */
  pool: pool.extend({ change: z.number() }).optional(),
  /** What it did to anyone's gauges. */
  ledger: z.array(ledgerLine).optional(),
  /** Gathers entries about one named thing, such as a working. */
  topic: z.string().optional(),
  /** What a reroll plays again: the command without its dice, and the rite that it finished. */
  again: z.object({ command: z.looseObject({ type: z.string() }), rite: timer.optional() }).optional(),
  /** The throws that rerolls set aside, oldest first, each with the counter that paid for it. */
  rerolled: z.array(z.object({ counter: z.string(), dice: storedDice, total: z.string() })).optional(),
  amended: z.boolean().optional(),
  struck: z.boolean().optional(),
  /** On the first step of a struck action: what lifting the strike brings back. */
  suspended: suspended.optional(),
})

export interface Fact {
  type: string
}

/** The entries of one action, oldest first. */
export type Steps = [Entry, ...Entry[]]

export interface Suspended extends Omit<z.output<typeof suspended>, 'timers' | 'owed'> {
  timers: Timer[]
  owed: Owed[]
}

export interface Entry<Held extends Fact = Fact> extends Omit<z.output<typeof entry>, 'fact' | 'suspended'> {
  fact: Held
  suspended?: Suspended | undefined
}
