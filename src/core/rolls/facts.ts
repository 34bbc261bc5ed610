// What the journal keeps of rolls, attacks and counters, and who may read each field.
import * as z from 'zod'
import { storedDice, storedSum } from '../dice/stored'
import * as field from '../fields'
import { fact, type SeenOf, type ValueOf } from '../secrecy/readers'

/** The roller's own dice and numbers, and nothing of their target's. */
export const storedRoll = z.object({
  /** "2d6", "best 2 of 3d6". */
  formula: z.string(),
  /** Empty where the GM gave a sum or a total. */
  dice: storedDice,
  natural: z.number().nullable(),
  bonus: storedSum,
  /** How the bonus counts, as in the base game's rules. */
  numbers: z.enum(['add', 'under', 'pool']),
  total: z.number(),
})

const common = {
  title: field.line,
  roll: storedRoll,
  needs: z.number().nullable(),
  /** Null where the GM judges, or has yet to. */
  succeeded: z.boolean().nullable(),
  /** A pool with no successes, and a 1. */
  botched: z.boolean(),
}

const check = fact(
  'check',
  { ...common, with: z.array(field.name) },
  { title: 'anyone', roll: 'table', needs: 'table', succeeded: 'anyone', botched: 'anyone', with: 'table' },
)

const attack = fact(
  'attack',
  {
    ...common,
    weapon: field.name,
    target: z.string(),
    defense: storedSum,
    /** The roll's, less the target's Defense. */
    total: z.number(),
    critical: z.boolean(),
    /** Rolled only for a hit. */
    damage: z.object({ total: z.number(), working: z.string() }).nullable(),
    protection: z.object({ total: z.number(), working: z.string() }).nullable(),
  },
  {
    title: 'anyone',
    weapon: 'anyone',
    target: 'character',
    roll: 'table',
    succeeded: 'anyone',
    botched: 'anyone',
    critical: 'anyone',
    damage: 'table',
  },
)

const counted = fact('counted', { counter: field.name, by: z.number(), current: z.number() }, [
  'table',
  { counter: 'anyone', by: 'anyone', current: 'anyone' },
])

export const ROLL_FACTS = [check, attack, counted]

export type StoredRoll = z.output<typeof storedRoll>
export type CheckFact = ValueOf<typeof check>
export type AttackFact = ValueOf<typeof attack>
export type SeenRollFact = SeenOf<(typeof ROLL_FACTS)[number]>
