// All that Amber stores besides the sheet. Any number would give away an attribute, so players may read none.
import * as z from 'zod'
import { storedSum } from '../../core/dice/stored'
import * as field from '../../core/fields'
import { fact, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { timer } from '../../core/timers/timer'
import { VISIBILITIES } from '../../core/words'
import { numbers } from './settings'
import { hung } from './sheet'
import { storedSpell } from './spell'
import { ATTRIBUTES, JUDGMENTS, SPEEDS, STANCES, VERDICTS } from './words'

/** A target's id; null for an unnamed target. */
const character = z.string().nullable()

/** A standing spell's secrecy, as its timer has it: its cause, and the GM's choice for it alone. */
const origin = z.object({ cause: z.number().nullable(), visibility: z.enum(VISIBILITIES).nullable() })

/**
 * A reference to a standing spell. The GM reads `title`; players read `seen` if the spell is public, or `felt` if they
 * know only its effect.
 */
const mention = z.object({
  title: z.string(),
  seen: origin.extend({ title: z.string() }).nullable(),
  felt: origin.extend({ effect: z.string() }).nullable(),
})
const mentionReaders = {
  seen: { cause: 'cause', title: 'anyone' },
  felt: { cause: 'effect', effect: 'anyone' },
} as const

/** The data on the timer of a standing spell or shield. Its target is in the timer's `on`. */
const standingSpell = z.object({
  type: z.enum(['spell', 'shield']),
  /** The name that its breaker learns; empty for an unnamed shield. */
  name: z.string(),
  /** What shattering must exceed. For a shield, its strength. */
  power: z.number(),
  /** Its caster's Sorcery + Psyche, which unraveling must reach. */
  skill: z.number(),
  circle: z.number(),
  /** The place or thing that it is on, if its target is not a character. */
  thing: z.string().default(''),
})

const unraveling = z.object({
  type: z.literal('unraveling'),
  minutes: z.number(),
  /** The GM set the minutes, so they do not follow the Circle. */
  byHand: z.boolean().default(false),
  timer: z.string(),
  name: z.string(),
  spell: mention,
  adjustment: z.number(),
})
const hanging = z.object({ type: z.literal('hanging'), minutes: z.number(), hung })

export const timerData = z.discriminatedUnion('type', [standingSpell, hanging, unraveling])

/** The standing spells that an action ended, and their parts, each with the entry that told of its end, for a strike to bring back. */
const ended = z
  .array(z.object({ timer: timer.extend({ data: standingSpell.nullable() }), entry: z.number() }))
  .default([])

/** `learned` is the name that it taught its breaker, if that was new to them. */
const breaking = { spell: mention, ended, learned: z.string().default('') }

const source = z.object({
  /** Set only for a construct. */
  id: z.string().nullable().default(null),
  name: z.string(),
  points: z.number(),
  speed: z.enum(SPEEDS),
})

const release = z.object({
  hung: z.string().nullable(),
  /** Its place on the racks before release. Null for one that was not hung. */
  from: hung.omit({ id: true, spell: true }).extend({ index: z.number() }).nullable().default(null),
  spell: storedSpell,
  source,
  power: storedSum,
  /** The house numbers for Power at the time, for an amendment. If missing, they were the standard ones. */
  shares: numbers.shape.power.unwrap().optional(),
})

/** A shield or counter in the spell's way. */
const barrier = z.object({
  what: z.enum(['own shield', 'counter', 'shield']),
  strength: z.number(),
  /** `met` is the Power that reached it, and `left` the Power that got past. */
  met: z.number(),
  left: z.number(),
  beaten: z.boolean(),
  /** No Power got past. */
  stops: z.boolean(),
  timer: z.string().nullable(),
  origin,
})
const barrierReaders = { what: 'anyone', beaten: 'anyone', stops: 'anyone', origin: { cause: 'cause' } } as const

const direct = z.object({
  stance: z.enum(STANCES),
  defense: storedSum,
  effect: z.number(),
  threshold: z.object({ attribute: z.enum(ATTRIBUTES), score: z.number() }),
  share: z.number(),
  tie: z.boolean(),
})

const outcome = z.object({
  character,
  shield: barrier.nullable(),
  /** The Power that reaches them: for an Indirect spell, the Strength of the blow. */
  arriving: z.number(),
  direct: direct.nullable(),
  blow: z.object({ warfare: z.number().nullable(), armor: z.string() }).nullable(),
  verdict: z.enum(VERDICTS),
  /** The GM gave the verdict. */
  ruled: z.boolean(),
})

const scores = z
  .object({ psyche: z.number(), strength: z.number(), endurance: z.number(), warfare: z.number(), armor: z.string() })
  .partial()

export const castFact = fact(
  'cast',
  {
    ...release.shape,
    counter: release.extend({ sorcerer: z.string() }).nullable(),
    /** The barriers in front of all targets: the caster's own shield, then the counter. */
    barriers: z.array(barrier),
    /** Nothing got past those. */
    stopped: z.boolean(),
    outcomes: z.array(outcome),
    shield: z.object({ strength: z.number(), duration: z.number(), minutes: z.number() }).nullable(),
    ended,
    /** New scores that this cast gave to targets with no Amber sheet. See npc-scores.ts. */
    met: z.array(z.object({ character: z.string(), scores })).optional(),
  },
  {
    spell: { name: 'anyone', kind: 'anyone' },
    source: { speed: 'anyone' },
    counter: { sorcerer: 'character' },
    barriers: barrierReaders,
    stopped: 'anyone',
    outcomes: { character: 'character', verdict: 'anyone', shield: barrierReaders },
  },
)

const shattering = fact(
  'shattering',
  { ...breaking, release, against: z.number(), succeeded: z.boolean(), energy: z.number() },
  { spell: mentionReaders, succeeded: 'anyone' },
)

const verdict = z.enum(JUDGMENTS)
const victim = { character, thing: z.string() }

export const FACTS = [
  castFact,
  shattering,
  /** `blow` is the spell's name in the story: "“Lance of fire”", "A spell". */
  fact(
    'judged',
    { blow: z.string(), character, verdict },
    { blow: 'anyone', character: 'character', verdict: 'anyone' },
  ),
  /** Players learn whom it struck only while it is `seen` that the spell lay on them. */
  fact(
    'backlash',
    { ...victim, verdict, seen: origin.extend({ character }).nullable() },
    { character: ['gm', 'character'], verdict: 'anyone', seen: { cause: 'cause', character: 'character' } },
  ),
  fact('hanging', { name: field.name, rack: z.string(), source: z.string(), time: storedSum }, { name: 'anyone' }),
  fact(
    'hung',
    {
      name: z.string(),
      rack: z.string(),
      hung: z.string().nullable().default(null),
      /** What it was before it was rehung. */
      replaced: hung.nullable().default(null),
    },
    { name: 'anyone' },
  ),
  fact('unraveling', { spell: mention, circle: z.number(), minutes: z.number() }, { spell: mentionReaders }),
  fact(
    'unraveled',
    { ...breaking, skill: storedSum, against: z.number(), succeeded: z.boolean() },
    { spell: mentionReaders, succeeded: 'anyone' },
  ),
  fact('too-late', { spell: mention }, { spell: mentionReaders }),
  fact('dispelled', breaking, { spell: mentionReaders }),
  fact(
    'placed',
    { name: field.name, ...victim, numbers: standingSpell.pick({ power: true, skill: true, circle: true }) },
    { name: 'anyone', character: ['gm', 'character'] },
  ),
]

/** What waits in the owed tray for the GM to judge. */
export const due = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('blow'),
    blow: z.string(),
    character,
    /** An index into the cast's outcomes. */
    target: z.number(),
    strength: z.number(),
    /** "Warfare 20, mail". */
    guard: z.string(),
    /** The wound of a hit, if the GM gave it with the cast. */
    damage: z.union([z.number(), z.string()]).optional(),
    /** Its effects as typed, and the title for any timers that they start. */
    effects: z.object({ words: z.string(), title: z.string() }).optional(),
    /** The timer of the lasting spell, which ends if the blow misses. */
    timer: z.string().nullable(),
  }),
  /** `seen` is null where players were not told whom the spell lay on. */
  z.object({ type: z.literal('backlash'), ...victim, strength: z.number(), seen: origin.nullable() }),
])

