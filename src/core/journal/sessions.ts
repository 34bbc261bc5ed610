import { snapshotOf } from '../campaign/past-world'
import { totalOf } from '../dice/sum'
import * as field from '../fields'
import { command } from '../game/action'
import type { Turn } from '../game/game'
import { letGo, owedWords } from '../owed/tray'
import { refuse } from '../refusal'
import type { SessionEnd } from './facts'
import { record } from './record'

/** Empties the tray of what nobody took up, and counts the rows that are alike. */
function lapse(turn: Turn): SessionEnd['lapsed'] {
  const rows = turn.history.owed({ lapses: true })
  const worded = rows.map((row) => ({ character: row.sorcerer, ...owedWords(turn, row) }))
  for (const row of rows) letGo(turn, row)
  const alike = Map.groupBy(worded, (words) => JSON.stringify(words))
  return [...alike.values()].flatMap((same) => (same[0] ? { ...same[0], times: same.length } : []))
}

const start = command(
  'session.start',
  'Start the next game session',
  { name: field.line.default(''), endedName: field.line.optional().describe('A new name for the session that ends') },
  (turn, { name, endedName }) => {
    const { campaign } = turn
    const { clock, sessions } = campaign
    if (endedName !== undefined) sessions[clock.session] = { number: clock.session, name: endedName }
    const lapsed = lapse(turn)
    const state = snapshotOf(campaign)
    const { id } = record(turn, {
      kind: 'session',
      fact: { type: 'session-ended', number: clock.session, state, lapsed },
    })
    const number = ++clock.session
    sessions[number] = { number, name }
    campaign.stage = { cleared: id, revealed: null, stakes: null }
    return { session: number, lapsed: totalOf(lapsed.map(({ times }) => times)) }
  },
)

const rename = command(
  'session.name',
  'Name a game session',
  { name: field.line, session: field.entry.optional() },
  ({ campaign }, { name, session = campaign.clock.session }) => {
    const named = campaign.sessions[session]
    if (!named) refuse('not-found', `"session" must be from 1 to ${campaign.clock.session}.`)
    named.name = name
  },
)

export const SESSION_COMMANDS = [start, rename]
