import * as z from 'zod'
import { characterIn } from '../campaign/campaign'
import { changeCharacter } from '../characters/commands'
import { leadingPhrase, readPhrase, type Phrase } from '../dice/phrase'
import { rollPhrase } from '../dice/roll-phrase'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { refuse } from '../refusal'
import { rollLine } from '../rolls/commands'
import { readRollLine, sightOf } from '../rolls/read-line'
import { whisper } from '../seats/whispers'
import { reveal, withhold } from '../secrecy/withhold'
import { LIMITS, type OpenOrSecret } from '../words'
import { record, revise } from './record'
import { lift, strike } from './strike'

const secretUnlessSaid = field.openOrSecret.default('gm')

function note(tx: Transaction, text: string, visibility: OpenOrSecret, sorcerer?: string): { entry: number } {
  if (sorcerer) characterIn(tx.campaign, sorcerer, 'sorcerer')
  return { entry: record(tx, { kind: 'note', character: sorcerer, visibility, fact: { type: 'note', text } }).id }
}

function freeRoll(tx: Transaction, phrase: Phrase, label: string, visibility: OpenOrSecret): { total: number } {
  const roll = rollPhrase(tx.roll, phrase)
  record(tx, { kind: 'roll', visibility, fact: { type: 'roll', label, roll } })
  return { total: roll.total }
}

const addNote = command(
  'journal.note',
  'Add a note',
  { text: field.text, visibility: secretUnlessSaid, sorcerer: field.id.optional() },
  (tx, { text, visibility, sorcerer }) => note(tx, text, visibility, sorcerer),
)

const roll = command(
  'journal.roll',
  'Roll dice',
  { formula: field.name, label: field.line.default(''), visibility: secretUnlessSaid },
  (tx, { formula, label, visibility }) => freeRoll(tx, readPhrase(formula), label, visibility),
)

const jot = command(
  'journal.jot',
  'Roll a line that starts with dice, and note any other',
  {
    text: field.text,
    visibility: field.openOrSecret.optional().describe('Left out, it is GM only, unless a player’s character rolls'),
  },
  (tx, { text, visibility: chosen }) => {
    const line = text.length <= LIMITS.name ? readRollLine(tx, text) : null
    if (line) return rollLine(tx, line, sightOf(line, chosen))
    const visibility = chosen ?? 'gm'
    const dice = text.length <= LIMITS.name && leadingPhrase(text.replace(/^(roll|\/r(oll)?)\s+/i, ''))
    return dice ? freeRoll(tx, dice.phrase, dice.rest, visibility) : note(tx, text, visibility)
  },
)

function rewrite(tx: Transaction, entry: number, text: string): void {
  const revised = revise(tx, entry)
  if (revised.kind !== 'note') refuse('invalid', `"entry" must be a note, and ${entry} is a ${revised.kind} entry.`)
  Object.assign(revised.fact, { text })
}

const editNote = command(
  'journal.edit',
  'Edit a note',
  { entry: field.entry, text: field.text },
  (tx, { entry, text }) => rewrite(tx, entry, text),
)

const show = command(
  'journal.reveal',
  'Choose who sees past entries',
  {
    entries: z.array(field.entry).min(1).max(5_000),
    visibility: field.openOrSecret.default('public'),
    text: field.text.optional().describe('New words for the one note in "entries"'),
    unhide: field.id.optional().describe('A hidden character, who is revealed first'),
  },
  (tx, { entries, visibility, text, unhide }) => {
    if (unhide) changeCharacter(tx, characterIn(tx.campaign, unhide, 'unhide'), { hidden: false })
    if (text && entries.length > 1) refuse('invalid', '"text" is for one note. Give one entry, or leave it out.')
    if (text) for (const id of entries) rewrite(tx, id, text)
    for (const id of entries.toSorted((a, b) => a - b)) (visibility === 'gm' ? withhold : reveal)(tx, id)
  },
)

const strikeEntry = command('journal.strike', 'Strike an entry', { entry: field.entry }, (tx, { entry }) =>
  strike(tx, entry),
)

const liftStrike = command('journal.lift', 'Lift a strike', { entry: field.entry }, (tx, { entry }) => lift(tx, entry))

export const JOURNAL_COMMANDS = [addNote, whisper, roll, jot, editNote, show, strikeEntry, liftStrike]
