import * as z from 'zod'
import { command } from '../action'
import { company, lookUp, sorcererIn } from '../campaign'
import type { CoreFact } from '../facts'
import * as field from '../fields'
import { leadingPhrase, readPhrase, type Phrase } from '../dice/phrase'
import { rollPhrase } from '../dice/roll-phrase'
import { gameOf } from '../game'
import { refuse } from '../refusal'
import { noteUnnamed } from '../telling'
import { record, revise, type Turn } from '../turn'
import { withholdSequels, withSequels } from '../withhold'
import { LIMITS, type OpenOrSecret } from '../words'

const entryId = field.whole(1, Number.MAX_SAFE_INTEGER)
const secretUnlessSaid = field.openOrSecret.default('gm')

function note(turn: Turn, text: string, visibility: OpenOrSecret, sorcerer?: string): { entry: number } {
  if (sorcerer) sorcererIn(turn.campaign, sorcerer)
  return { entry: record<CoreFact>(turn, { kind: 'note', sorcerer, visibility, fact: { type: 'note', text } }).id }
}

function freeRoll(turn: Turn, phrase: Phrase, label: string, visibility: OpenOrSecret): { total: number } {
  const roll = rollPhrase(turn.roll, phrase)
  record<CoreFact>(turn, { kind: 'roll', visibility, fact: { type: 'roll', label, roll } })
  return { total: roll.total }
}

const addNote = command(
  'journal.note',
  'Add a note',
  { text: field.text, visibility: secretUnlessSaid, sorcerer: field.id.optional() },
  (turn, { text, visibility, sorcerer }) => note(turn, text, visibility, sorcerer),
)

const roll = command(
  'journal.roll',
  'Roll dice',
  { formula: field.name, label: field.line.default(''), visibility: secretUnlessSaid },
  (turn, { formula, label, visibility }) => freeRoll(turn, readPhrase(formula), label, visibility),
)

const jot = command(
  'journal.jot',
  'Roll a line that starts with dice, and note any other',
  { text: field.text, visibility: secretUnlessSaid },
  (turn, { text, visibility }) => {
    const dice = text.length <= LIMITS.name && leadingPhrase(text.replace(/^(roll|\/r(oll)?)\s+/i, ''))
    return dice ? freeRoll(turn, dice.phrase, dice.rest, visibility) : note(turn, text, visibility)
  },
)

function rewrite(turn: Turn, entry: number, text: string): void {
  const revised = revise(turn, entry)
  if (revised.kind !== 'note') refuse('invalid', `"entry" must be a note, and ${entry} is a ${revised.kind} entry.`)
  revised.fact = { type: 'note', text } satisfies CoreFact
}

const editNote = command('journal.edit', 'Edit a note', { entry: entryId, text: field.text }, (turn, { entry, text }) =>
  rewrite(turn, entry, text),
)

const reveal = command(
  'journal.reveal',
  'Choose who sees past entries',
  {
    entries: z.array(entryId).min(1).max(5_000),
    visibility: field.openOrSecret.default('public'),
    text: field.text.optional().describe('New words for the one note in "entries"'),
  },
  (turn, { entries: chosen, visibility, text }) => {
    if (text && chosen.length > 1) refuse('invalid', '"text" is for one note. Give one entry, or leave it out.')
    if (text) for (const id of chosen) rewrite(turn, id, text)
    const entries = visibility === 'gm' ? withSequels(turn, chosen) : chosen
    for (const id of entries) {
      const entry = revise(turn, id)
      const sorcerer = lookUp(turn.campaign.sorcerers, entry.sorcerer)
      if (visibility === 'public' && sorcerer?.hidden)
        refuse('hidden', `${sorcerer.name} is still hidden. Reveal the sorcerer first, then what they did.`)
      if (visibility === 'public' && entry.kind === 'sheet' && (entry.fact as CoreFact).type !== 'sorcerer')
        refuse('hidden', 'That entry is bookkeeping, which players never see. Write them a note instead.')
      entry.visibility = visibility
      if (visibility === 'public') noteUnnamed(turn, entry)
      if (entry.system) gameOf(turn, entry.system).entryShown?.(turn, entry)
    }
    if (visibility === 'gm') withholdSequels(turn, new Set(entries))
  },
)

const startSession = command(
  'session.start',
  'Start the next game session',
  { name: field.line.default(''), endedName: field.line.optional().describe('A new name for the session that ends') },
  (turn, { name, endedName }) => {
    const { clock, sessions, timers, stage } = turn.campaign
    if (endedName !== undefined) sessions[clock.session] = { number: clock.session, name: endedName }
    const sorcerers = Object.fromEntries(company(turn.campaign).map((sorcerer) => [sorcerer.id, sorcerer]))
    const fact: CoreFact = { type: 'session-ended', number: clock.session, state: { clock, sorcerers, timers } }
    record(turn, { kind: 'session', fact })
    const number = ++clock.session
    sessions[number] = { number, name }
    Object.assign(stage, { entry: null, stakes: null })
    return { session: number }
  },
)

const nameSession = command(
  'session.name',
  'Name a game session',
  { name: field.line, session: entryId.optional() },
  ({ campaign }, { name, session = campaign.clock.session }) => {
    const named = campaign.sessions[session]
    if (!named) refuse('not-found', `"session" must be from 1 to ${campaign.clock.session}.`)
    named.name = name
  },
)

export const JOURNAL_COMMANDS = [addNote, roll, jot, editNote, reveal, startSession, nameSession]
