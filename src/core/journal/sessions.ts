import * as z from 'zod'
import { deepCopy } from '../campaign/campaign'
import { snapshotOf } from '../campaign/past-world'
import { totalOf } from '../dice/sum'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { recoverOn } from '../gauges/healing'
import { dropOwed, owedWords } from '../owed/tray'
import { refuse } from '../refusal'
import { LIMITS } from '../words'
import type { SessionEnd } from './facts'
import { record, revise } from './record'

const prose = z.string().trim().max(LIMITS.text)
const changes = {
  session: field.entry.optional().describe('Left out, the one in play'),
  name: field.line.optional(),
  summary: prose.clone().register(field.freeText).optional().describe('What its log and its recap begin with'),
  nextTime: prose.optional().describe('For the GM alone'),
}
type Changes = z.output<z.ZodObject<typeof changes>>

/** Drops the owed rows that lapse at a session's end. Returns them with identical rows counted together. */
function lapse(tx: Transaction): SessionEnd['lapsed'] {
  const rows = tx.history.owed({ lapses: true })
  const worded = rows.map((row) => ({ character: row.sorcerer, ...owedWords(tx, row) }))
  for (const row of rows) dropOwed(tx, row)
  const alike = Map.groupBy(worded, (words) => JSON.stringify(words))
  return [...alike.values()].flatMap((same) => (same[0] ? { ...same[0], times: same.length } : []))
}

function editSession({ campaign }: Transaction, { session = campaign.clock.session, ...changes }: Changes): void {
  const edited = campaign.sessions[session]
  if (!edited) refuse('not-found', `"session" must be from 1 to ${campaign.clock.session}.`)
  Object.assign(edited, deepCopy(changes))
}

const start = command(
  'session.start',
  'Start the next game session',
  { name: field.line.default(''), endedName: field.line.optional().describe('A new name for the session that ends') },
  (tx, { name, endedName }) => {
    const { campaign } = tx
    const { clock, sessions } = campaign
    if (endedName !== undefined) editSession(tx, { name: endedName })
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
  { name: field.line, session: changes.session },
  editSession,
)

const edit = command('session.edit', 'Write about a game session', changes, editSession)

const star = command(
  'journal.star',
  'Star an entry',
  { entry: field.entry, starred: z.boolean().default(true) },
  (tx, { entry, starred }) => {
    const session = tx.campaign.sessions[revise(tx, entry).session]
    if (!session || starred === Boolean(session.stars?.includes(entry))) return
    session.stars = starred ? [...(session.stars ?? []), entry] : session.stars?.filter((id) => id !== entry)
  },
)

export const SESSION_COMMANDS = [start, rename, edit, star]
