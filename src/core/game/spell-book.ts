// A sorcerer's list of spells, each with an id, and no two with one name.
import { deepCopy } from '../campaign/campaign'
import { refuse } from '../refusal'
import { possessive, sameName } from '../words'
import type { Transaction } from './game'

interface Named {
  name: string
}

export type Written<Spell> = Spell & { id: string }

export function spellNamed<Spell extends Named>(book: readonly Spell[], name: string): Spell | undefined {
  // Older books may hold two names that differ only by an article or an accent.
  return book.find((spell) => spell.name === name) ?? book.find((spell) => sameName(spell.name, name))
}

/** By id, or else by name. */
export function findSpell<Spell extends Written<Named>>(book: readonly Spell[], key: string): Spell | undefined {
  return book.find(({ id }) => id === key) ?? spellNamed(book, key)
}

export function spellIn<Spell extends Written<Named>>(
  book: readonly Spell[],
  key: string,
  whose: string,
  field = 'spell',
): Spell {
  return (
    findSpell(book, key) ??
    refuse('not-found', `"${field}" names “${key}”, which is not in ${possessive(whose)} spell book.`)
  )
}

/** Adds a spell, or replaces the one with its id. Returns the id. */
export function inscribe<Spell extends Named>(
  tx: Transaction,
  book: Written<Spell>[],
  spell: Spell & { id?: string | undefined },
  most: number,
): string {
  const { id = tx.newId() } = spell
  const index = book.findIndex((other) => other.id === id)
  if (book[index]?.name !== spell.name && book.some((other) => other.id !== id && sameName(other.name, spell.name)))
    refuse('taken', `"name" is “${spell.name}”, which is in the spell book already. Change that one, or rename this.`)
  if (index < 0 && book.length >= most) refuse('limit', `A spell book holds at most ${most} spells. Remove some first.`)
  book[index < 0 ? book.length : index] = deepCopy({ ...spell, id })
  return id
}

export function erase(book: Written<Named>[], id: string): void {
  const index = book.findIndex((spell) => spell.id === id)
  if (index >= 0) book.splice(index, 1)
}

/** Builds a spell book from a sheet's form. A spell with no id keeps the id of the old spell with its name. */
export function bookFrom<Spell extends Named>(
  tx: Transaction,
  listed: readonly (Spell & { id?: string | undefined })[],
  before: readonly Written<Spell>[] = [],
): Written<Spell>[] {
  const book: Written<Spell>[] = []
  for (const spell of listed) {
    const id = spell.id ?? before.find(({ name }) => name === spell.name)?.id ?? tx.newId()
    const known = before.some((old) => old.id === id && old.name === spell.name)
    if (book.some((other) => other.id === id || (!known && sameName(other.name, spell.name))))
      refuse('taken', `“${spell.name}” has the name or the "id" of another spell in the book. Give each its own.`)
    book.push(deepCopy({ ...spell, id }))
  }
  return book
}
