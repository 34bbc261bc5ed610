import * as z from 'zod'
import { character } from '../characters/character'
import { fight } from '../fight/fight'
import { progress } from '../progress/clock'
import { timer } from '../timers/timer'

export const clock = z.object({
  minute: z.number(),
  /** The id of the entry that started the scene. */
  scene: z.number().nullable(),
  round: z.number().nullable(),
  session: z.number(),
  /** A rest that was broken off, by the minutes at which it began and stopped. */
  rest: z.object({ began: z.number(), stoppedAt: z.number() }).optional(),
  /** How far the GM has set the minute and the round by hand, in all. A struck timer catches up by this when lifted. */
  corrected: z.object({ clock: z.number(), round: z.number() }).optional(),
})

export type Clock = z.output<typeof clock>

export const gameDocument = z.object({ system: z.string(), order: z.number(), body: z.unknown() })

/** How things stood: at a game session's end, or when the display was frozen. */
export const snapshot = z.object({
  clock,
  characters: z.record(z.string(), character),
  timers: z.record(z.string(), timer),
  fight,
  clocks: z.record(z.string(), progress).default({}),
})

export type Snapshot = z.output<typeof snapshot>
