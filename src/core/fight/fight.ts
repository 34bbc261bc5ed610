import * as z from 'zod'
import { TICK_SCALES } from '../words'

const roundPlace = z.object({
  /** The character's. */
  id: z.string(),
  /** It places newcomers. The order itself is the order of the list. */
  initiative: z.number(),
  /** Those with the same mark share a turn. */
  shares: z.string().nullable(),
  /** In this round. One who has `delayed` has begun their turn, and is yet to finish it. */
  state: z.enum(['waiting', 'acting', 'delayed', 'acted']),
  /** They are gone, and the place is kept for what ends on their turn. */
  left: z.boolean(),
})

const byRounds = z.object({
  by: z.literal('rounds'),
  /** Each side shares one turn. */
  sides: z.boolean(),
  /** Rounds begun among the hidden alone, which the clock does not count. */
  unseen: z.number().optional(),
  /** A turn has passed with someone known in it. */
  witnessed: z.boolean().optional(),
  combatants: z.array(roundPlace),
})

const reaction = z.object({ successes: z.number(), botch: z.boolean() })

const tickPlace = z.object({
  /** The character's. */
  id: z.string(),
  /** Of their usual action. */
  speed: z.number(),
  /** Null while they are out of the order of play: in a rite, or owing a roll to join again. */
  next: z.number().nullable(),
  /** The tick from which that owed roll counts. */
  lostAt: z.number().nullable(),
  /** Their opening roll, for as long as a better one can still move them. */
  opening: reaction.nullable(),
  /** Their latest moves that entries tell of, oldest first, each with the tick that they had before it. */
  trail: z.array(z.object({ cause: z.number(), from: z.number().nullable() })).optional(),
})

const byTicks = z.object({
  by: z.literal('ticks'),
  scale: z.enum(TICK_SCALES),
  tick: z.number(),
  /** The last tick that is wholly past. Whoever was due between it and `tick` has not missed their turn. */
  past: z.number(),
  reaction: z.number(),
  /** False until a known combatant acts or the tick moves: until then, each roll to join is an opening roll. */
  begun: z.boolean(),
  /** The same for the tick, which may have stopped for the sake of several entries. */
  trail: z.array(z.object({ causes: z.array(z.number()), from: z.number() })).optional(),
  /** In the order of joining. */
  combatants: z.array(tickPlace),
})

export const fight = z.discriminatedUnion('by', [byRounds, byTicks]).nullable().default(null)

export type RoundFight = z.output<typeof byRounds>
export type RoundPlace = z.output<typeof roundPlace>
export type TickFight = z.output<typeof byTicks>
export type TickPlace = z.output<typeof tickPlace>
export type Reaction = z.output<typeof reaction>
export type Fight = RoundFight | TickFight
