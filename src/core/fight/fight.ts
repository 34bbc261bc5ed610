import * as z from 'zod'
import { TICK_SCALES } from '../words'

const roundPlace = z.object({
  /** The character's id. */
  id: z.string(),
  /** Used only to place newcomers. The order of play is the order of the list. */
  initiative: z.number(),
  /** Combatants with the same value share a turn. */
  shares: z.string().nullable(),
  /** Their progress in this round. `delayed` means that their turn began and is yet to finish. */
  state: z.enum(['waiting', 'acting', 'delayed', 'acted']),
  /** They have left the fight. The place is kept for timers that end on their turn. */
  left: z.boolean(),
})

const byRounds = z.object({
  by: z.literal('rounds'),
  /** Each side shares one turn. */
  sides: z.boolean(),
  /** Rounds played while every combatant was hidden. The public clock does not count them. */
  unseen: z.number().optional(),
  /** True once a turn has passed with a known character in the fight. */
  witnessed: z.boolean().optional(),
  combatants: z.array(roundPlace),
})

const reaction = z.object({ successes: z.number(), botch: z.boolean() })

const tickPlace = z.object({
  /** The character's id. */
  id: z.string(),
  /** How many ticks their usual action takes. */
  speed: z.number(),
  /** Null while they are out of the order of play: in a rite, or owing a roll to join again. */
  next: z.number().nullable(),
  /** The tick at which they lost their place. Their roll to rejoin counts from it. */
  lostAt: z.number().nullable(),
  /** Their opening roll, for as long as a better one can still move them. */
  opening: reaction.nullable(),
  /**
   * Their recent moves, oldest first: the entry of each, and their `next` before it. Lets secret moves be rolled back
   * for players.
   */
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
  /** Recent moves of `tick`, like a combatant's `trail`. One move may have several causes. */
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
