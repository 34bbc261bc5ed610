import type { Database } from 'better-sqlite3'
import { formatAfter, type Migration } from './index'

export function formatOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number
}

/**
 * Runs each migration that is due in a transaction of its own. Current code can read only the last format, so
 * `finish` runs within the last.
 */
export function runMigrations(db: Database, migrations: readonly Migration[], finish: () => void): void {
  for (const migration of migrations)
    db.transaction(() => {
      // Asked under the lock, since another Cresset may be doing the same.
      if (formatOf(db) >= migration.to) return
      migration.migrate(db)
      db.pragma(`user_version = ${migration.to}`)
      if (migration.to === formatAfter(migrations)) finish()
    }).immediate()
}
