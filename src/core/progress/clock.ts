import * as z from 'zod'
import * as field from '../fields'
import { LIMITS, VISIBILITIES } from '../words'

export const segments = field.whole(1, LIMITS.segments)

export const newClock = z.strictObject({
  name: field.name,
  segments: segments.default(4),
  filled: field.whole(0, LIMITS.segments).default(0),
  perRound: field.whole(0, LIMITS.segments).default(0).describe('Segments that each round fills as it ends'),
  visibility: field.openOrSecret.default('gm'),
})

export type NewClock = z.output<typeof newClock>

/** A clock of segments, which the GM or the passing rounds fill. */
export const progress = z.object({
  id: z.string(),
  order: z.number(),
  name: z.string(),
  segments: z.number(),
  filled: z.number(),
  /** How many segments each round fills as it ends. */
  perRound: z.number(),
  cause: z.number(),
  /** Null unless the GM has shown or hidden it apart from its cause. */
  visibility: z.enum(VISIBILITIES).nullable(),
})

export type Progress = z.output<typeof progress>
