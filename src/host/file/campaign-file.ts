import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import type { Campaign } from '../../core/campaign/campaign'
import { campaignFrom, changedEntities, type Entity } from '../../core/campaign/entities'
import type { History } from '../../core/campaign/history'
import { refuse } from '../../core/refusal'
import { isWritable } from '../paths'
import { parsers } from '../rulebook'
import { Commits, type Commit, type Version } from './commits'
import { Draft } from './draft'
import { explain, explained, moved } from './faults'
import { checkHeader, checkWhole, configure, createSchema } from './format'
import { historyOf } from './history'
import { Journal } from './journal'
import { formatAfter, MIGRATIONS, type Migration } from './migrations'
import { formatOf, runMigrations } from './migrations/run'
import { Sql, type Write } from './sql'
import { stampOf, type Stamp } from './stamp'
import { Steps } from './steps'
import { Tray } from './tray'

function checkName(path: string): void {
  // The driver trims a name, and so would open some other file.
  if (/\s$/.test(path)) refuse('invalid', `"${path}" ends in a space. Give the name without it.`)
}

function connectTo(path: string, newest: number, readonly = false): Database {
  if (!existsSync(path)) refuse('not-found', `There is no campaign at ${path}. Check the name, or make a new one.`)
  checkName(path)
  checkHeader(path, newest)
  const db = new Sqlite(path, { fileMustExist: true, readonly })
  try {
    configure(db)
    checkWhole(db, path)
    return db
  } catch (fault) {
    db.close()
    throw fault
  }
}

/** Reads the commits of a file in any format that this release knows, without migrating it. */
export function peek<Value>(path: string, read: (commits: Commits) => Value): Value {
  return explained(path, () => {
    const db = connectTo(path, formatAfter(MIGRATIONS))
    try {
      return read(new Commits(new Sql(db)))
    } finally {
      db.close()
    }
  })
}

/** How a file of an older format is brought up to date. */
export interface Upgrade {
  migrations: readonly Migration[]
  /** Keeps the file as it was. Without this, or if the file is protected, a copy in memory is migrated and only read. */
  backUp?(path: string, db: Database): void
  /** Fills in what only current code can, before the last migration commits. */
  finish(file: CampaignFile): void
}

/** One connection to one SQLite file. It knows tables and transactions, and nothing of the rules. */
export class CampaignFile {
  readonly journal: Journal
  readonly tray: Tray
  readonly history: History
  readonly steps: Steps
  readonly commits: Commits
  /** The commit that was last read or made through this connection. */
  version: Version
  /** What the last transaction wrote, if anything. */
  lastCommit: Commit | null = null
  readonly #sql: Sql
  #stamp: Stamp | null
  #holds = 0
  #closing = false

