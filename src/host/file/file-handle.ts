import type { Database } from 'better-sqlite3'
import { busy, explain, isLock } from './faults'
import { TempFile } from './temp-file'
import { stampOf, type Stamp } from './watch'

/** One connection to one SQLite file: whether that file is still at its path, its locks, and copies of it. */
export class FileHandle {
  #holds = 0
  #closing = false

  constructor(
    readonly path: string,
    protected readonly db: Database,
    /** The file as we last left it. Null if a spare or backup is being read in its place. */
    protected stamp: Stamp | null,
    /** The file that is read: the one at the path, or that spare or backup. */
    readonly source: string,
  ) {}

  get isFallback(): boolean {
    return this.stamp === null
  }

  /**
   * Whether anything else has written, moved or replaced the file. If so, only a new connection can be trusted: this one may hold an
   * unlinked file, or cached pages of a version that has been written over.
   */
  isStale(): boolean {
    return !this.db.inTransaction && (this.isFallback || stampOf(this.path)?.state !== this.stamp?.state)
  }

  markStale(): void {
    this.stamp &&= { ...this.stamp, state: '' }
  }

  /** Whether the path still leads to the file that this connection holds. */
  inPlace(stamp = stampOf(this.path)): boolean {
    return stamp !== null && stamp.identity === this.stamp?.identity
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
      return isLock(fault)
    }
  }

  /** Copies it synchronously, for when the connection is about to be given up. */
  readonly dumpInto = (path: string): void => void this.db.prepare('VACUUM INTO ?').run(path)

  /** A few pages at a time, so that play goes on. Commits made meanwhile are in the copy. */
  async copyTo(path: string): Promise<void> {
    try {
      using temp = TempFile.beside(path)
      const { totalPages } = await this.#holding(() => this.db.backup(temp.path))
      // The driver reports success, having copied nothing, if it meets a lock at the start.
      if (totalPages === 0) throw busy(this.path)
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
