import type { History } from '../campaign/history'
import type { Transaction } from '../game/game'
import { linesIn } from '../gauges/line'
import { oldestFirst, type Owed } from '../owed/owed'

export type Pending = Pick<Transaction, 'entries' | 'owed' | 'lines'>

/** The stored history with unsaved changes laid over it. `search`, `owedGroups` and foes still see only what is stored. */
export function withPending(onFile: History, { entries, owed, lines }: Pending, now: () => number): History {
  const lastOnFile = onFile.lastId()
  let last = lastOnFile
  function lastId(): number {
    while (entries.has(last + 1)) last++
    return last
  }
  return {
    ...onFile,
    lastId,
    entry: (id) => entries.get(id) ?? onFile.entry(id),
    children: (id) => [
      ...onFile.children(id),
      ...entries.values().flatMap((entry) => (entry.id > lastOnFile && entry.cause === id ? [entry.id] : [])),
    ],
    ledger(character, after = 0) {
      const stored =
        after < lastOnFile ? onFile.ledger(character, after).filter(({ entry }) => !entries.has(entry)) : []
      const pending = [...entries.values(), { id: lastId() + 1, at: now(), ledger: lines }].flatMap((entry) =>
        linesIn(entry).flatMap((line) =>
          line.character === character && entry.id > after ? { entry: entry.id, at: entry.at, line } : [],
        ),
      )
      return [...stored, ...pending].sort((a, b) => a.entry - b.entry)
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
