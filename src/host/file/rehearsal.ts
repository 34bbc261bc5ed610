import type { Database } from 'better-sqlite3'
import type { Journal } from './journal'
import type { Sql, Write } from './sql'

/** Work that was done and taken back, with all that is needed to do it again on the same version of the file. */
export interface Rehearsal<Result> {
  result: Result
  writes: Write[]
  parsed: ReturnType<Journal['lend']>
}

/** Lets `work` write, and read what it wrote, in memory alone. It waits for no other writer. */
export function rehearse<Result>(db: Database, sql: Sql, journal: Journal, work: () => Result): Rehearsal<Result> {
  // With these two, neither the file nor its folder is touched until a commit, and there is none.
  if (db.pragma('cache_spill', { simple: true })) db.pragma('cache_spill = OFF')
  db.pragma('journal_mode = MEMORY')
  const before = journal.lend()
  try {
    db.exec('BEGIN')
    const writes: Write[] = (sql.writes = [])
    return { result: work(), writes, parsed: journal.lend() }
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK')
    db.pragma('journal_mode = DELETE')
    journal.adopt(before)
  }
}

/** Call within a transaction. */
export function perform<Result>(sql: Sql, journal: Journal, { result, writes, parsed }: Rehearsal<Result>): Result {
  for (const [source, values] of writes) sql.write(source, ...values)
  journal.adopt(parsed)
  return result
}
