import * as z from 'zod'
import { calendarSchema, eventSchema, moonsSchema } from '../calendar/calendar'
import { gameDocument, snapshot } from '../campaign/snapshot'
import { entry } from '../journal/entry'
import { POOL_DISPLAYS } from '../words'

/** A cast not yet rolled. */
const stakes = z.object({
  sorcerer: z.string(),
  /** The entry of the action that they belong to, if it has begun. */
  cause: z.number().nullable(),
  /** The journal's last id when they were shown. A later public entry replaces them. */
  after: z.number(),
  title: z.string(),
  /** Shown for any caster, NPC or not. */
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
  /** An old entry that was revealed when the journal's last id was `after`. It is ranked as if written then. */
  revealed: z.object({ entry: z.number(), after: z.number() }).nullable(),
  stakes: stakes.nullable(),
  /** The entry that shows a picture, while that fills the display. */
  picture: z.number().nullable(),
})

/** The rest of what a frozen display is drawn from. */
const setting = z.object({
  name: z.string(),
  pools: z.enum(POOL_DISPLAYS),
  calendar: calendarSchema,
  moons: moonsSchema,
  /** That day's public events. */
  events: z.array(eventSchema),
  houseRules: z.record(z.string(), z.looseObject({})),
  houseNumbers: z.record(z.string(), z.looseObject({})),
  documents: z.record(z.string(), gameDocument),
})

export const display = z.object({
  curtain: z.boolean(),
  /** Holds copies of the entries on the display, since undo may remove them from the journal. */
  frozen: z
    .object({
      state: snapshot,
      stage /** The journal's last id at the time. */,
      last: z.number(),
      entries: z.array(entry),
      setting: setting.optional(),
    })
    .nullable(),
})
