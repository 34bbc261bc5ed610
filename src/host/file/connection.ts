import { existsSync } from 'node:fs'
import Sqlite, { type Database } from 'better-sqlite3'
import { refuse } from '../../core/refusal'
import { Commits } from './commits'
import { explained } from './faults'
import { checkHeader, checkWhole, configure } from './format'
import { hasHotJournal, journalOf, tryJournal } from './hot-journal'
import { formatAfter, MIGRATIONS } from './migrations'
import { Sql } from './sql'

export function checkName(path: string): void {
  // The driver trims a name, and so would open some other file.
  if (/\s$/.test(path)) refuse('invalid', `"${path}" ends in a space. Give the name without it.`)
}

export function checkCampaign(path: string, newest: number): void {
  if (!existsSync(path)) refuse('not-found', `There is no campaign at ${path}. Check the name, or make a new one.`)
  checkName(path)
  checkHeader(path, newest)
}

/** Where a crash has left a journal, this changes no file, and reads a recovered copy in memory. */
export function connectTo(path: string, newest: number, timeout: number, readonly = false): Database {
  checkCampaign(path, newest)
  const db = hasHotJournal(path, timeout)
    ? new Sqlite(tryJournal(path, journalOf(path)).bytes, { readonly: true })
    : new Sqlite(path, { fileMustExist: true, timeout, readonly })
  try {
    configure(db)
    if (!db.memory) checkWhole(db, path)
    return db
  } catch (fault) {
    db.close()
    throw fault
  }
}

/** Reads the commits of a file in any format that this release knows, without migrating it or waiting long. */
export function peek<Value>(path: string, read: (commits: Commits) => Value): Value {
  return explained(path, () => {
    const db = connectTo(path, formatAfter(MIGRATIONS), 100)
    try {
      return read(new Commits(new Sql(db)))
    } finally {
      db.close()
    }
  })
}
