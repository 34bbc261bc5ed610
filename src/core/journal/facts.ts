// The facts that belong to no game, and who may read each field.
import * as z from 'zod'
import { snapshot } from '../campaign/snapshot'
import { health } from '../characters/character'
import { storedDice } from '../dice/stored'
import * as field from '../fields'
import { ROLL_FACTS } from '../rolls/facts'
import { fact, type SeenOf, type ValueOf } from '../secrecy/readers'
import { timer } from '../timers/timer'
import { pool } from './entry'

/** What came back to someone's pool, or with `gauge`, to their health or a counter. */
const returns = z.array(z.object({ character: z.string(), gained: z.number(), pool, gauge: z.string().optional() }))
const RETURNS = { character: 'owner', gained: 'pool', pool: 'pool', gauge: 'anyone' } as const

const downtime = fact(
  'downtime',
  {
    from: z.number(),
    to: z.number(),
    returns,
  },
  { from: 'anyone', to: 'anyone', returns: RETURNS },
)

/** The calendar events passed during downtime. Public and hidden events go in separate entries. */
const eventsPassed = fact(
  'events',
  {
    events: z.array(
      z.object({
        event: z.string(),
        title: field.name,
        timed: z.boolean(),
        times: z.number(),
        first: z.number(),
        last: z.number(),
        cause: z.number(),
        /** Set if the event was hidden after this entry was written. */
        visibility: z.literal('gm').optional(),
      }),
    ),
  },
  {
    events: {
      event: 'anyone',
      title: 'anyone',
      timed: 'anyone',
      times: 'anyone',
      first: 'anyone',
      last: 'anyone',
      cause: 'cause',
    },
  },
)

const sessionEnd = fact(
  'session-ended',
  {
    number: z.number(),
    /** The state at the session's end, from which its log's closing section is written. */
    state: snapshot,
    lapsed: z.array(z.object({ character: z.string(), label: z.string(), reason: z.string(), times: z.number() })),
  },
  { number: 'anyone', lapsed: ['gm', { character: 'character' }] },
)

const timerEnding = z.enum(['ran-out', 'ended', 'dropped', 'broken', 'ripened', 'reminded'])

/** A game may have made the title up, so the name guard leaves it alone. */
const aboutTimer = { title: z.string(), on: z.array(z.string()), targeted: z.boolean() }
const timerReaders = { title: 'anyone', on: 'character', targeted: 'anyone' } as const

const healthChange = fact(
  'health',
  {
    heals: z.boolean(),
    /** What it gave was temporary health. */
    temporary: z.literal(true).optional(),
    from: field.line,
    working: z.string(),
    changes: z.array(
      z.object({
        character: z.string(),
        amount: z.number(),
        health: health.nullable(),
        /** How much of a wound their temporary health took. */
        absorbed: z.number().optional(),
        /** True if this put them down, or got them up again. */
        turned: z.boolean(),
        /** Players were then being told how this character fares. */
        shown: z.boolean(),
        /** They were, and by the health that they know of, it turned. */
        seenToTurn: z.boolean(),
        /** For a mob: its size, how many of it this felled, and how many by the health that players know of. */
        mob: z.object({ members: z.number(), fell: z.number(), seenToFall: z.number() }).optional(),
      }),
    ),
  },
  {
    heals: 'anyone',
    temporary: 'anyone',
    from: 'anyone',
    changes: {
      character: 'owner',
      amount: 'table',
      health: 'table',
      turned: 'table',
      seenToTurn: 'anyone',
      mob: { fell: 'table', seenToFall: 'anyone' },
    },
  },
)

export const CORE_FACTS = [
  healthChange,
  downtime,
  fact('recovered', { returns }, { returns: RETURNS }),
  ...ROLL_FACTS,
  eventsPassed,
  sessionEnd,
  fact('note', { text: field.text }, 'anyone'),
  /** `covers` is the entry of the picture that was on the display before it. */
  fact(
    'picture',
    { name: z.string(), image: z.string(), caption: field.line, covers: z.number().nullable() },
    { image: 'anyone', caption: 'anyone' },
  ),
  fact(
    'whisper',
    { text: field.text, byPlayer: z.boolean(), to: z.array(z.string()) },
    { text: 'anyone', byPlayer: 'anyone', to: ['gm', 'character'] },
  ),
  fact(
    'roll',
    {
      label: field.line,
      roll: z.object({ formula: z.string(), dice: storedDice, working: z.string(), total: z.number() }),
    },
    'anyone',
  ),
  fact('table-roll', { table: field.name, result: z.number(), text: field.text }, 'anyone'),
  fact('character', { change: z.enum(['joined', 'left', 'revealed']) }, 'anyone'),
  fact('edited', { changes: z.array(z.string()) }, 'gm'),
  fact('scene', { name: field.line }, 'anyone'),
  fact(
    'scene-ended',
    { scene: z.object({ name: z.string(), cause: z.number() }).nullable() },
    { scene: { name: 'anyone', cause: 'cause' } },
  ),
  fact(
    'timer-set',
    { ...aboutTimer, title: field.name, lasts: z.string(), purpose: timer.shape.purpose.optional() },
    { ...timerReaders, lasts: 'table', purpose: 'anyone' },
  ),
  fact('timer-changed', { ...aboutTimer, lasts: z.string() }, { ...timerReaders, lasts: 'table' }),
  fact('timer-ended', { ...aboutTimer, how: timerEnding }, { ...timerReaders, how: 'anyone' }),
  fact(
    'fight-joined',
    { again: z.boolean(), initiative: z.number().nullable(), working: z.string() },
    { again: 'anyone', initiative: 'table', working: 'table' },
  ),
  fact('fight-left', {}, 'anyone'),
  fact(
    'affected',
    { on: z.array(z.string()), title: field.line, names: z.array(field.name), text: z.string() },
    { on: 'character', title: 'anyone', names: 'anyone' },
  ),
  fact('pool', { moved: z.number(), unit: z.string() }, ['vague', { moved: 'pool', unit: 'anyone' }]),
  fact(
    'progress',
    {
      change: z.enum(['set', 'filled', 'emptied', 'removed']),
      name: field.name,
      segments: z.number(),
      filled: z.number(),
    },
    'anyone',
  ),
  fact('fight-ended', { rounds: z.number().default(0) }, 'anyone'),
  fact('anchor-broken', { anchor: field.name }, 'anyone'),
  /** With `named`, the character's current name is put before the text, so that it follows a rename. */
  fact('bookkeeping', { text: z.string(), details: z.array(z.string()), named: z.boolean() }, 'gm'),
]

export type CoreFact = ValueOf<(typeof CORE_FACTS)[number]>
export type SeenCoreFact = SeenOf<(typeof CORE_FACTS)[number]>
export type HealthChange = ValueOf<typeof healthChange>
export type Downtime = ValueOf<typeof downtime>
export type EventsPassed = ValueOf<typeof eventsPassed>
export type SeenEvents = SeenOf<typeof eventsPassed>
export type SessionEnd = ValueOf<typeof sessionEnd>
export type TimerEnding = z.output<typeof timerEnding>
