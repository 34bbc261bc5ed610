import * as z from 'zod'
import { calendarSchema, eventSchema, moonsSchema } from '../calendar/calendar'
import { gameDocument, snapshot } from '../campaign/snapshot'
import { entry } from '../journal/entry'
import { POOL_DISPLAYS } from '../words'

/** A cast not yet rolled. */
const stakes = z.object({
  sorcerer: z.string(),
  /** The action in hand that they are the stakes of, if it has begun. */
  cause: z.number().nullable(),
  /** The last entry when they went up. Anything public after it takes their place. */
  after: z.number(),
  title: z.string(),
  /** Shown whoever casts. */
  lines: z.array(z.string()),
  /** These and the odds are shown only for a player's sorcerer. */
  numbers: z.array(z.string()),
  odds: z.string(),
  /** Shown only where pools are shown exactly. */
  price: z.string(),
})

export type Stakes = z.output<typeof stakes>

/** The middle of the player display, which shows the latest entry that players may know of. */
export const stage = z.object({
  /** Nothing up to this entry is shown. */
  cleared: z.number(),
  /** An older entry that was revealed just after entry `after`, and so counts as that new. */
  revealed: z.object({ entry: z.number(), after: z.number() }).nullable(),
  stakes: stakes.nullable(),
})

/** All else that a display is drawn from. */
const setting = z.object({
  name: z.string(),
  pools: z.enum(POOL_DISPLAYS),
  calendar: calendarSchema,
  moons: moonsSchema,
  /** The day's public ones. */
  events: z.array(eventSchema),
  houseRules: z.record(z.string(), z.looseObject({})),
  houseNumbers: z.record(z.string(), z.looseObject({})),
  documents: z.record(z.string(), gameDocument),
})

export const display = z.object({
  curtain: z.boolean(),
  /** With the entries that it was drawn from, which undo may take out of the journal. */
  frozen: z.object({ state: snapshot, stage, entries: z.array(entry), setting: setting.optional() }).nullable(),
})
