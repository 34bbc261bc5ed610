// Converts between the form that the GM fills in, which uses names, and the sheet, which uses ids.
import type { Transaction } from '../../core/game/game'
import { bookFrom } from '../../core/game/spell-book'
import { refuse } from '../../core/refusal'
import { sameName } from '../../core/words'
import { nameOf, rackAndSourceFor, placeNamed } from './power'
import { hungView } from './racks'
import type { SheetForm, Hung, Place, Sheet } from './sheet'
import { requireName, spellFrom } from './spell'
import { GREAT_POWERS, PERSONAL, SHADOW } from './words'

const RESERVED = [SHADOW, PERSONAL, 'Sorcery', ...GREAT_POWERS.map(({ name }) => name)]

/** Gives each construct an id. One without is matched by name, or else taken as a rename of the one at its index. */
function constructsFrom(
  tx: Transaction,
  listed: SheetForm['constructs'],
  before: Sheet['constructs'],
): Sheet['constructs'] {
  const matched = listed.map(({ id, name }) => id ?? before.find((old) => sameName(old.name, name))?.id)
  const constructs: Sheet['constructs'] = []
  for (const [index, { name, points }] of listed.entries()) {
    const displaced = before[index]?.id
    const id = matched[index] ?? (displaced && !matched.includes(displaced) ? displaced : tx.newId())
    const others = [...RESERVED, ...listed.toSpliced(index, 1).map((other) => other.name)]
    const unchanged = before.some((old) => old.id === id && old.name === name)
    if (!unchanged && others.some((other) => sameName(other, name)))
      refuse('taken', `"sheet.constructs" names "${name}", which another power is called. Rename it.`)
    if (constructs.some((other) => other.id === id))
      refuse('taken', `"sheet.constructs" has "${name}" twice, by its name or its id. Give each its own.`)
    constructs.push({ id, name, points })
  }
  return constructs
}

function bookFromForm(tx: Transaction, listed: SheetForm['book'], before: Sheet['book']): Sheet['book'] {
  const spells = listed.map((typed, index) => {
    const spell = spellFrom(typed)
    requireName(spell, 'so that the book can list it', `sheet.book.${index}`)
    return { ...spell, id: typed.id }
  })
  const isFirst = ({ name }: { name: string }, index: number): boolean =>
    spells.findIndex((other) => sameName(other.name, name)) === index
  return bookFrom(
    tx,
    spells.filter((spell, index) => isFirst(spell, index) || before.some(({ id }) => id === spell.id)),
    before,
  )
}

export function sheetFrom(tx: Transaction, given: SheetForm, before: Sheet | null): Sheet {
  const sheet: Sheet = {
    ...given,
    constructs: constructsFrom(tx, given.constructs, before?.constructs ?? []),
    book: bookFromForm(tx, given.book, before?.book ?? []),
    hung: [],
    drainedAfter: before?.drained || given.drained === 0 ? (before?.drainedAfter ?? 0) : tx.history.lastId(),
  }
  // A spell stays where it was hung, whatever that is called now, and even once the construct that held it is lost.
  const placed = (name: string, was: Place | undefined): Place =>
    before && was?.id && nameOf(before, was) === name
      ? { id: was.id, name: nameOf(sheet, { id: was.id, name }) }
      : placeNamed(sheet, name)
  for (const [index, { id = tx.newId(), age, rack, source, ...one }] of given.hung.entries()) {
    const spell = spellFrom(one.spell)
    requireName(spell, 'so that the rack can list it', `sheet.hung.${index}.spell`)
    if (sheet.hung.some((other) => other.id === id))
      refuse('taken', `"sheet.hung" has the id "${id}" twice. Give each spell its own.`)
    const old = before?.hung.find((other) => other.id === id)
    const place: Pick<Hung, 'rack' | 'source'> =
      rack && source
        ? { rack: placed(rack, old?.rack), source: placed(source, old?.source) }
        : rackAndSourceFor(sheet, { rack, source })
    sheet.hung.push({ id, spell, age, ...place })
  }
  if (before && sheet.drained > before.drained) sheet.rested = 0
  return sheet
}

export function formOf(sheet: Sheet): SheetForm {
  const { drainedAfter, ...form } = sheet
  return { ...form, hung: sheet.hung.map((hung) => hungView(sheet, hung)) }
}
