// What a command, an undo or a redo writes in the file. Each is called within a transaction.
import { randomUUID } from 'node:crypto'
import type { Campaign } from '../../core/campaign/campaign'
import { changedEntities, withEntities } from '../../core/campaign/entities'
import type { Command, World } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { searchWords } from '../../core/journal/search'
import { journalLine } from '../../core/journal/view'
import type { Played } from '../../core/play'
import { refuse } from '../../core/refusal'
import { afterCommand, afterStep, type Proposal, type Sent } from '../../core/seats/proposal'
import type { Done } from '../contract'
import type { CampaignFile } from '../file/campaign-file'
import type { Direction, Swap } from '../file/steps'

export interface Written {
  campaign: Campaign
  done: Done
}

/** Call before it is written. */
export function doneOf({ journal }: CampaignFile, { after, entries, warnings, result }: Played): Done {
  const lastId = journal.lastId()
  const told = entries.filter(({ id }) => id > lastId).map((entry) => journalLine(after, entry))
  return { result, warnings, told }
}

/** Writes a change that leads to the campaign `after`, and returns the change that leads back. */
function exchange(file: CampaignFile, before: World, { entities, entries, owed, foes }: Swap, after: Campaign): Swap {
  const { journal, tray, history } = file
  const back: Swap = {
    // Undo never lifts the curtain, nor shows again on a frozen display what was hidden.
    entities: changedEntities(after, before.campaign).filter(({ kind }) => kind !== 'display'),
    entries: entries.map(({ id }) => ({ id, entry: journal.entry(id) ?? null })),
    owed: owed.map(({ id }) => ({ id, row: history.owed({ id })[0] ?? null })),
    foes: foes.map(({ id }) => ({ id, foe: history.foe(id) ?? null })),
  }
  file.write(entities)
  for (const { id, row } of owed) tray.write(id, row)
  for (const { id, foe } of foes) file.foes.write(id, foe)
  for (const { id, entry } of entries.toSorted((a, b) => a.id - b.id))
    if (entry) journal.write(entry, searchWords({ ...before, campaign: after }, entry))
    else journal.erase(id)
  return back
}

/** Proposals are in no undo step, so each write brings them up to date in its own transaction. */
function updateProposals({ inbox }: CampaignFile, update: (held: Proposal) => Proposal): void {
  for (const held of inbox.proposals()) {
    const updated = update(held)
    if (updated !== held) inbox.save(updated)
  }
}

/** Writes what a command changed, and the step that undoes it. */
export function writePlayed(file: CampaignFile, command: Command, sent: Sent): Written {
  const { before, played } = sent
  const { campaign } = played.after
  const done = doneOf(file, played)
  const entities = changedEntities(before.campaign, campaign)
  const entries = played.entries.map((entry) => ({ id: entry.id, entry }))
  const owed = [...played.owed].map(([id, row]) => ({ id, row }))
  const foes = [...played.foes].map(([id, foe]) => ({ id, foe }))
  const swap = { entities, entries, owed, foes }
  const step = command.undoable && Object.values(swap).some(({ length }) => length > 0) ? file.steps.nextId() : null
  // First, while `before` still reads the journal and the tray as they were.
  updateProposals(file, (held) => afterCommand(held, sent, step, randomUUID))
  for (const [id, data] of played.blobs) file.journal.keepBlob(id, data)
  const back = exchange(file, before, swap, campaign)
  if (step)
    file.steps.add(done.told.find(({ kind }) => kind === 'cast')?.story ?? command.label, back, file.journal.lastId())
  return { campaign, done }
}

/**
 * What undoing or redoing a step must write, given the entries after it: a seat's whispers and plain rolls, which are in
 * no step. One who has spoken is kept as gone, so that their id never passes to another, and each entry takes the date
 * that now stands, so that the log stays in order.
 */
function allowingFor(later: Entry[], swap: Swap, before: Campaign): { swap: Swap; after: Campaign; redated: Entry[] } {
  const spoke = (id: string): boolean => later.some(({ character }) => character === id)
  const entities = swap.entities.map((entity) =>
    entity.kind === 'characters' && entity.value === null && spoke(entity.id)
      ? { ...entity, value: { ...before.characters[entity.id], presence: 'gone' } }
      : entity,
  )
  const after = withEntities(before, entities)
  const { session, minute: at, scene, round } = after.clock
  return {
    swap: { ...swap, entities },
    after,
    redated: later.map((entry) => ({ ...entry, session, at, scene, round })),
  }
}

export function writeStep(file: CampaignFile, before: World, direction: Direction): Written {
  const { steps, journal } = file
  const step = steps.next(direction) ?? refuse(`nothing-to-${direction}`, `There is nothing to ${direction}.`)
  let { campaign } = before
  steps.take(step.id, (held, last) => {
    const { swap, after, redated } = allowingFor(journal.search({ after: last }).toArray(), held, campaign)
    const back = exchange(file, before, swap, (campaign = after))
    for (const entry of redated) journal.write(entry, searchWords({ ...before, campaign }, entry))
    return back
  })
  updateProposals(file, (held) => afterStep(held, { ...before, campaign }, step.id, randomUUID))
  return { campaign, done: { result: { step: step.label }, warnings: [], told: [] } }
}
