import { existsSync, rmSync } from 'node:fs'
import type { Refusal } from '../../core/refusal'
import type { CampaignFile } from '../file/campaign-file'
import type { Commit, Version } from '../file/commits'
import { peek } from '../file/connection'
import { copyFault, isDamage, isLock } from '../file/faults'
import { onThisThread, Thread } from '../file/thread'
import type { BackupFolder } from './backup-folder'

/** Long enough for the screens to be drawn first, and for a burst of actions to share one write. */
const DELAY_MS = 50
const RETRY_MS = 1_000

/** The live spare: a second whole file that takes each of the campaign's commits a moment later. */
export class Spare {
  readonly #thread = new Thread()
  readonly #campaign: string
  /** The commits that the spare is not yet known to hold. */
  readonly #pending: Commit[] = []
  #wanted: Version
  #tried: Version | null = null
  #failing = false
  #timer: NodeJS.Timeout | undefined
  #turn = Promise.resolve()

  constructor(
    file: CampaignFile,
    readonly folder: BackupFolder,
    /** Hears when the spare can no longer be kept, and null when it can again. */
    private readonly report: (fault: Refusal | null) => void,
  ) {
    this.#campaign = file.path
    this.#wanted = file.version
  }

  /** Says whether the file lacks something that the spare has. If so, or if it was replaced after a crash, the spare becomes a backup. */
  setAsideIfLackedBy(file: CampaignFile): boolean {
    try {
      return this.#setAsideUnless((version) => file.found.journal !== 'foreign' && file.commits.includes(version))
    } catch {
      // The next copy meets the same fault, and tells of it.
      return false
    }
  }

  /** Call after each command, and whenever the file has been changed by another program. */
  follow({ lastCommit, version }: CampaignFile): void {
    if (version === this.#wanted) return
    if (lastCommit) this.#pending.push(lastCommit)
    this.#wanted = version
    this.#timer ??= setTimeout(() => void this.settled(), DELAY_MS)
  }

  /** For when the campaign's file has just been lost. Says whether the spare now holds all that it did. */
  catchUpSync(): boolean {
    try {
      return onThisThread.catchUp(this.folder.spare, this.#pending, this.#wanted)
    } catch {
      return false
    }
  }

  /** Resolves once the spare has every commit so far, or has reported why not. */
  settled(): Promise<void> {
    clearTimeout(this.#timer)
    this.#timer = undefined
    return (this.#turn = this.#turn.then(() => this.#catchUp()))
  }

  /** Copies the spare, which takes no commit meanwhile, and checks the copy. False if it is behind or damaged. */
  async copyInto(path: string, thread: Thread): Promise<boolean> {
    const copied = this.settled().then(() => thread.run('copy', this.folder.spare, path))
    const wanted = this.#wanted
    this.#turn = copied.catch(() => {})
    try {
      await copied
      await thread.run('check', path)
      if (onThisThread.includes(path, wanted)) return true
    } catch {
      // The campaign itself is copied instead.
    }
    rmSync(path, { force: true })
    return false
  }

  async close(): Promise<void> {
    await this.settled()
    clearTimeout(this.#timer)
    this.#thread[Symbol.dispose]()
  }

  async #catchUp(): Promise<void> {
    const [wanted, commits] = [this.#wanted, [...this.#pending]]
    if (wanted === this.#tried) return
    this.#tried = wanted
    let fault: Refusal | null = null
    let isLocked = false
    try {
      const inStep = await this.#thread.run('catchUp', this.folder.spare, commits, wanted).catch((cause: unknown) => {
        if (isLock(cause)) throw cause
        return false
      })
      if (!inStep) await this.#copyAfresh(wanted)
    } catch (cause) {
      fault = copyFault(this.#campaign, `spare could be kept in ${this.folder.root}`, cause)
      isLocked = isLock(cause)
    }
    if (isLocked) {
      // Nothing reports the end of a lock.
      this.#tried = null
      this.#timer ??= setTimeout(() => void this.settled(), RETRY_MS).unref()
    } else this.#pending.splice(0, commits.length)
    if (this.#failing !== (this.#failing = fault !== null)) this.report(fault)
  }

  async #copyAfresh(wanted: Version): Promise<void> {
    using temp = this.folder.temp()
    await this.#thread.checkedCopy(this.#campaign, temp.path)
    // Some other version has been put at the path, and the spare is all there is of ours.
    if (!onThisThread.includes(temp.path, wanted)) return
    // Another Cresset may have brought the spare further while the copy was made.
    this.#setAsideUnless((version) =>
      [temp.path, this.#campaign].some((path) => peek(path, (commits) => commits.includes(version))),
    )
    // Through SQLite and not by renaming, since that other Cresset may be writing to it.
    await this.#thread.run('copy', temp.path, this.folder.spare)
  }

  #setAsideUnless(isInCampaign: (version: Version) => boolean): boolean {
    const version = this.#version()
    if (!version || isInCampaign(version)) return false
    this.folder.setSpareAside(version)
    return true
  }

  /** Null if there is no spare. One that cannot be read is of no use, and makes way. */
  #version(): Version | null {
    try {
      return existsSync(this.folder.spare) ? onThisThread.summary(this.folder.spare).version : null
    } catch (fault) {
      if (!isDamage(fault)) throw fault
      rmSync(this.folder.spare)
      return null
    }
  }
}
