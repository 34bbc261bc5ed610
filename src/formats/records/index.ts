import { refuse } from '../../core/refusal'
import { comparable, LIMITS } from '../../core/words'
import type { Choice } from '../grid'
import { FOES, type FoeRole, type FoundFoe } from './foes'
import { Collection, readRecords, type RecordReading, type Kind } from './reading'
import type { CommonRole } from './record'
import { spellKind, type FoundSpell, type SpellRole } from './spells'

/** The foes in a file or a paste, using the GM's `choice` of columns and guessing the rest. */
export function readFoes(source: string | Uint8Array, choice: Choice<RoleOf<'foes'>> = {}): RecordPreview<'foes'> {
  return readRecords([new Collection(source)], FOES, choice)
}

export function readSpells(
  source: string | Uint8Array,
  choice: Choice<RoleOf<'spells'>> = {},
): RecordPreview<'spells'> {
  return readRecords([new Collection(source)], spellKind(), choice)
}

interface Kinds {
  foes: [FoeRole, FoundFoe]
  spells: [SpellRole, FoundSpell]
}
export type RecordKind = keyof Kinds
export type RoleOf<Of extends RecordKind> = Kinds[Of][0] | CommonRole
export type FoundOf<Of extends RecordKind> = Kinds[Of][1] & { problems: string[] }
export type RecordPreview<Of extends RecordKind> = RecordReading<Kinds[Of][0], Kinds[Of][1]>

/** What would be kept of several sources. Keeping goes by name, so each one after the first of a name is numbered. */
export function previewRecords(
  kind: RecordKind,
  sources: Collection[],
  choice: Choice<string>,
): RecordPreview<RecordKind> {
  const how = (kind === 'foes' ? FOES : spellKind()) as Kind<string, FoundFoe | FoundSpell>
  const reading = readRecords(sources, how, choice)
  if (reading.columns.length === 0) sureOf(reading, kind === 'foes' ? 'foe' : 'spell')
  const last = new Map<string, number>()
  for (const one of reading.found) {
    const [stem, key] = [one.name.slice(0, LIMITS.name - 8).toWellFormed(), comparable(one.name)]
    for (let nth = last.get(key) ?? 1; last.has(comparable(one.name)); last.set(key, nth))
      one.name = `${stem} (${++nth})`
    last.set(comparable(one.name), 1)
  }
  return reading as RecordPreview<RecordKind>
}

const ADVICE = {
  foe: 'Give each a name and health, as in “Ghoul: HP 8, AC 12”, or a sheet with columns headed Name and HP.',
  spell: 'Give each a name and a level or duration, or a sheet with columns headed Name and Level.',
}

/** For where no chooser can mend the guess: refuses a source in which nothing looks like `what`. */
export function sureOf<Reading extends { marked: number }>(reading: Reading, what: keyof typeof ADVICE): Reading {
  return reading.marked > 0 ? reading : refuse(`no-${what}`, `No ${what} was found. ${ADVICE[what]}`)
}