const swap = z.object({ id: z.string(), was: hung.nullable(), index: z.number() })

/** What a strike changed, as it was before. */
export const refund = z.object({
  at: z.number(),
  racks: z.array(swap.extend({ sorcerer: z.string() })),
  drains: z.array(z.object({ sorcerer: z.string(), rested: z.number() })),
  forgotten: z.array(z.object({ name: z.string(), index: z.number() })),
  /** The standing spells that it brought back. */
  restored: z.array(z.object({ timer: z.string(), entry: z.number() })),
  /** The rites that moved up, and by how many minutes. */
  moved: z.array(z.object({ timer: z.string(), by: z.number() })),
})

export type Fact = ValueOf<(typeof FACTS)[number]>
export type SeenFact = SeenOf<(typeof FACTS)[number]>
export type Cast = ValueOf<typeof castFact>
export type SeenCast = SeenOf<typeof castFact>
export type Shattering = ValueOf<typeof shattering>
export type Mention = z.output<typeof mention>
export type StandingSpell = z.output<typeof standingSpell>
export type Unraveling = z.output<typeof unraveling>
export type Rite = z.output<typeof hanging> | Unraveling
export type Ended = z.output<typeof ended>
export type Source = z.output<typeof source>
export type StoredRelease = z.output<typeof release>
export type StoredBarrier = z.output<typeof barrier>
export type StoredOutcome = z.output<typeof outcome>
export type Scores = z.output<typeof scores>
export type Direct = z.output<typeof direct>
export type Threshold = Direct['threshold']
export type Due = z.output<typeof due>
export type Swap = z.output<typeof swap>
export type Refund = z.output<typeof refund>
