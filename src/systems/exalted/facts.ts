// What the journal and the owed tray hold, and who may read each field.
import * as z from 'zod'
import { storedSum } from '../../core/dice/stored'
import * as field from '../../core/fields'
import { fact, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { span } from '../../core/timers/timer'
import { TICK_SCALES, TOOK } from '../../core/words'
import { motes, project } from './sheet'
import { artOf, spell as written, type Spell } from './spell'
import { ARTS, CIRCLES, TRIALS } from './words'

const roll = z.object({
  pool: storedSum,
  /** Empty where only the successes were typed. */
  faces: z.array(z.number()),
  successes: z.number(),
  botch: z.boolean(),
})
export type Roll = z.output<typeof roll>

/** Only the sorcerer's own player may read the traits behind a pool. */
const ROLL = [
  'table',
  { pool: { total: 'anyone', terms: 'own' }, faces: 'anyone', successes: 'anyone', botch: 'anyone' },
] as const

/** When an action was taken in the fight, and when the next falls. */
const timing = z.object({ scale: z.enum(TICK_SCALES), at: z.number(), next: z.number().nullable() }).nullable()
export type Timing = z.output<typeof timing>

/** A spell as the journal remembers it. */
const spell = z.object({ name: field.name, circle: z.enum(CIRCLES), art: z.enum(ARTS) })

export function spellSummary({ name, circle }: Pick<Spell, 'name' | 'circle'>): z.output<typeof spell> {
  return { name, circle, art: artOf(circle) }
}

/** Until it is Cast, players learn the art and never the spell. */
const UNRELEASED = { name: 'own', circle: 'table', art: 'anyone' } as const
const RELEASED = { ...UNRELEASED, name: 'anyone' } as const

/** The targets who took less than the full effect. */
const spared = z.array(z.object({ character: z.string(), took: z.enum(TOOK) })).optional()
const SPARED = { character: 'character', took: 'anyone' } as const

export const FACTS = [
  fact(
    'shape',
    {
      spell,
      action: z.number(),
      of: z.number(),
      dv: z.number(),
      /** On the first action only. */
      payment: z.object({ price: storedSum, paid: motes, willpower: z.number() }).nullable(),
      begins: z.boolean(),
      /** The length of a dramatic action. */
      takes: z.string().nullable(),
      blood: z.boolean(),
      timing,
    },
    {
      spell: UNRELEASED,
      begins: 'anyone',
      action: 'table',
      of: 'table',
      dv: 'table',
      takes: 'table',
      timing: 'table',
      payment: ['pool', { price: { total: 'anyone', terms: 'own' }, paid: 'own', willpower: 'anyone' }],
    },
  ),
  fact(
    'cast',
    {
      spell,
      targets: z.array(z.string()),
      /** A place or a thing. */
      target: field.line,
      committed: z.number(),
      lasts: span.nullable(),
      /** The Join Battle roll that gives the Cast its Speed. */
      roll: roll.nullable(),
      timing,
      damage: roll.optional(),
      spared,
    },
    {
      spell: RELEASED,
      targets: 'character',
      target: 'anyone',
      committed: 'pool',
      lasts: 'table',
      roll: ROLL,
      timing: 'table',
      damage: ROLL,
      spared: SPARED,
    },
  ),
  fact(
    'distraction',
    { spell, roll, levels: z.number(), needs: z.number(), outcome: z.enum(['held', 'lost', 'botched']) },
    { spell: UNRELEASED, roll: ROLL, levels: 'table', needs: 'table', outcome: 'anyone' },
  ),
  fact('interrupted', { spell }, { spell: UNRELEASED }),
  fact('burn', { yards: z.number(), roll, spared }, { yards: 'table', roll: ROLL, spared: SPARED }),
  fact('awry', { research: z.boolean(), text: field.line }, 'anyone'),
  /** An opening roll has no timing, since a better one may still move it. */
  fact('join', { roll: roll.nullable(), timing }, { roll: ROLL, timing: 'table' }),
  /** `motes` is the anima's new total. */
  fact('anima', { motes: z.number(), paid: motes }, { motes: 'pool' }),
  fact(
    'project',
    {
      spell,
      change: z.enum(['begun', 'abandoned', 'finished']),
      /**
       * What a strike needs to reopen it: the project as it ended, the id of its spell in the book, and any spell that
       * this replaced.
       */
      closed: z.object({ project, page: z.string().nullable(), replaced: written.nullable() }).optional(),
    },
    { spell: RELEASED, change: 'anyone' },
  ),
  fact(
    'research',
    {
      spell,
      roll,
      outcome: z.enum(['advanced', 'stalled', 'botched']),
      gained: z.number(),
      successes: z.number(),
      goal: z.number(),
      difficulty: z.number(),
      /** The effort that the roll used up. */
      effort: z.number(),
    },
    { spell: RELEASED, roll: ROLL, outcome: 'anyone', successes: 'table', goal: 'table', difficulty: 'table' },
  ),
  fact(
    'trial',
    { art: z.enum(ARTS), trial: z.enum(TRIALS), note: field.line, opens: z.enum(CIRCLES).nullable() },
    { art: 'anyone', trial: 'anyone', opens: 'table' },
  ),
  fact(
    'roll',
    {
      label: field.line,
      roll,
      damage: z.boolean(),
      difficulty: z.number(),
      penalty: z.number(),
      succeeded: z.boolean(),
    },
    'anyone',
  ),
]

export type Fact = ValueOf<(typeof FACTS)[number]>
export type SeenFact = SeenOf<(typeof FACTS)[number]>
export type FactOf<Type> = Extract<Fact, { type: Type }>

export const due = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join') }),
  z.object({ type: z.literal('cast') }),
  z.object({ type: z.literal('distraction'), levels: z.number() }),
  z.object({ type: z.literal('botch'), spell, burn: z.object({ dice: z.number(), yards: z.number() }).nullable() }),
])
export type Due = z.output<typeof due>
