import * as z from 'zod'
import { DAY, HOUR } from '../../core/time/calendar'
import type { Sorcerer } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import type { Turn } from '../../core/journal/record'
import { rulesOf } from './kit'
import { placeFor } from './power'
import { BOOK_SIZE, requireName, spellFrom, typedSpell, type Spell } from './spell'
import { GREAT_POWERS, PERSONAL, RANKS, sameName, SHADOW, SORCERY_COST, STANCES } from './words'

export const MOST_HUNG = 200
export const MOST_KNOWN = 1_000

export const attribute = field.whole(RANKS.Human, 999)
export const points = field.whole(0, 999)

export const form = z.strictObject({
  psyche: attribute.default(RANKS.Amber).describe('Human is -25, Chaos -10 and Amber 0'),
  strength: attribute.default(RANKS.Amber),
  endurance: attribute.default(RANKS.Amber),
  warfare: attribute.default(RANKS.Amber),
  sorcery: points.default(SORCERY_COST),
  pattern: points.default(0).describe('Its point cost, usually 50; 0 without it'),
  logrus: points.default(0).describe('Usually 45'),
  brokenPattern: points.default(0).describe('Usually 10'),
  constructs: z
    .array(z.strictObject({ name: field.name, points }))
    .max(12)
    .default([]),
  armor: field.line.default(''),
  stance: z.enum(STANCES).default('aware').describe('How they meet a Direct spell, unless the cast says otherwise'),
  hung: z
    .array(
      z.strictObject({
        id: field.id.optional(),
        spell: typedSpell,
        rack: field.name.optional(),
        source: field.name.optional(),
        age: field.whole(0, Number.MAX_SAFE_INTEGER).default(0).describe('Minutes since it was hung'),
      }),
    )
    .max(MOST_HUNG)
    .default([]),
  book: z.array(typedSpell).max(BOOK_SIZE).default([]).describe('Spells that they have hung or cast before'),
  known: z.array(field.name).max(MOST_KNOWN).default([]).describe('Spells that they have broken'),
  drained: points.default(0).describe('Draining spells since they last recovered'),
  rested: field
    .whole(0, 1_000 * HOUR)
    .default(0)
    .describe('Minutes since the last of those'),
})
export type Form = z.output<typeof form>

export interface Hung {
  id: string
  spell: Spell
  rack: string
  source: string
  /** In minutes. Counted, not dated, so that setting the clock or copying the sheet ages nothing. */
  age: number
}

export type Sheet = Omit<Form, 'hung' | 'book'> & { hung: Hung[]; book: Spell[] }
export type Caster = Sorcerer<Sheet>

function checkConstructs({ constructs }: Form): void {
  const taken = [SHADOW, PERSONAL, 'Sorcery', ...GREAT_POWERS.map(({ name }) => name)]
  for (const { name } of constructs) {
    if (taken.some((other) => sameName(other, name)))
      refuse('taken', `"sheet.constructs" names "${name}", which another power is called. Rename it.`)
    taken.push(name)
  }
}

export function sheetFrom(turn: Turn, given: Form, before: Sheet | null): { sheet: Sheet } {
  checkConstructs(given)
  const sheet: Sheet = { ...given, hung: [], book: [] }
  for (const [index, typed] of given.book.entries()) {
    const spell = spellFrom(typed)
    requireName(spell, 'so that the book can list it', `sheet.book.${index}`)
    if (!sheet.book.some(({ name }) => sameName(name, spell.name))) sheet.book.push(spell)
  }
  for (const [index, { id = turn.newId(), age, rack, source, ...one }] of given.hung.entries()) {
    const spell = spellFrom(one.spell)
    requireName(spell, 'so that the rack can list it', `sheet.hung.${index}.spell`)
    if (sheet.hung.some((other) => other.id === id))
      refuse('taken', `"sheet.hung" has the id "${id}" twice. Give each spell its own.`)
    // A spell stays where it was hung, even once the construct that held it is lost.
    sheet.hung.push({ id, spell, age, ...(rack && source ? { rack, source } : placeFor(sheet, { rack, source })) })
  }
  if (before && sheet.drained > before.drained) sheet.rested = 0
  return { sheet }
}

export function hungIn({ name, sheet }: Caster, id: string, within = 'hung'): Hung {
  const hung = sheet.hung.find((one) => one.id === id)
  return (
    hung ??
    refuse('not-found', `"${within}" names "${id}", which ${name} does not have hung. It may be released already.`)
  )
}

/** The spells of their book that are on no rack. */
export function unhung({ book, hung }: Sheet): Spell[] {
  return book.filter(({ name }) => !hung.some(({ spell }) => sameName(spell.name, name)))
}

export function isStale(world: World, { age }: Hung): boolean {
  const { staleDays } = rulesOf(world)
  return staleDays > 0 && age >= staleDays * DAY
}

/** Minutes until their drain wears off. */
export function restNeeded(world: World, { drained, rested }: Sheet): number {
  return drained === 0 ? 0 : Math.max(1, rulesOf(world).restHours * HOUR - rested)
}

export function passTime(turn: Turn, { sheet }: Caster, from: number, to: number): void {
  for (const hung of sheet.hung) hung.age += to - from
  if (to - from >= restNeeded(turn, sheet)) Object.assign(sheet, { drained: 0, rested: 0 })
  else sheet.rested += to - from
}
