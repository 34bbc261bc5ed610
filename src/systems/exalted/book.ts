import * as z from 'zod'
import { deepCopy } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Transaction } from '../../core/game/game'
import { erase, inscribe, spellIn, spellNamed, type Written } from '../../core/game/spell-book'
import { recordBookkeeping } from '../../core/journal/record'
import { capital, count, dotted } from '../../core/words'
import { MOST_SPELLS } from './form'
import { sorcererOf } from './kit'
import { circlesIn, type Exalt } from './sheet'
import { artOf, checkSpell, rankOf, spell, type Spell } from './spell'
import type { Circle } from './words'

/** Left unchecked here, so that a fault in a typed spell is reported by its own field. */
export const chosenSpell = z.union([field.name, z.record(z.string(), z.unknown())], {
  error: 'must be the id or name of a spell in the book, or a spell with "name", "circle" and "motes"',
})

/** A spell from the book, or one typed in on the spot. */
export function spellFrom(exalt: Exalt, chosen: z.output<typeof chosenSpell>): Spell {
  if (typeof chosen !== 'string') return field.checked(spell, chosen, 'spell')
  return withoutId(spellIn(exalt.sheet.spells, chosen, exalt.name))
}

/** A copy of a spell from the book, without its id. */
export function withoutId(page: Written<Spell>): Spell {
  const { id, ...known } = deepCopy(page)
  return known
}

export function circleWarning({ name, sheet }: Exalt, circle: Circle): string {
  return rankOf(circle) > circlesIn(sheet, artOf(circle))
    ? `${name} is not initiated into the ${capital(circle)} Circle.`
    : ''
}

/** Writes a spell into the book, replacing any of the same name. Returns its id. */
export function writeSpell(tx: Transaction, { name, sheet }: Exalt, written: Spell): string {
  const namesake = spellNamed(sheet.spells, written.name)
  if (namesake) warn(tx, `${name} already knew “${namesake.name}”, which this replaces.`)
  return inscribe<Spell>(tx, sheet.spells, { ...written, id: namesake?.id }, MOST_SPELLS)
}

const learn = command(
  'exalted.learn',
  'Write a spell in the book',
  {
    sorcerer: field.id,
    id: field.id.optional().describe('That of a known spell rewrites it'),
    replace: z.boolean().default(true).describe('With no "id", it rewrites a spell of the same name'),
    ...spell.shape,
  },
  (tx, { sorcerer: character, id: wanted, replace, ...written }) => {
    const exalt = sorcererOf(tx, character)
    const { spells } = exalt.sheet
    checkSpell(tx, written)
    const known = spells.length
    const id =
      replace && !wanted
        ? writeSpell(tx, exalt, written)
        : inscribe<Spell>(tx, spells, { ...written, id: wanted }, MOST_SPELLS)
    const doubt = circleWarning(exalt, written.circle)
    if (doubt) warn(tx, doubt)
    const story = `${spells.length > known ? 'learns' : 'rewrites'} “${written.name}”.`
    recordBookkeeping(tx, { character }, story, dotted(capital(written.circle), count(written.motes, 'mote')))
    return { id }
  },
)

const forget = command(
  'exalted.forget',
  'Strike a spell from the book',
  { sorcerer: field.id, spell: field.name.describe('Its id or name') },
  (tx, given) => {
    const { id: character, name: whose, sheet } = sorcererOf(tx, given.sorcerer)
    const { id, name } = spellIn(sheet.spells, given.spell, whose)
    erase(sheet.spells, id)
    recordBookkeeping(tx, { character }, `forgets “${name}”.`)
  },
)

export const BOOK_COMMANDS = [learn, forget]
