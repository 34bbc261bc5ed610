import type { History } from '../../core/campaign/history'
import type { Journal } from './journal'
import type { SavedFoes } from './saved-foes'
import type { Tray } from './tray'

/** What the rules may read of a file. */
export function historyOf(journal: Journal, tray: Tray, foes: SavedFoes): History {
  return {
    lastId: () => journal.lastId(),
    entry: (id) => journal.entry(id),
    search: (filter) => journal.search(filter),
    session: (number) => journal.session(number),
    staged: (after) => journal.staged(after),
    children: (id) => journal.children(id),
    next: (kind, after) => journal.next(kind, after),
    ledger: (character, after) => journal.ledger(character, after),
    topics: (system) => journal.topics(system),
    blob: (id) => journal.blob(id),
    foes: () => foes.list(),
    foe: (id) => foes.read(id),
    owed: (filter) => tray.rows(filter),
    owedGroups: (newest) => tray.groups(newest),
  }
}
