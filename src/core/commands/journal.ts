import * as z from 'zod'
import { command } from '../action'
import { company, lookUp, sorcererIn } from '../campaign'
import type { CoreFact } from '../facts'
import * as field from '../fields'
import { leadingFormula, rollFormula } from '../dice/formula'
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

function freeRoll(turn: Turn, formula: string, label: string, visibility: OpenOrSecret): { total: number } {
  const roll = rollFormula(turn.roll, formula)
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
  (turn, { formula, label, visibility }) => freeRoll(turn, formula, label, visibility),
)

const jot = command(
  'journal.jot',
  'Roll a line that starts with dice, and note any other',
  { text: field.text, visibility: secretUnlessSaid },
  (turn, { text, visibility }) => {
    const dice = text.length <= LIMITS.name && leadingFormula(text.replace(/^(roll|\/r(oll)?)\s+/i, ''))
    return dice ? freeRoll(turn, dice.formula, dice.rest, visibility) : note(turn, text, visibility)
  },
)

const editNote = command(
  'journal.edit',
  'Edit a note',
  { entry: entryId, text: field.text },
  (turn, { entry, text }) => {
    const revised = revise(turn, entry)
    if (revised.kind !== 'note') refuse('invalid', `"entry" must be a note, and ${entry} is a ${revised.kind} entry.`)
    revised.fact = { type: 'note', text } satisfies CoreFact
  },
)

const reveal = command(
  'journal.reveal',
  'Choose who sees past entries',
  { entries: z.array(entryId).min(1).max(5_000), visibility: field.openOrSecret.default('public') },
  (turn, { entries: chosen, visibility }) => {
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
  { name: field.line.default('') },
  (turn, { name }) => {
    const { clock, sessions, timers, stage } = turn.campaign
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
