import * as z from 'zod'
import { ROLES } from '../words'
import { storedStats } from './stats'

/** Wounds take `temporary` health first, and healing does not bring it back. */
export const health = z.object({ current: z.number(), max: z.number(), temporary: z.number().optional() })

/** Anyone in the story. */
export const character = z.object({
  id: z.string(),
  name: z.string(),
  aliases: z.array(z.string()),
  role: z.enum(ROLES),
  side: z.string(),
  portrait: z.string().nullable(),
  /** Players do not know of them at all. */
  hidden: z.boolean(),
  /** What players call them, where that is not their name: "the hooded man". */
  knownAs: z.string(),
  health: health.nullable(),
  /** How much health players take them to have lost, where a secret makes that differ from the truth. */
  knownLost: z.number().optional(),
  /** The same for their temporary health. */
  knownTemporary: z.number().optional(),
  /** Players are shown their health as a word, such as "hurt". */
  healthShown: z.boolean().default(false),
  /** Above 1 they are a mob, whose health is that of all its members. */
  count: z.number().default(1),
  stats: storedStats.optional(),
  /** The figures that the GM last gave for them to resist a working with. */
  resistance: z.object({ career: z.string(), modifier: z.number(), boon: z.boolean() }).partial().optional(),
  notes: z.string(),
  /** `mentioned` exists only as a name typed in a command. `gone` was removed, but the journal refers to them. */
  presence: z.enum(['table', 'bench', 'mentioned', 'gone']),
  order: z.number(),
  /** The game whose sheet they have, if any. */
  system: z.string().nullable(),
  sheet: z.unknown(),
})

export type Character = z.output<typeof character>

export interface Sorcerer<Sheet = unknown> extends Character {
  system: string
  sheet: Sheet
}

export function isSorcerer(one: Character): one is Sorcerer {
  return one.system !== null
}

export function isPresent({ presence }: Character): boolean {
  return presence === 'table' || presence === 'bench'
}
