import type { Database, Transaction } from 'better-sqlite3'
import type { Campaign } from '../../core/campaign/campaign'
import type { Entity } from '../../core/campaign/entities'
import type { History } from '../../core/campaign/history'
import { Commits, type Commit, type Version } from './commits'
import { readCampaign, writeEntities } from './entities'
import { explain, explained, isFileFault, moved } from './faults'
import { historyOf } from './history'
import { Journal } from './journal'
import { copiedMoment, momentIn, type ReadSnapshot } from './read-snapshot'
import { Sql, type Write } from './sql'
import { stampOf, type Stamp } from './stamp'
import { Steps } from './steps'
import { TempFile } from './temp-file'
import { Tray } from './tray'

/** One connection to one SQLite file. It knows tables and transactions, and nothing of the rules. */
export class CampaignFile {
  readonly journal: Journal
  readonly tray: Tray
  readonly history: History
  readonly steps: Steps
  readonly commits: Commits
  /** The same for a campaign under any name. */
  readonly origin: string
  /** The commit that was last read or made through this connection. */
  version: Version
  /** What the last transaction wrote, if anything. */
  lastCommit: Commit | null = null
  readonly #sql: Sql
  readonly #transaction: Transaction<(work: () => unknown) => unknown>
  #stamp: Stamp | null
  #holds = 0
  #closing = false

  constructor(
    readonly path: string,
    private readonly db: Database,
    stamp: Stamp | null,
    /** The file that is read: the one at the path, or its stand-in. */
    readonly source = path,
  ) {
    this.#sql = new Sql(db)
    this.#transaction = db.transaction((work) => work())
    this.#stamp = stamp
    this.journal = new Journal(this.#sql)
    this.tray = new Tray(this.#sql)
    this.history = historyOf(this.journal, this.tray)
    this.steps = new Steps(this.#sql)
    this.commits = new Commits(this.#sql)
    this.version = this.commits.latest()
    this.origin = this.commits.origin()
  }

  get standsIn(): boolean {
    return this.#stamp === null
  }

  /** All that `work` reads is of one version, and the file is locked once for it. */
  reading<Result>(work: () => Result): Result {
    return explained(this.path, () => this.#transaction(work) as Result)
  }

  /** Good only within `reading`. */
  moment(): ReadSnapshot {
    return momentIn(this.db)
  }

  copiedMoment(): (ReadSnapshot & Disposable) | null {
    return this.reading(() => copiedMoment(this.db))
  }

  load(): Campaign {
    this.journal.forget()
    return this.reading(() => {
      const campaign = readCampaign(this.#sql)
      this.version = this.commits.latest()
      return campaign
    })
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

  waitForLocks(ms: number): void {
    this.db.pragma(`busy_timeout = ${ms}`)
  }

  /** Whether another program holds a lock that would stop a commit. */
  isLocked(): boolean {
    try {
      this.db.exec('BEGIN EXCLUSIVE; ROLLBACK')
      return false
    } catch (fault) {
      return (fault as NodeJS.ErrnoException).code === 'SQLITE_BUSY'
    }
  }

  /** Holds the write lock from the start, so that nothing can change between reading and writing. */
  transact<Result>(work: () => Result): Result {
    const writes: Write[] = (this.#sql.writes = [])
    const numbered = (): [Result, Version] => [
      work(),
      writes.length > 0 ? this.commits.add(this.version) : this.version,
    ]
    this.lastCommit = null
    const [result, version] = explained(this.path, () => {
      try {
        return this.#transaction.immediate(numbered) as [Result, Version]
      } catch (fault) {
        this.journal.forget()
        throw fault
      }
    })
    const stamp = stampOf(this.path)
    if (!this.inPlace(stamp)) throw moved(this.path)
    if (writes.length > 0) this.lastCommit = { from: this.version, to: version, writes }
    this.#stamp = stamp
    this.version = version
    return result
  }

  write(entities: readonly Entity[]): void {
    writeEntities(this.#sql, entities)
  }

  /** Deletes the images that no entity, undo step or entry names. Ids are random, so any text that holds one counts. */
  freeImages(): void {
    const unused = `SELECT id FROM images
      WHERE NOT EXISTS (SELECT 1 FROM entities WHERE instr(value, images.id))
      AND NOT EXISTS (SELECT 1 FROM steps WHERE instr(swap, images.id))
      AND NOT EXISTS (SELECT 1 FROM journal WHERE instr(entry, images.id))`
    try {
      this.transact(() => {
        if (this.commits.latest() !== this.version) return
        for (const id of this.#sql.statement(unused).pluck().all())
          this.#sql.write('DELETE FROM images WHERE id = ?', id)
      })
    } catch (fault) {
      // They can wait until the file can be written again.
      if (!isFileFault(fault)) throw fault
    }
  }

  /** All at once, for when the connection is about to be given up. */
  readonly dumpInto = (path: string): void => void this.db.prepare('VACUUM INTO ?').run(path)

  /** A few pages at a time, so that play goes on. Commits made meanwhile are in the copy. */
  async copyTo(path: string): Promise<void> {
    try {
      using temp = TempFile.beside(path)
      await this.#holding(() => this.db.backup(temp.path))
      temp.keepAs(path)
    } catch (fault) {
      throw explain(path, fault)
    }
  }

  /** Puts off `close` until the work is done. */
  async #holding<Result>(work: () => Promise<Result>): Promise<Result> {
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
