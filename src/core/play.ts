import { createDraft, finishDraft } from 'immer'
import { deepCopy, lookUp } from './campaign/campaign'
import type { Roller } from './dice/dice'
import { settleRounds } from './fight/rounds'
import { settleTicks } from './fight/ticks'
import type { Command, Transaction, World } from './game/game'
import { trackKnownHealth } from './gauges/known-health'
import type { Entry } from './journal/entry'
import { withPending, type Pending } from './journal/pending'
import type { Owed } from './owed/owed'
import { refuse } from './refusal'
import { nameWarning } from './secrecy/name-guard'
import { secretNamesShown } from './secrecy/secret-names'
import { trackSeeming } from './secrecy/seeming'
import { unhideMentioned, noteUnknown } from './secrecy/withhold'
import { same } from './settings/merge-patch'

export interface Context {
  roll: Roller
  newId(): string
  /** Refuse, rather than warn afterward, if players would be shown a hidden character's name. */
  careful?: boolean
}

export interface Played {
  /** The world as it will be once this is saved. */
  after: World
  /** New and revised. */
  entries: Entry[]
  owed: Map<string, Owed | null>
  foes: Transaction['foes']
  blobs: Map<string, string>
  warnings: string[]
  result: unknown
}

/** What the core does for every new entry, so that no rule can forget it. */
function finishEntries(tx: Transaction): void {
  const lastId = tx.before.history.lastId()
  const written = [...tx.entries.values()].filter(({ id }) => id > lastId)
  const { stage } = tx.campaign
  const last = written.at(-1)
  if (tx.lines.length > 0 && !last) throw new Error('A gauge was moved, and no entry tells of it.')
  if (tx.lines.length > 0 && last) last.ledger = [...(last.ledger ?? []), ...tx.lines.splice(0)]
  for (const entry of written) unhideMentioned(tx, entry, tx.typed)
  for (const entry of written) noteUnknown(tx, entry)
  trackSeeming(tx, written)
  trackKnownHealth(tx)
  if (written.some(({ kind, character }) => kind === 'cast' && character === stage.stakes?.sorcerer))
    stage.stakes = null
  const mainEntry =
    written.find(({ kind }) => kind === 'cast') ?? written.find(({ kind }) => kind !== 'roll') ?? written[0]
  if (mainEntry && tx.warnings.length > 0) mainEntry.warnings = tx.warnings
  if (mainEntry && tx.sideRolls.length > 0) mainEntry.sideRolls = tx.sideRolls
}

/** Keeps, on the entry of a command that threw dice, what a reroll needs to play it again. */
function keepForReroll(tx: Transaction, { rerolls }: Command, input: unknown, result: unknown): void {
  const { entry: id, total } = (rerolls && result ? result : {}) as { entry?: number; total?: unknown }
  const entry = tx.entries.get(id ?? 0)
  if (!entry || typeof total !== 'number') return
  const { dice, ...again } = input as { type: string; dice?: unknown }
  const rite = Object.values(tx.before.campaign.timers).find(
    ({ id, cause, purpose }) => purpose === 'rite' && cause === entry.cause && !lookUp(tx.campaign.timers, id),
  )
  entry.again = deepCopy({ command: again, rite })
}

/** The rules as a pure function. Committing and previewing both call it, so the two cannot differ. */
export function play(world: World, command: Command, input: unknown, { roll, newId, careful }: Context): Played {
  const draft = createDraft(world.campaign)
  const pending: Pending = { entries: new Map(), owed: new Map(), lines: [] }
  const history = withPending(world.history, pending, () => tx.campaign.clock.minute)
  const { games } = world
  const scratch = {
    foes: new Map(),
    blobs: new Map<string, string>(),
    typed: new Set<string>(),
    warnings: [],
    sideRolls: [],
  }
  const tx: Transaction = { campaign: draft, games, history, before: world, roll, newId, ...pending, ...scratch }
  const result = deepCopy(command.run(tx, input))
  keepForReroll(tx, command, input, result)
  settleRounds(tx)
  finishEntries(tx)
  settleTicks(tx)
  for (const [id, entry] of pending.entries) {
    if (same(entry, world.history.entry(id))) pending.entries.delete(id)
    else pending.entries.set(id, deepCopy(entry))
  }

  const after = { campaign: (tx.campaign = finishDraft(draft)), games, history }
  const entries = [...pending.entries.values()]
  const named = secretNamesShown(world, after, entries, command, input).map(nameWarning)
  if (careful && named.length > 0) refuse('names-secret', named.join(' '))
  return {
    after,
    entries,
    owed: pending.owed,
    foes: tx.foes,
    blobs: tx.blobs,
    warnings: [...tx.warnings, ...named],
    result,
  }
}
