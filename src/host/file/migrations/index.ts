import type { Database } from 'better-sqlite3'
import { toFormat2 } from './2'
import { toFormat3 } from './3'

/** Brings a file from the format before `to`. It imports no current types, since they will change and it must not. */
export interface Migration {
  to: number
  migrate(db: Database): void
}

/** Oldest first. The last one's `to` is the format that this release writes. */
export const MIGRATIONS: readonly Migration[] = [
  { to: 2, migrate: toFormat2 },
  { to: 3, migrate: toFormat3 },
]

export function formatAfter(migrations: readonly Migration[]): number {
  return migrations.at(-1)?.to ?? 1
}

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
