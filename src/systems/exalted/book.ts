import * as z from 'zod'
import { command } from '../../core/game/action'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { plain, warn, type Turn } from '../../core/journal/record'
import { capital, count, dotted } from '../../core/words'
import { keepBooks, sorcererOf } from './kit'
import { MOST_SPELLS, type Exalt, type Sheet } from './sheet'
import { artOf, checkLengths, rankOf, spell, type KnownSpell, type Spell } from './spell'
import type { Circle } from './words'

/** Left unchecked here, so that a fault in a typed spell is reported by its own field. */
export const chosenSpell = z.union([field.name, z.record(z.string(), z.unknown())], {
  error: 'must be the id or name of a spell in the book, or a spell with "name", "circle" and "motes"',
})

export function spellNamed({ spells }: Sheet, name: string): KnownSpell | undefined {
  return spells.find((known) => known.name.toLowerCase() === name.toLowerCase())
}

function spellIn({ name, sheet }: Exalt, key: string): KnownSpell {
  const found = sheet.spells.find(({ id }) => id === key) ?? spellNamed(sheet, key)
  return found ?? refuse('not-found', `"spell" names "${key}", which is not in ${name}’s book. Add it, or type it in.`)
}

/** A spell from the book, or one typed in on the spot. */
export function spellFrom(exalt: Exalt, chosen: z.output<typeof chosenSpell>): Spell {
  if (typeof chosen !== 'string') return field.checked(spell, chosen, 'spell')
  const { id, ...known } = plain(spellIn(exalt, chosen))
  return known
}

export function beyondCircle({ name, sheet }: Exalt, circle: Circle): string {
  return rankOf(circle) > sheet[artOf(circle)] ? `${name} is not initiated into the ${capital(circle)} Circle.` : ''
}

/** Writes a spell into the book, over the one with its id or else its name. Gives its id. */
export function inscribe(turn: Turn, { sheet }: Exalt, written: Spell, wanted?: string): string {
  const namesake = spellNamed(sheet, written.name)
  const id = wanted ?? namesake?.id ?? turn.newId()
  if (namesake && namesake.id !== id)
    refuse('taken', `"name" is “${written.name}”, which is already in the book. Change that one, or rename this.`)
  const index = sheet.spells.findIndex((known) => known.id === id)
  if (index < 0 && sheet.spells.length >= MOST_SPELLS)
    refuse('limit', `A book holds at most ${MOST_SPELLS} spells. Remove some first.`)
  sheet.spells[index < 0 ? sheet.spells.length : index] = { id, ...plain(written) }
  return id
}

const learn = command(
  'exalted.learn',
  'Write a spell in the book',
  { sorcerer: field.id, id: field.id.optional().describe('That of a known spell rewrites it'), ...spell.shape },
  (turn, { sorcerer, id: wanted, ...written }) => {
    const exalt = sorcererOf(turn, sorcerer)
    checkLengths(turn.campaign, written)
    const known = exalt.sheet.spells.length
    const id = inscribe(turn, exalt, written, wanted)
    const doubt = beyondCircle(exalt, written.circle)
    if (doubt) warn(turn, doubt)
    const story = `${exalt.name} ${exalt.sheet.spells.length > known ? 'learns' : 'rewrites'} “${written.name}”.`
    keepBooks(turn, sorcerer, story, dotted(capital(written.circle), count(written.motes, 'mote')))
    return { id }
  },
)

const forget = command(
  'exalted.forget',
  'Strike a spell from the book',
  { sorcerer: field.id, spell: field.name.describe('Its id or name') },
  (turn, given) => {
    const exalt = sorcererOf(turn, given.sorcerer)
    const { id, name } = spellIn(exalt, given.spell)
    exalt.sheet.spells = exalt.sheet.spells.filter((known) => known.id !== id)
    keepBooks(turn, exalt.id, `“${name}” is struck from ${exalt.name}’s book.`)
  },
)

export const BOOK_COMMANDS = [learn, forget]
