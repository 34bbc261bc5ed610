import * as z from 'zod'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { plain } from '../../core/journal/record'
import { ATTRIBUTES, KINDS, LASTINGS, plainSpell, sameName } from './words'

export const BOOK_SIZE = 100
export const circle = field.whole(1, 100)

const parts = z.strictObject({
  name: field.line,
  kind: z.enum(KINDS),
  attacks: z.enum(ATTRIBUTES).describe('A second attribute that a Direct spell must overcome; "psyche" for none'),
  lasting: z.enum(LASTINGS),
  circle: circle.describe('The hours that it takes to unravel'),
  lynchpins: z.array(field.name).max(24),
  minutes: field.whole(1, 10_000).nullable().describe('Its base hanging time; null for the house rule’s'),
})
export type Spell = z.output<typeof parts>

/** A spell as the GM types it: any part may be left out. */
export const typedSpell = parts.partial()
export type TypedSpell = z.output<typeof typedSpell>

/** Fills in what was left out: from `like`, or else from a plain spell. */
export function spellFrom(typed: TypedSpell, like?: Spell): Spell {
  return plain({ ...plainSpell(), ...like, ...plain(typed) })
}

/** A spell that the book has by that name needs no more than its name. */
export function recall(book: Spell[], typed: TypedSpell = {}): Spell {
  return spellFrom(
    typed,
    book.find(({ name }) => sameName(name, typed.name ?? '')),
  )
}

/** Keeps a named spell as it was last worked. A full book drops its oldest. */
export function remember(book: Spell[], spell: Spell): void {
  if (!spell.name) return
  const page = book.findIndex(({ name }) => sameName(name, spell.name))
  book[page < 0 ? book.length : page] = plain(spell)
  if (book.length > BOOK_SIZE) book.shift()
}

export function requireName({ name }: Spell, why: string, within = 'spell'): void {
  if (!name) refuse('invalid', `"${within}.name" is missing: name the spell, ${why}.`)
}

export function titleOf({ name, kind }: Pick<Spell, 'name' | 'kind'>): string {
  return name ? `“${name}”` : kind === 'shield' ? 'a mystic shield' : 'a spell'
}
