import type * as Files from 'node:fs'
import type Driver from 'better-sqlite3'
import type { Commit, Version } from './commits'

/** What one copy of a campaign has and another lacks. */
export interface Loss {
  actions: number
  /** Written or changed. */
  entries: number
  /** The game session of the earliest of them. */
  session: number | null
}

/** Work on whole files, in any format. Each task opens its files and closes them again. */
export interface FileTasks {
  summary(path: string): { version: Version; entries: number }
  includes(path: string, version: Version): boolean
  /** Makes those commits that follow from the file's last, and says whether it then includes `wanted`. */
  catchUp(path: string, commits: Commit[], wanted: Version): boolean
  /** Never holds up a writer for long. Each write restarts the copy, so after many it is finished in one step. */
  copy(from: string, to: string): Promise<void>
  /** Reads every page, and throws if one is damaged. It holds a lock throughout, so give it a copy. */
  check(path: string): void
  loss(from: string, to: string): Loss
}

/** The text of this function is what a thread runs, so it may use nothing from outside itself. */
export function fileTasksWith(Sqlite: typeof Driver, files: typeof Files): FileTasks {
  const PAGES_AT_ONCE = 1_000
  const LULL_MS = 250
  const MOST_LULLS_AWAITED = 40

  function open(path: string, readonly: boolean): Driver.Database {
    const db = new Sqlite(path, { fileMustExist: true, readonly })
    db.pragma('trusted_schema = OFF')
    db.pragma('fullfsync = ON')
    // In KiB. Each page is read once, so a larger cache only costs memory.
    db.pragma('cache_size = -500')
    return db
  }

  /** Opened for writing, SQLite takes back a commit that a crash cut short. That is safe only in our own copies. */
  function within<Result>(path: string, work: (db: Driver.Database) => Result, readonly = false): Result {
    const db = open(path, readonly)
    try {
      return work(db)
    } finally {
      db.close()
    }
  }

  const value = (db: Driver.Database, sql: string, ...values: unknown[]): unknown => db.prepare(sql).pluck().get(values)
  const VERSION = "SELECT number || '-' || token FROM commits"
  const latest = (db: Driver.Database): Version => value(db, `${VERSION} ORDER BY number DESC LIMIT 1`) as Version
  const includes = (db: Driver.Database, version: Version): boolean =>
    value(db, `${VERSION} WHERE number = ?`, parseInt(version)) === version

  return {
    summary: (path) =>
      within(path, (db) => ({
        version: latest(db),
        entries: value(db, 'SELECT coalesce(max(id), 0) FROM journal') as number,
      })),

    includes: (path, version) => within(path, (db) => includes(db, version)),

    catchUp: (path, commits, wanted) =>
      within(path, (db) => {
        db.pragma('synchronous = EXTRA')
        const write = db.transaction(() => {
          for (const { from, writes } of commits)
            if (from === latest(db)) for (const [source, values] of writes) db.prepare(source).run(values)
          return includes(db, wanted)
        })
        return write.immediate()
      }),

    async copy(from, to) {
      const db = open(from, true)
      let copy: number | undefined
      try {
        let seen = value(db, 'PRAGMA data_version')
        copy = files.openSync(to, 'a')
        let waits = 0
        const { totalPages } = await db.backup(to, {
          progress() {
            // The last step syncs while it holds the source's lock, so little must be left to sync by then.
            files.fsyncSync(copy as number)
            const isLong = Number(value(db, 'PRAGMA page_count')) > PAGES_AT_ONCE
            while (isLong && seen !== (seen = value(db, 'PRAGMA data_version')) && ++waits < MOST_LULLS_AWAITED)
              Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LULL_MS)
            return waits < MOST_LULLS_AWAITED ? PAGES_AT_ONCE : 2 ** 31 - 1
          },
        })
        // The driver reports success, having copied nothing, if it meets a lock at the start.
        if (totalPages === 0) throw Object.assign(new Error('The file is locked.'), { code: 'SQLITE_BUSY' })
      } finally {
        if (copy !== undefined) files.closeSync(copy)
        db.close()
      }
    },

    check: (path) =>
      within(path, (db) => {
        const garbled = (table: string, column: string): unknown =>
          value(db, `SELECT 1 FROM ${table} WHERE NOT json_valid(${column})`)
        if (
          value(db, 'PRAGMA quick_check(1)') !== 'ok' ||
          garbled('entities', 'value') ||
          garbled('journal', 'entry') ||
          garbled('steps', 'swap')
        )
          throw Object.assign(new Error('The file is damaged.'), { code: 'SQLITE_CORRUPT' })
      }),

    loss: (from, to) =>
      within(
        from,
        (db) => {
          db.prepare('ATTACH ? AS kept').run(to)
          // A migration rewrites every entry, so across formats only their numbers can be compared.
          const oneFormat = value(db, 'PRAGMA main.user_version') === value(db, 'PRAGMA kept.user_version')
          const { entries, session } = db
            .prepare(
              `SELECT count(*) AS entries, min(session) AS session FROM main.journal AS ours WHERE NOT EXISTS
             (SELECT 1 FROM kept.journal WHERE id = ours.id ${oneFormat ? 'AND entry = ours.entry' : ''})`,
            )
            .get() as Omit<Loss, 'actions'>
          const actions = value(
            db,
            'SELECT count(*) FROM (SELECT * FROM main.commits EXCEPT SELECT * FROM kept.commits)',
          )
          return { entries, session, actions: actions as number }
        },
        true,
      ),
  }
}
