import * as z from 'zod'
import { deepCopy } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import type { Transaction } from '../../core/game/game'
import { inscribe, spellNamed, type Written } from '../../core/game/spell-book'
import { refuse } from '../../core/refusal'
import { ATTRIBUTES, KINDS, LASTINGS, plainSpell, type Spell } from './words'

export const BOOK_SIZE = 100
export const circle = field.whole(1, 100)

export const storedSpell = z.object({
  name: field.line,
  kind: z.enum(KINDS),
  attacks: z.enum(ATTRIBUTES).describe('A second attribute that a Direct spell must overcome; "psyche" for none'),
  lasting: z.enum(LASTINGS),
  circle: circle.describe('The hours that it takes to unravel'),
  lynchpins: z.array(field.name).max(24),
  minutes: field.whole(1, 10_000).nullable().describe('Its base hanging time; null for the house rule’s'),
}) satisfies z.ZodType<Spell>

/** A spell as the GM types it: any part may be left out. */
export const typedSpell = z
  .strictObject({ id: field.id.describe('Of a spell in their book'), ...storedSpell.shape })
  .partial()
type TypedSpell = z.output<typeof typedSpell>

/** Fills in what was left out: from `like`, or else from a plain spell. */
export function spellFrom(typed: TypedSpell, like?: Spell): Spell {
  return storedSpell.parse({ ...plainSpell(), ...deepCopy(like), ...deepCopy(typed) })
}

/** A spell that is in the book needs no more than its id or its name. */
export function spellFromBook(book: Written<Spell>[], typed: TypedSpell = {}): Spell {
  const page = book.find(({ id }) => id === typed.id) ?? spellNamed(book, typed.name ?? '')
  if (typed.id && !page && !typed.name)
    refuse('not-found', `"spell.id" names "${typed.id}", which is not in their spell book.`)
  return spellFrom(typed, page)
}

/** Saves a named spell in the book as it was last used. A full book drops its oldest. */
export function saveToBook(tx: Transaction, book: Written<Spell>[], spell: Spell): void {
  if (!spell.name) return
  const page = spellNamed(book, spell.name)
  if (!page && book.length >= BOOK_SIZE) book.shift()
  inscribe(tx, book, { ...spell, id: page?.id }, BOOK_SIZE)
}

export function requireName({ name }: Spell, why: string, within = 'spell'): void {
  if (!name) refuse('invalid', `"${within}.name" is missing: name the spell, ${why}.`)
}

export function titleOf({ name, kind }: Pick<Spell, 'name' | 'kind'>): string {
  return name ? `“${name}”` : kind === 'shield' ? 'a mystic shield' : 'a spell'
}
