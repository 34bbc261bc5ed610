import * as z from 'zod'
import * as field from '../fields'
import { lengthWords, LONGEST_SKIP } from '../time/minutes'
import { count, EDGES, HOLDS, VISIBILITIES } from '../words'

const SPAN_FORMS = 'a length such as {"kind":"rounds","rounds":3}, {"kind":"until","time":"dawn"} or {"kind":"scene"}'

/** How long something lasts, before it starts. `until` is clock time as typed: "3 days", "dawn". */
export const span = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.literal('rounds'), rounds: field.whole(1, 10_000) }),
    z.strictObject({ kind: z.literal('scene') }),
    z.strictObject({ kind: z.literal('time'), minutes: field.whole(1, LONGEST_SKIP) }),
    z.strictObject({ kind: z.literal('until'), time: field.name }),
    z.strictObject({ kind: z.literal('night') }),
    z.strictObject({ kind: z.literal('task') }),
    z.strictObject({ kind: z.literal('broken') }),
  ],
  {
    error: ({ input }) =>
      input instanceof Object ? undefined : `${input ? 'must be' : 'is missing: give'} ${SPAN_FORMS}`,
  },
)

export type Span = z.output<typeof span>

const SPAN_WORDS = { scene: 'the scene', night: 'the night', task: 'one task', broken: 'until broken' }

/** "3 rounds", "the scene", "until broken". */
export function spanWords(lasts: Span): string {
  if (lasts.kind === 'rounds') return count(lasts.rounds, 'round')
  if (lasts.kind === 'time') return lengthWords(lasts.minutes)
  return lasts.kind === 'until' ? lasts.time : SPAN_WORDS[lasts.kind]
}

const ending = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['round', 'clock']),
    from: z.number(),
    at: z.number(),
    /** In rounds, the character on whose turn it ends. Without one, it lasts the round out. */
    turn: z.object({ of: z.string(), edge: z.enum(EDGES) }).optional(),
    /** In rounds, how many times its harm has come to each target. */
    harmed: z.record(z.string(), z.number()).optional(),
    /** Set for a calendar date, so it does not move when the clock is corrected. */
    dated: z.literal(true).optional(),
  }),
  z.object({ kind: z.enum(['scene', 'task', 'broken']) }),
])

export type Ending = z.output<typeof ending>

/** The most dice that one modifier adds to a sum. */
const MOST_ADDED = 10

export const modifier = z
  .strictObject({
    amount: field.whole(-999, 999),
    dice: z.boolean().default(false).describe('So many dice, in place of a number on the total'),
    sides: field.whole(2, 100).optional().describe('The amount is so many dice of these sides, rolled with each sum'),
    to: field.line.default('').describe('The sum that it changes, such as "casting". Empty is every roll'),
  })
  .refine(({ amount, dice, sides }) => !sides || (!dice && amount !== 0 && Math.abs(amount) <= MOST_ADDED), {
    error: `must have an "amount" of 1 to ${MOST_ADDED} dice either way with "sides", and no "dice"`,
  })

export type Modifier = z.output<typeof modifier>

export const timer = z.object({
  id: z.string(),
  order: z.number(),
  title: z.string(),
  /** A `working` is an effect in force; a `ripening` is waiting to begin; a `rite` is an action in progress. */
  purpose: z.enum(['working', 'ripening', 'reminder', 'rite']),
  /** The character who made or maintains it. */
  sorcerer: z.string().nullable(),
  /** The characters whom it affects. */
  on: z.array(z.string()),
  /** Players are shown its targets, so it is hidden from them if they know none of those. */
  targeted: z.boolean(),
  /** A decoy, which runs only because its absence would tell players of a hidden target or a secret action. */
  seeming: z.boolean().optional(),
  /** On a decoy: fields of its sorcerer's sheet, as players go on seeing them. */
  sheet: z.record(z.string(), z.unknown()).optional(),
  cause: z.number().nullable(),
  /** Null unless the GM has shown or hidden it apart from its cause. */
  visibility: z.enum(VISIBILITIES).nullable(),
  /** All that players see of an effect-only working. */
  effect: z.string(),
  hold: z.enum(HOLDS),
  anchor: z.object({ id: z.string(), name: z.string() }).nullable(),
  /** For the GM, beside the caster's name: "ritual, 1 of 2 Costs met". */
  note: z.string(),
  ends: ending,
  /** Players are never told how long it has left, even where they may know of it. */
  secretLength: z.boolean(),
  /** How long a ripening lasts once ripe. */
  then: span.nullable(),
  /** Damage, as a number or dice, dealt to each target at the start of their turn. */
  harm: z.union([z.number(), z.string()]).optional(),
  /** Its harm falls on each member of a mob who still stands. */
  each: z.literal(true).optional(),
  /** It is part of the working whose timer is `of`. Without an end of its own, it has a copy of that timer's. */
  part: z.object({ of: z.string(), ownEnd: z.boolean() }).optional(),
  /** Applied to its targets' rolls and prices. */
  modifiers: z.array(modifier).optional(),
  /** The game whose hooks it calls, and whose `data` it carries. */
  system: z.string().nullable(),
  data: z.unknown(),
})

export interface Timer<Data = unknown> extends z.output<typeof timer> {
  data: Data
}

export type Purpose = Timer['purpose']
