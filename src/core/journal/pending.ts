import type { History } from '../campaign/history'
import type { Transaction } from '../game/game'
import { oldestFirst, type Owed } from '../owed/owed'

/** The stored history with unsaved changes laid over it. `search` and `owedGroups` still see only what is stored. */
export function withPending(onFile: History, { entries, owed }: Pick<Transaction, 'entries' | 'owed'>): History {
  const lastOnFile = onFile.lastId()
  let last = lastOnFile
  return {
    ...onFile,
    lastId() {
      while (entries.has(last + 1)) last++
      return last
    },
    entry: (id) => entries.get(id) ?? onFile.entry(id),
    children: (id) => [
      ...onFile.children(id),
      ...entries.values().flatMap((entry) => (entry.id > lastOnFile && entry.cause === id ? [entry.id] : [])),
    ],
    ledger(sorcerer) {
      const pending = [...entries.values()]
        .filter(({ character, ledger, struck }) => character === sorcerer && ledger && !struck)
        .map(({ id, at, ledger }) => ({ entry: id, at, line: ledger }))
      const kept = onFile.ledger(sorcerer).filter(({ entry }) => !entries.has(entry))
      return [...kept, ...pending].sort((a, b) => a.entry - b.entry)
    },
    owed(filter) {
      const fits = (row: Owed | null): row is Owed =>
        row !== null &&
        Object.entries(filter).every(
          ([key, value]) => value === undefined || value === (key === 'type' ? row.data.type : row[key as keyof Owed]),
        )
      return [...onFile.owed(filter).filter(({ id }) => !owed.has(id)), ...owed.values().filter(fits)].sort(oldestFirst)
    },
  }
}