  private constructor(
    readonly path: string,
    private readonly db: Database,
    stamp: Stamp | null,
  ) {
    this.#sql = new Sql(db)
    this.#stamp = stamp
    this.journal = new Journal(this.#sql)
    this.tray = new Tray(this.#sql)
    this.history = historyOf(this.journal, this.tray)
    this.steps = new Steps(this.#sql)
    this.commits = new Commits(this.#sql)
    this.version = this.commits.latest()
  }

  /** With a `standIn`, that copy is read in place of a file that is lost, and nothing can be written. */
  static open(path: string, upgrade: Upgrade, standIn?: string): CampaignFile {
    const source = standIn ?? path
    const format = formatAfter(upgrade.migrations)
    return explained(source, () => {
      const stamp = standIn ? null : stampOf(path)
      const db = connectTo(source, format, Boolean(standIn))
      try {
        if (formatOf(db) >= format) return new CampaignFile(path, db, stamp)
        if (!standIn && CampaignFile.#migrate(path, db, upgrade)) return new CampaignFile(path, db, stampOf(path))
        const copy = new Sqlite(db.serialize())
        db.close()
        configure(copy)
        runMigrations(copy, upgrade.migrations, () => upgrade.finish(new CampaignFile(path, copy, null)))
        copy.pragma('query_only = ON')
        return new CampaignFile(path, copy, stamp)
      } catch (fault) {
        db.close()
        throw fault
      }
    })
  }

  /** Says whether the file itself was brought up to date. */
  static #migrate(path: string, db: Database, { migrations, backUp, finish }: Upgrade): boolean {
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

  static create(path: string, campaign: Campaign, fill?: (file: CampaignFile) => void): void {
    checkName(path)
    explained(path, () => {
      using draft = Draft.beside(path)
      const db = new Sqlite(draft.path)
      try {
        configure(db)
        db.transaction(() => {
          createSchema(db)
          const file = new CampaignFile(draft.path, db, stampOf(draft.path))
          file.transact(() => file.write(changedEntities(null, campaign)))
          fill?.(file)
        })()
      } finally {
        db.close()
      }
      draft.keepAs(path)
    })
  }

  /** Makes on an older copy the commits that came after it. */
  static replay(path: string, writes: Write[]): void {
    const db = new Sqlite(path, { fileMustExist: true })
    try {
      configure(db)
      const sql = new Sql(db)
      db.transaction(() => writes.forEach(([source, values]) => sql.write(source, ...values)))()
    } finally {
      db.close()
    }
  }

  get standsIn(): boolean {
    return this.#stamp === null
  }

  load(): Campaign {
    const read = (): Campaign => {
      const rows = this.#sql.statement('SELECT kind, id, value FROM entities').all() as (Entity & { value: string })[]
      const campaign = campaignFrom(rows.map((row) => parsers.entity({ ...row, value: JSON.parse(row.value) })))
      this.version = this.commits.latest()
      return campaign
    }
    return explained(this.path, this.db.transaction(read))
  }

  /**
   * Whether anything else has been at the path. If so, only a new connection can be trusted: this one may hold an
   * unlinked file, or cached pages of a version that has been written over.
   */
  touched(): boolean {
    return !this.db.inTransaction && (this.standsIn || stampOf(this.path)?.state !== this.#stamp?.state)
  }

  /** Makes it count as touched. */
  distrust(): void {
    this.#stamp &&= { ...this.#stamp, state: '' }
  }

  /** Catches a commit that came so soon after ours that the file's times do not show it. */
  checkLatest(): void {
    if (this.touched()) return
    try {
      if (this.commits.latest() !== this.version) this.distrust()
    } catch {
      this.distrust()
    }
  }

  /** Whether the path still leads to the file that this connection holds. */
  inPlace(stamp = stampOf(this.path)): boolean {
    return stamp !== null && stamp.identity === this.#stamp?.identity
  }

  /** Holds the write lock from the start, so that nothing can change between reading and writing. */
  transact<Result>(work: () => Result): Result {
    const writes: Write[] = (this.#sql.writes = [])
    const numbered = (): [Result, Version] => [
      work(),
      writes.length > 0 ? this.commits.add(this.version) : this.version,
    ]
    this.lastCommit = null
    const [result, version] = explained(this.path, this.db.transaction(numbered).immediate)
    const stamp = stampOf(this.path)
    if (!this.inPlace(stamp)) throw moved(this.path)
    if (writes.length > 0) this.lastCommit = { from: this.version, to: version, writes }
    this.#stamp = stamp
    this.version = version
    return result
  }

  write(entities: readonly Entity[]): void {
    for (const { kind, id, value } of entities)
      if (value === null) this.#sql.write('DELETE FROM entities WHERE kind = ? AND id = ?', kind, id)
      else
        this.#sql.write(
          'INSERT INTO entities VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value',
          kind,
          id,
          JSON.stringify(value),
        )
  }

  /** A few pages at a time, so that play goes on. Commits made meanwhile are in the copy. */
  async copyInto(draft: Draft): Promise<void> {
    await this.holding(() => this.db.backup(draft.path))
  }

  /** All at once, for when the connection is about to be given up. */
  dumpInto(draft: Draft): void {
    this.db.prepare('VACUUM INTO ?').run(draft.path)
  }

  async copyTo(path: string): Promise<void> {
    try {
      using draft = Draft.beside(path)
      await this.copyInto(draft)
      draft.keepAs(path)
    } catch (fault) {
      throw explain(path, fault)
    }
  }

  /** Puts off `close` until the work is done. */
  async holding<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#holds++
    try {
      return await work()
    } finally {
      this.#holds--
      if (this.#closing) this.close()
    }
  }

  close(): void {
    this.#closing = true
    if (this.#holds === 0) this.db.close()
  }
}
