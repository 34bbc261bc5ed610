import { snapshotOf } from '../campaign/past-world'
import { totalOf } from '../dice/sum'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { recoverOn } from '../gauges/healing'
import { dropOwed, owedWords } from '../owed/tray'
import { refuse } from '../refusal'
import type { SessionEnd } from './facts'
import { record } from './record'

/** Drops the owed rows that lapse at a session's end. Returns them with identical rows counted together. */
function lapse(tx: Transaction): SessionEnd['lapsed'] {
  const rows = tx.history.owed({ lapses: true })
  const worded = rows.map((row) => ({ character: row.sorcerer, ...owedWords(tx, row) }))
  for (const row of rows) dropOwed(tx, row)
  const alike = Map.groupBy(worded, (words) => JSON.stringify(words))
  return [...alike.values()].flatMap((same) => (same[0] ? { ...same[0], times: same.length } : []))
}

const start = command(
  'session.start',
  'Start the next game session',
  { name: field.line.default(''), endedName: field.line.optional().describe('A new name for the session that ends') },
  (tx, { name, endedName }) => {
    const { campaign } = tx
    const { clock, sessions } = campaign
    if (endedName !== undefined) sessions[clock.session] = { number: clock.session, name: endedName }
    const lapsed = lapse(tx)
    const state = snapshotOf(campaign)
    const { id } = record(tx, {
      kind: 'session',
      fact: { type: 'session-ended', number: clock.session, state, lapsed },
    })
    recoverOn(tx, 'session')
    const number = ++clock.session
    sessions[number] = { number, name }
    campaign.stage = { cleared: id, revealed: null, stakes: null, picture: null }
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
