import { createHash } from 'node:crypto'
import { gmWords, readEntry } from '../../src/core/journal/reading'
import type { Table } from './table'

/** What a campaign comes to at the table, apart from how it is stored. */
export function shown({ view, entries, state, campaign: { world } }: Table) {
  const read = (viewer) => entries.map((entry) => readEntry(world, viewer, entry)?.story ?? null)
  return {
    minute: view.clock.minute,
    meters: view.sorcerers.map(({ id, card }) => [id, card.meter?.figure.value ?? null]),
    characters: view.characters.map(({ id, name, hidden, health }) => [id, name, hidden, health ?? null]),
    timers: view.timers.map(({ id, counted, minutesLeft }) => [id, counted, minutesLeft]),
    owed: view.owed.map(({ id, sorcerer, required }) => [id, sorcerer, required]),
    fight: state.fight?.combatants.map(({ id }) => id) ?? null,
    kept: Object.fromEntries(
      ['clocks', 'events', 'prep', 'tables', 'documents', 'houseRules', 'houseNumbers'].map((kind) => [
        kind,
        [...Object.keys(state[kind]), ...(kind === 'prep' ? world.history.foes().map(({ id }) => id) : [])].sort(),
      ]),
    ),
    gm: entries.map((entry) => gmWords(world, entry).story),
    players: read('table'),
  }
}

const hash = (text = '') => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** The same for what format 3 added. */
export function shownSince3({ view, state, campaign: { world, file } }: Table) {
  const blob = (id) => hash(world.history.blob(id))
  return {
    stats: view.characters.map(({ id, stats }) => [id, stats]),
    notes: view.notes.map(({ name, body, ticks }) => [name, blob(body), ticks]),
    pictures: view.pictures.map(({ name, caption, image }) => [name, caption, blob(image)]),
    sessions: state.sessions,
    proposals: file.inbox.proposals().map(({ character, state }) => [character, state]),
    unread: file.inbox.unread().map(({ id }) => id),
  }
}

/** Earlier releases left a name in lower case at the start of a sentence, and did not say which dice were rolled. */
export const levelled = (story) =>
  story &&
  story
    .replace(/(?<=^|^Struck: |\. |is (?:struck|amended): |stands again: )[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/Rolled [^:]+:/, 'Rolled:')
