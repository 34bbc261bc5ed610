import { dirname } from 'node:path'
import type { Campaign } from '../../core/campaign/campaign'
import { changedEntities } from '../../core/campaign/entities'
import { CampaignFile } from './campaign-file'
import { Commits } from './commits'
import { checkCampaign, checkName, connectTo } from './connection'
import { explained } from './faults'
import { configure, createSchema } from './format'
import type { Verdict } from './hot-journal'
import { formatAfter, formatOf, runMigrations, type Migration } from './migrations'
import { isWritable } from './paths'
import { Sql } from './sql'
import { TempFile } from './temp-file'
import { stampOf } from './watch'
import Sqlite, { type Database } from 'better-sqlite3'

/** How a file is opened, and how one of an older format is brought up to date. */
export interface Opening {
  /** How long to wait for another program's lock. */
  lockTimeoutMs: number
  migrations: readonly Migration[]
  /** Keeps the file as it was. Without this, or if the file is protected, a copy in memory is migrated and only read. */
  backUp?(path: string, db: Database): void
  /** Settles a journal that a crash left. Without this, or if the file is protected, a recovered copy is only read. */
  recover?(path: string, lockTimeoutMs: number): Verdict | null
  /** Fills in what only current code can, before the last migration commits. */
  finish(file: CampaignFile): void
}

/** With a `fallback`, that copy is read in place of a file that is lost, and nothing can be written. */
export function openFile(path: string, opening: Opening, fallback?: string): CampaignFile {
  const source = fallback ?? path
  const format = formatAfter(opening.migrations)
  return explained(source, () => {
    checkCampaign(source, format)
    const mayWrite = !fallback && isWritable(path) && isWritable(dirname(path))
    const journal = (mayWrite && opening.recover?.(path, opening.lockTimeoutMs)) || null
    let stamp = fallback ? null : stampOf(path)
    let db = connectTo(source, format, opening.lockTimeoutMs, Boolean(fallback))
    try {
      const found = { version: new Commits(new Sql(db)).latest(), journal }
      if (formatOf(db) < format && mayWrite && opening.backUp) {
        opening.backUp(path, db)
        migrateInPlace(path, db, opening)
        stamp = stampOf(path)
      } else if (formatOf(db) < format) db = migratedCopy(path, db, opening)
      return Object.assign(new CampaignFile(path, db, stamp, source), { found })
    } catch (fault) {
      db.close()
      throw fault
    }
  })
}

function migrateInPlace(path: string, db: Database, { migrations, finish }: Opening): void {
  runMigrations(db, migrations, () => {
    const file = new CampaignFile(path, db, null)
    finish(file)
    // So that no copy in the old format passes for this version.
    file.commits.add(file.version)
  })
}

/** In memory, and only to be read. It closes `db`. */
function migratedCopy(path: string, db: Database, { migrations, finish }: Opening): Database {
  const copy = new Sqlite(db.serialize())
  db.close()
  configure(copy)
  runMigrations(copy, migrations, () => finish(new CampaignFile(path, copy, null)))
  copy.pragma('query_only = ON')
  return copy
}

export function createFile(path: string, campaign: Campaign, fill?: (file: CampaignFile) => void): void {
  checkName(path)
  explained(path, () => {
    using temp = TempFile.beside(path)
    const db = new Sqlite(temp.path)
    try {
      configure(db)
      db.transaction(() => {
        createSchema(db)
        const file = new CampaignFile(temp.path, db, stampOf(temp.path))
        file.transact(() => file.write(changedEntities(null, campaign)))
        fill?.(file)
      })()
    } finally {
      db.close()
    }
    temp.keepAs(path)
  })
}
