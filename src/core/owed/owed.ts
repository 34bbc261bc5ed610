import * as z from 'zod'
import { typedDice } from '../fields'

/** Something the GM still has to rule on, kept so that it need not stop a fight. */
export const owed = z.object({
  id: z.string(),
  /** The character that the ruling is about. */
  sorcerer: z.string(),
  cause: z.number(),
  /** Its position among the rows with the same cause. */
  order: z.number(),
  /** False when the rules only offer it. */
  required: z.boolean(),
  /** True if it is dropped when the next game session starts. Never true of an unfinished action. */
  lapses: z.boolean(),
  /** Null for the core's own rows. */
  system: z.string().nullable(),
  data: z.looseObject({ type: z.string() }),
})

export const CONCENTRATION = 'concentration'

export const coreDue = z.discriminatedUnion('type', [
  z.object({ type: z.literal(CONCENTRATION) }),
  /** Its cause is an attack that the GM must judge. */
  z.object({
    type: z.literal('hit'),
    damage: z.union([z.number(), z.string()]).optional(),
    damageDice: typedDice.optional(),
  }),
  /** Its cause is the end of a fight. */
  z.object({ type: z.literal('recovery'), blows: z.array(z.object({ character: z.string(), amount: z.number() })) }),
])
export type CoreDue<Type = string> = Extract<z.output<typeof coreDue>, { type: Type }>

export interface Due {
  type: string
}

export interface Owed<Data extends Due = Due> extends Omit<z.output<typeof owed>, 'data'> {
  data: Data
}

export function oldestFirst(a: Owed, b: Owed): number {
  return a.cause - b.cause || a.order - b.order
}
