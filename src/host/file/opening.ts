import { dirname } from 'node:path'
import type { Campaign } from '../../core/campaign/campaign'
import { changedEntities } from '../../core/campaign/entities'
import { CampaignFile } from './campaign-file'
import { checkName, connectTo } from './connection'
import { explained } from './faults'
import { configure, createSchema } from './format'
import { formatAfter, type Migration } from './migrations'
import { formatOf, runMigrations } from './migrations/run'
import { isWritable } from './paths'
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
  /** Fills in what only current code can, before the last migration commits. */
  finish(file: CampaignFile): void
}

/** With a `fallback`, that copy is read in place of a file that is lost, and nothing can be written. */
export function openFile(path: string, opening: Opening, fallback?: string): CampaignFile {
  const source = fallback ?? path
  const format = formatAfter(opening.migrations)
  return explained(source, () => {
    const stamp = fallback ? null : stampOf(path)
    const db = connectTo(source, format, opening.lockTimeoutMs, Boolean(fallback))
    try {
      if (formatOf(db) >= format) return new CampaignFile(path, db, stamp, source)
      if (!fallback && migrate(path, db, opening)) return new CampaignFile(path, db, stampOf(path))
      const copy = new Sqlite(db.serialize())
      db.close()
      configure(copy)
      runMigrations(copy, opening.migrations, () => opening.finish(new CampaignFile(path, copy, null)))
      copy.pragma('query_only = ON')
      return new CampaignFile(path, copy, stamp, source)
    } catch (fault) {
      db.close()
      throw fault
    }
  })
}

/** Says whether the file itself was brought up to date. */
function migrate(path: string, db: Database, { migrations, backUp, finish }: Opening): boolean {
  if (!backUp || !isWritable(path) || !isWritable(dirname(path))) return false
  backUp(path, db)
  runMigrations(db, migrations, () => {
    const file = new CampaignFile(path, db, null)
    finish(file)
    // So that no copy in the old format passes for this version.
    file.commits.add(file.version)
  })
  return true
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
