import * as z from 'zod'
import { TICK_SCALES } from '../words'

/** A combatant's progress in this round. `delayed` means that their turn began and is yet to finish. */
const turnState = z.enum(['waiting', 'acting', 'delayed', 'acted'])

const roundPlace = z.object({
  /** The character's id. */
  id: z.string(),
  /** Used only to place newcomers. The order of play is the order of the list. Null comes after every number. */
  initiative: z.number().nullable(),
  /** Combatants with the same value share a turn. */
  shares: z.string().nullable(),
  state: turnState,
  /** While the fight is paused, their state as players last saw it. */
  shown: turnState.optional(),
  /** Players did not see their turn in this round begin. */
  unseen: z.literal(true).optional(),
  /** They have left the fight. The place is kept for timers that end on their turn. */
  left: z.boolean(),
})

const byRounds = z.object({
  by: z.literal('rounds'),
  /** Each side shares one turn. */
  sides: z.boolean(),
  /** Rounds played while every combatant was hidden. The public clock does not count them. */
  unseen: z.number().optional(),
  /** True once a known character has been in the fight. */
  witnessed: z.boolean().optional(),
  /**
   * Set during hidden turns, when the fight stands still for the players. `ahead`: a round has begun that the clock
   * does not count yet. `skipping`: the GM has asked for the next round.
   */
  paused: z.object({ ahead: z.boolean(), skipping: z.boolean() }).optional(),
  combatants: z.array(roundPlace),
})

const reaction = z.object({ successes: z.number(), botch: z.boolean() })

/** A move that players may not know of, with what they go on seeing if they do not. */
const tickMove = z.object({
  /** Its entry. */
  cause: z.number(),
  /** Their `next` and their `opening` before it. */
  from: z.number().nullable(),
  opening: reaction.nullable().optional(),
  /** They were not in the fight before it. */
  absent: z.boolean().optional(),
  /** It took no turn, so withholding takes it back for the players. A turn that they saw stays taken. */
  placing: z.boolean().optional(),
})

const tickStanding = z.object({
  /** Null while they are out of the order of play: in a rite, or owing a roll to join again. */
  next: z.number().nullable(),
  /** The tick at which they lost their place. Their roll to rejoin counts from it. */
  lostAt: z.number().nullable(),
  /** Their opening roll, for as long as a better one can still move them. */
  opening: reaction.nullable(),
  /** Oldest first. */
  trail: z.array(tickMove).optional(),
})

const tickPlace = z.object({
  /** The character's id. */
  id: z.string(),
  /** How many ticks their usual action takes. */
  speed: z.number(),
  ...tickStanding.shape,
  /** Where they stood before each of their latest actions, by its first entry; or after it, while it is struck. */
  before: z.array(tickStanding.extend({ action: z.number() })).optional(),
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
  /** Moves of `tick` that players have not seen, oldest first. One move may have several causes. */
  trail: z.array(z.object({ causes: z.array(z.number()), from: z.number() })).optional(),
  /** Set during hidden turns. Players go on seeing the `last` known turn: whose it was, and the ticks before it. */
  paused: z.object({ last: z.object({ id: z.string(), next: z.number(), tick: z.number() }).nullable() }).optional(),
  /** In the order of joining. */
  combatants: z.array(tickPlace),
})

export const fight = z.discriminatedUnion('by', [byRounds, byTicks]).nullable().default(null)

export type RoundFight = z.output<typeof byRounds>
export type RoundPlace = z.output<typeof roundPlace>
export type TurnState = z.output<typeof turnState>
export type TickFight = z.output<typeof byTicks>
export type TickPlace = z.output<typeof tickPlace>
export type Reaction = z.output<typeof reaction>
export type Fight = RoundFight | TickFight
