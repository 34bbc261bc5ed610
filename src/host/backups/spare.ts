import { existsSync, rmSync } from 'node:fs'
import type { Refusal } from '../../core/refusal'
import type { CampaignFile } from '../file/campaign-file'
import type { Commit, Version } from '../file/commits'
import { copyFault, isDamage } from '../file/faults'
import { atOnce, Thread } from '../file/thread'
import type { Shelf } from './backup-folder'

/** Long enough for the screens to be drawn first, and for a burst of actions to share one write. */
const DELAY_MS = 50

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
    readonly shelf: Shelf,
    /** Hears when the spare can no longer be kept, and null when it can again. */
    private readonly report: (fault: Refusal | null) => void,
  ) {
    this.#campaign = file.path
    this.#wanted = file.version
  }

  /** Says whether the file lacks something that the spare has. If so, the spare becomes a backup. */
  partsFrom(file: CampaignFile): boolean {
    try {
      return this.#setAsideUnless((version) => file.commits.includes(version))
    } catch {
      // The next copy meets the same fault, and tells of it.
      return false
    }
  }

  /** Call after each command, and whenever the file has moved on by another hand. */
  follow({ lastCommit, version }: CampaignFile): void {
    if (version === this.#wanted) return
    if (lastCommit) this.#pending.push(lastCommit)
    this.#wanted = version
    this.#timer ??= setTimeout(() => void this.settled(), DELAY_MS)
  }

  /** For when the campaign's file has just been lost. Says whether the spare now holds all that it did. */
  catchUpAtOnce(): boolean {
    try {
      return atOnce.catchUp(this.shelf.spare, this.#pending, this.#wanted)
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

  async close(): Promise<void> {
    await this.settled()
    this.#thread[Symbol.dispose]()
  }

  async #catchUp(): Promise<void> {
    const [wanted, commits] = [this.#wanted, [...this.#pending]]
    if (wanted === this.#tried) return
    this.#tried = wanted
    let fault: Refusal | null = null
    try {
      const inStep = await this.#thread.run('catchUp', this.shelf.spare, commits, wanted).catch(() => false)
      if (!inStep) await this.#copyAfresh(wanted)
    } catch (cause) {
      fault = copyFault(this.#campaign, `spare could be kept in ${this.shelf.root}`, cause)
    }
    this.#pending.splice(0, commits.length)
    if (this.#failing !== (this.#failing = fault !== null)) this.report(fault)
  }

  async #copyAfresh(wanted: Version): Promise<void> {
    using temp = this.shelf.temp()
    await this.#thread.checkedCopy(this.#campaign, temp.path)
    // Some other version has been put at the path, and the spare is all there is of ours.
    if (!atOnce.includes(temp.path, wanted)) return
    // Another Cresset may have brought the spare further while the copy was made.
    this.#setAsideUnless((version) => [temp.path, this.#campaign].some((path) => atOnce.includes(path, version)))
    // Through SQLite and not by renaming, since that other Cresset may be writing to it.
    await this.#thread.run('copy', temp.path, this.shelf.spare)
  }

  #setAsideUnless(isInCampaign: (version: Version) => boolean): boolean {
    const version = this.#version()
    if (!version || isInCampaign(version)) return false
    this.shelf.setSpareAside(version)
    return true
  }

  /** Null if there is no spare. One that cannot be read is of no use, and makes way. */
  #version(): Version | null {
    try {
      return existsSync(this.shelf.spare) ? atOnce.summary(this.shelf.spare).version : null
    } catch (fault) {
      if (!isDamage(fault)) throw fault
      rmSync(this.shelf.spare)
      return null
    }
  }
}
