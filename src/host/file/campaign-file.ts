import type { Database, Transaction } from 'better-sqlite3'
import type { Campaign } from '../../core/campaign/campaign'
import type { Entity } from '../../core/campaign/entities'
import type { History } from '../../core/campaign/history'
import { Commits, type Commit, type Version } from './commits'
import { readCampaign, writeEntities } from './entities'
import { explained, isFileFault, moved } from './faults'
import { FileHandle } from './file-handle'
import type { Verdict } from './hot-journal'
import { Inbox } from './inbox'
import { Journal } from './journal'
import { copiedSnapshot, historyOf, snapshotIn, type ReadSnapshot } from './read-snapshot'
import { SavedFoes } from './saved-foes'
import { Sql, type Write } from './sql'
import { Steps } from './steps'
import { Tray } from './tray'
import { stampOf, type Stamp } from './watch'

/** A campaign's tables and transactions. It knows nothing of the rules. */
export class CampaignFile extends FileHandle {
  readonly journal: Journal
  readonly tray: Tray
  readonly foes: SavedFoes
  readonly inbox: Inbox
  readonly history: History
  readonly steps: Steps
  readonly commits: Commits
  /** The campaign's id, which every copy of it shares. */
  readonly origin: string
  /** The commit that was last read or made through this connection. */
  version: Version
  /** Its last commit before any upgrade, and what was made of a journal that a crash left. */
  found: { version: Version; journal: Verdict | null }
  /** What the last transaction wrote, if anything. */
  lastCommit: Commit | null = null
  readonly #sql: Sql
  readonly #transaction: Transaction<(work: () => unknown) => unknown>

  constructor(path: string, db: Database, stamp: Stamp | null, source = path) {
    super(path, db, stamp, source)
    this.#sql = new Sql(db)
    this.#transaction = db.transaction((work) => work())
    this.journal = new Journal(this.#sql)
    this.tray = new Tray(this.#sql)
    this.foes = new SavedFoes(this.#sql)
    this.inbox = new Inbox(this.#sql)
    this.history = historyOf(this.journal, this.tray, this.foes)
    this.steps = new Steps(this.#sql)
    this.commits = new Commits(this.#sql)
    this.version = this.commits.latest()
    this.found = { version: this.version, journal: null }
    this.origin = this.commits.origin()
  }

  /** All that `work` reads is of one version, and the file is locked once for it. */
  reading<Result>(work: () => Result): Result {
    return explained(this.path, () => this.#transaction(work) as Result)
  }

  /** Valid only within `reading`. */
  snapshot(): ReadSnapshot {
    return snapshotIn(this.db)
  }

  copiedSnapshot(): (ReadSnapshot & Disposable) | null {
    return this.reading(() => copiedSnapshot(this.db))
  }

  load(): Campaign {
    this.journal.forget()
    return this.reading(() => {
      const campaign = readCampaign(this.#sql)
      this.version = this.commits.latest()
      return campaign
    })
  }

  /** Catches a commit that came so soon after ours that the file's times do not show it. */
  checkLatest(): void {
    if (this.isStale()) return
    try {
      if (this.commits.latest() !== this.version) this.markStale()
    } catch {
      this.markStale()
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
    this.stamp = stamp
    this.version = version
    return result
  }

  write(entities: readonly Entity[]): void {
    writeEntities(this.#sql, entities)
  }

  /** Deletes the blobs that no entity, foe, undo step or entry names. Ids are random, so any text that holds one counts. */
  freeBlobs(): void {
    const unused = `SELECT id FROM blobs
      WHERE id NOT IN (SELECT portrait FROM foes WHERE portrait NOT NULL)
      AND NOT EXISTS (SELECT 1 FROM entities WHERE instr(value, blobs.id))
      AND NOT EXISTS (SELECT 1 FROM steps WHERE instr(swap, blobs.id))
      AND NOT EXISTS (SELECT 1 FROM journal WHERE instr(entry, blobs.id))`
    try {
      this.transact(() => {
        if (this.commits.latest() !== this.version) return
        for (const id of this.#sql.statement(unused).pluck().all())
          this.#sql.write('DELETE FROM blobs WHERE id = ?', id)
      })
    } catch (fault) {
      // They can wait until the file can be written again.
      if (!isFileFault(fault)) throw fault
    }
  }
}
