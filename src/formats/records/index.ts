import { refuse } from '../../core/refusal'
import type { Choice } from '../grid'
import { FOES, type FoeRole, type FoundFoe } from './foes'
import { collectionText, readRecords, type RecordReading } from './reading'
import type { CommonRole } from './record'
import { spellKind, type FoundSpell, type SpellRole } from './spells'

/** The foes in a file or a paste, using the GM's `choice` of columns and guessing the rest. */
export function readFoes(
  source: string | Uint8Array,
  choice: Choice<FoeRole | CommonRole> = {},
): RecordReading<FoeRole, FoundFoe> {
  return readRecords(collectionText(source), FOES, choice)
}

export function readSpells(
  source: string | Uint8Array,
  choice: Choice<SpellRole | CommonRole> = {},
): RecordReading<SpellRole, FoundSpell> {
  return readRecords(collectionText(source), spellKind(), choice)
}

const ADVICE = {
  foe: 'Give each a name and health, as in “Ghoul: HP 8, AC 12”, or a sheet with columns headed Name and HP.',
  spell: 'Give each a name and a level or duration, or a sheet with columns headed Name and Level.',
}

/** For where no chooser can mend the guess: refuses a source in which nothing looks like `what`. */
export function sureOf<Reading extends { marked: number }>(reading: Reading, what: keyof typeof ADVICE): Reading {
  return reading.marked > 0 ? reading : refuse(`no-${what}`, `No ${what} was found. ${ADVICE[what]}`)
}
