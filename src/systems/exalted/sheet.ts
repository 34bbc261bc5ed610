import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { totalOf } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { guarded, type SeenOf, type ValueOf } from '../../core/secrecy/readers'
import { rhythm, spell } from './spell'
import { ARTS, PACES, TRIALS, type Art, type PoolName } from './words'

const ability = field.whole(0, 20)
const circles = field.whole(0, 3)

export const passedTrial = z.strictObject({ art: z.enum(ARTS), trial: z.enum(TRIALS), note: field.line.default('') })

/** What the GM fills in, and the sheet keeps as it is. */
export const traits = {
  essence: field.whole(1, 10).default(2),
  willpower: field.whole(1, 10).default(5).describe('Permanent'),
  personal: field.whole(0, 999).default(11).describe('The most personal motes'),
  peripheral: field.whole(0, 999).default(28).describe('The most peripheral motes'),
  wits: field.whole(1, 20).default(2),
  intelligence: field.whole(1, 20).default(2),
  occult: ability.default(3),
  lore: ability.default(1),
  awareness: ability.default(1),
  sorcery: circles.default(1).describe('Circles known'),
  necromancy: circles.default(0).describe('Circles known'),
  noMoon: z.boolean().default(false).describe('A Lunar of the No Moon Caste'),
  pace: z.enum(PACES).default('ease').describe('How they spend the time that passes'),
  trials: z
    .array(passedTrial)
    .max(ARTS.length * TRIALS.length)
    .default([])
    .describe('Those already passed'),
}

export const motes = z.object({ personal: z.number(), peripheral: z.number() })
export type Motes = z.output<typeof motes>

const gauges = motes.extend({ willpower: z.number() })
export type Gauges = z.output<typeof gauges>
export const GAUGES = gauges.keyof().options

/** A spell between its first Shape action and its Cast. */
export const shaping = z.object({
  /** The entry of its latest Shape action. */
  cause: z.number(),
  spell,
  /** Stored apart from the circle, because anyone may know the art. */
  art: z.enum(ARTS),
  /** As it was when the spell was begun. */
  rhythm,
  /** Shape actions taken so far. */
  actions: z.number(),
  /** Minutes since the last Shape action, once the clock has moved. */
  waited: z.number().optional(),
  /** Committed until Cast. */
  paid: motes,
  /** The rite that times a dramatic action. */
  timer: z.string().nullable(),
  /** What players are told of the Cast, if it is effect only. */
  effect: z.string(),
})
export type Shaping = z.output<typeof shaping>

/** Motes that stay in a spell for as long as its timer runs. */
export const commitment = z.object({ timer: z.string(), motes })

export const project = z.object({
  id: z.string(),
  /** The entry that began it. */
  cause: z.number(),
  spell,
  /** The percentage of it that is known from notes, or null for a spell made from nothing. */
  notes: z.number().nullable(),
  successes: z.number(),
  hoursADay: z.number(),
  /** Research not yet rolled for, as hours a day times minutes: a whole number, however the clock is split. */
  effort: z.number(),
})
export type Project = z.output<typeof project>

/** The number of circles that a trial raised them to. Players know of it only if they know of that trial. */
export const circleOpening = z.object({ art: z.enum(ARTS), circles: z.number(), cause: z.number() })

export const sheet = guarded(
  z.object({
    ...traits,
    now: gauges,
    spells: z.array(spell.extend({ id: z.string() })),
    opened: z.array(circleOpening),
    shaping: shaping.nullable(),
    commitments: z.array(commitment),
    /** Motes put into the No Moon anima this scene. */
    anima: z.number(),
    /** Sixtieths of a mote recovered so far, so that passing time in small steps loses nothing. */
    breath: z.number(),
    projects: z.array(project),
  }),
  {
    noMoon: 'table',
    sorcery: 'table',
    necromancy: 'table',
    opened: ['table', { art: 'anyone', circles: 'anyone', cause: 'cause' }],
    shaping: {
      cause: 'cause',
      art: 'anyone',
      timer: 'anyone',
      actions: 'table',
      rhythm: 'table',
      spell: { circle: 'table', name: 'own', scale: 'own' },
    },
    ...({ essence: 'own', wits: 'own', intelligence: 'own', occult: 'own', lore: 'own', awareness: 'own' } as const),
    ...({ spells: 'own', pace: 'own', anima: 'own', now: 'pool' } as const),
  },
)

export type Sheet = ValueOf<typeof sheet>
export type SeenSheet = SeenOf<typeof sheet>
export type Exalt = Sorcerer<Sheet>

export type Initiation = Partial<Record<Art, number>> & { opened?: { art: Art; circles: number }[] }

/** The circles known in an art: the number on the sheet, or more if trials have opened them. */
export function circlesIn(known: Initiation, art: Art): number {
  return Math.max(known[art] ?? 0, ...(known.opened ?? []).map((one) => (one.art === art ? one.circles : 0)))
}

export function committedIn({ shaping: current, commitments }: Sheet): Motes {
  const committed = [...commitments.map((one) => one.motes), ...(current ? [current.paid] : [])]
  const from = (pool: PoolName): number => totalOf(committed.map((some) => some[pool]))
  return { personal: from('personal'), peripheral: from('peripheral') }
}

/** The most that a gauge can hold now: its maximum, less any committed motes. */
export function ceilingOf(stored: Sheet, gauge: keyof Gauges): number {
  return stored[gauge] - (gauge === 'willpower' ? 0 : committedIn(stored)[gauge])
}
