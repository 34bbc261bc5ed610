import * as z from 'zod'
import type { Sorcerer } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Turn } from '../../core/journal/record'
import type { Project } from './invention'
import { committedIn, type Motes } from './motes'
import type { Shaping } from './shaping'
import { spell, type KnownSpell } from './spell'
import { ARTS, PACES, TRIALS } from './words'

export const MOST_SPELLS = 300

const ability = field.whole(0, 20)
const circles = field.whole(0, 3)
const now = field.whole(-1_000_000, 999).optional().describe('Left out, it is full')

export const form = z.strictObject({
  essence: field.whole(1, 10).default(2),
  willpower: field.whole(1, 10).default(5).describe('Permanent'),
  personal: field.whole(0, 999).default(11).describe('The most personal motes'),
  peripheral: field.whole(0, 999).default(28).describe('The most peripheral motes'),
  willpowerNow: now,
  personalNow: now,
  peripheralNow: now,
  wits: field.whole(1, 20).default(2),
  intelligence: field.whole(1, 20).default(2),
  occult: ability.default(3),
  lore: ability.default(1),
  awareness: ability.default(1),
  sorcery: circles.default(1).describe('Circles known'),
  necromancy: circles.default(0).describe('Circles known'),
  noMoon: z.boolean().default(false).describe('A Lunar of the No Moon Caste'),
  pace: z.enum(PACES).default('ease').describe('How they spend the time that passes'),
  spells: z
    .array(z.strictObject({ id: field.id.optional(), ...spell.shape }))
    .max(MOST_SPELLS)
    .default([]),
  trials: z
    .array(z.strictObject({ art: z.enum(ARTS), trial: z.enum(TRIALS), note: field.line.default('') }))
    .max(ARTS.length * TRIALS.length)
    .default([])
    .describe('Those already passed'),
})
export type Form = z.output<typeof form>

/** What play adds to the form. */
interface InPlay {
  shaping: Shaping | null
  /** Motes that stay in a spell for as long as its timer runs. */
  commitments: { timer: string; motes: Motes }[]
  /** Motes put into the No Moon anima this scene. */
  anima: number
  /** Sixtieths of a mote breathed in so far, kept so that no split of the clock loses any. */
  breath: number
  projects: Project[]
}

const GAUGES = ['willpower', 'personal', 'peripheral'] as const
type Gauge = (typeof GAUGES)[number]

export interface Sheet extends Omit<Form, `${Gauge}Now` | 'spells'>, InPlay {
  now: Record<Gauge, number>
  spells: KnownSpell[]
}
export type Exalt = Sorcerer<Sheet>

export function formOf({ now: left, shaping, commitments, anima, breath, projects, ...traits }: Sheet): Form {
  return { ...traits, willpowerNow: left.willpower, personalNow: left.personal, peripheralNow: left.peripheral }
}

/** A number typed by hand stands. Otherwise what was spent stays spent, whatever happens to the maximum. */
function levelOf(gauge: Gauge, given: Form, before: Sheet | null): number {
  const committed = before && gauge !== 'willpower' ? committedIn(before)[gauge] : 0
  const room = given[gauge] - committed
  const typed = given[`${gauge}Now`]
  if (before && typed === before.now[gauge])
    return Math.min(room, Math.max(Math.min(0, typed), typed + given[gauge] - before[gauge]))
  if (typed !== undefined && typed > room) {
    const fix = committed > 0 ? `${committed} motes are committed` : `raise "sheet.${gauge}" for more`
    refuse('invalid', `"sheet.${gauge}Now" must be at most ${room}: ${fix}.`)
  }
  return typed ?? room
}

export function sheetFrom(turn: Turn, given: Form, before: Sheet | null): { sheet: Sheet } {
  const { willpowerNow, personalNow, peripheralNow, ...traits } = given
  const spells = given.spells.map(({ id = turn.newId(), ...rest }) => ({ id, ...rest }))
  if (new Set(spells.map(({ id }) => id)).size < spells.length)
    refuse('taken', '"sheet.spells" has two spells with one "id". Give each its own, or leave them out.')
  const levels = Object.fromEntries(GAUGES.map((gauge) => [gauge, levelOf(gauge, given, before)])) as Sheet['now']
  const fresh: InPlay = { shaping: null, commitments: [], anima: 0, breath: 0, projects: [] }
  return { sheet: { ...(before ?? fresh), ...traits, spells, now: levels } }
}
