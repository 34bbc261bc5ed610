import { Refusal } from '../../core/refusal'
import type { OpenCampaign } from '../campaign/open-campaign'
import type { Done } from '../contract'
import { isFileFault, superseded } from '../file/faults'
import { openFile } from '../file/opening'
import { watchFolderOf } from '../file/watch'
import type { Occasion } from './backup-folder'
import type { Backups, Notice } from './backups'
import type { Spare } from './spare'

interface Listener {
  /** Something that the GM must be told. */
  trouble(notice: Notice): void
  /** That trouble has passed. */
  mended(fault: Refusal): void
  /** The campaign has been changed by another program. */
  changed(): void
}

const UNUSABLE = ['damaged', 'not-a-campaign', 'newer-format', 'replaced']
const LOCK_TRIED_EVERY_MS = 250

/** Guards the open campaign's file: keeps its spare and backups, and falls back on them when it is taken away. */
export class FileGuard {
  readonly #stopWatching: () => void
  #spare: Spare
  /** Why the file could not be used, when it was last tried. */
  #fault: Refusal | null = null
  #lockTimer: NodeJS.Timeout | undefined
  #played = false
  #closed = false

  constructor(
    readonly campaign: OpenCampaign,
    private readonly backups: Backups,
    private readonly listener: Listener,
  ) {
    this.#spare = this.#newSpare()
    this.#stopWatching = watchFolderOf(campaign.file.path, () => this.check())
  }

  /** The backup also reads every page, and so finds damage that opening does not. */
  begin(): void {
    const notice = this.backups.begin(this.campaign.file, this.#spare)
    if (notice) this.listener.trouble(notice)
    this.#backUp('on opening')
  }

  act(command: unknown, careful: boolean): Done {
    return this.write((campaign) => {
      const done = campaign.act(command, careful)
      const ended = campaign.sessionEndedBy(command)
      if (ended) this.#backUp(`end of session ${ended}`)
      return done
    })
  }

  write(writer: (campaign: OpenCampaign) => Done): Done {
    try {
      if (this.#stillLocked()) throw this.#fault
      const done = writer(this.campaign)
      if (this.campaign.file.lastCommit) {
        this.#played = true
        // Damage is still there after a commit that missed it.
        if (this.#fault?.code !== 'damaged') this.#mend()
      }
      return done
    } catch (fault) {
      if (fault instanceof Refusal && fault.code !== 'busy' && !this.check() && this.#fault)
        this.listener.trouble(this.#fault)
      else if (isFileFault(fault)) this.#fail(fault)
      throw fault
    } finally {
      this.#spare.follow(this.campaign.file)
    }
  }

  /** A read may be the first to meet a lock, or damage. */
  read<Result>(reader: (campaign: OpenCampaign) => Result): Result {
    try {
      return reader(this.campaign)
    } catch (fault) {
      // If the file has just been written over, the watch is about to deal with that.
      const isNews = isFileFault(fault) && fault.code !== this.#fault?.code
      if (isNews && (fault.code === 'busy' || !this.campaign.file.isStale())) this.#fail(fault)
      throw fault
    }
  }

  /** Brings the campaign into line with whatever is at its path now. Says whether that is the campaign we had. */
  check(): boolean {
    if (this.#stillLocked()) return false
    const { file } = this.campaign
    try {
      file.checkLatest()
      const changed = this.campaign.refresh()
      if (file.isFallback) this.#mend()
      this.#spare.follow(this.campaign.file)
      if (changed) this.listener.changed()
      return true
    } catch (fault) {
      if (!(fault instanceof Refusal)) console.error(fault)
      else if (fault.code === 'busy') this.#fail(fault)
      else this.#lose(fault)
      return false
    }
  }

  close(): void {
    if (this.check()) {
      if (this.#played) this.campaign.file.freeBlobs()
      this.#spare.follow(this.campaign.file)
      this.#backUp('on closing')
    }
    this.#closed = true
    this.#stopWatching()
    clearInterval(this.#lockTimer)
    this.backups.retire(this.#spare)
    this.campaign.file.close()
  }

  #newSpare(): Spare {
    let told: Refusal | null = null
    return this.backups.spareOf(this.campaign.file, (fault) => {
      if (fault) this.#copyFailed((told = fault))
      else if (told) this.listener.mended(told)
    })
  }

  #backUp(occasion: Occasion): void {
    this.backups.take(this.campaign.file, occasion, this.#spare).catch((fault: Refusal) => this.#copyFailed(fault))
  }

  #copyFailed(fault: Refusal): void {
    const { file } = this.campaign
    // A file that was taken away in mid-copy is not thereby damaged. And the GM may have closed it since.
    if (this.#closed || !this.check() || file.version !== this.campaign.file.version) return
    this.listener.trouble(fault)
  }

  #fail(fault: Refusal): void {
    this.#fault = fault
    if (fault.code === 'busy' && !this.#lockTimer) {
      // Waiting again for each read would freeze the screen, and nothing reports a lock's end.
      this.campaign.file.waitForLocks(0)
      this.#lockTimer = setInterval(() => this.check(), LOCK_TRIED_EVERY_MS).unref()
    }
    this.listener.trouble(fault)
  }

  #stillLocked(): boolean {
    if (!this.#lockTimer) return false
    const { file, opening } = this.campaign
    if (file.isLocked()) return true
    clearInterval(this.#lockTimer)
    this.#lockTimer = undefined
    file.waitForLocks(opening.lockTimeoutMs)
    this.#mend()
    return false
  }

  #mend(): void {
    const fault = this.#fault
    this.#fault = null
    if (fault) this.listener.mended(fault)
  }

  #lose(fault: Refusal): void {
    const { file, opening } = this.campaign
    const kept = file.isFallback
      ? file.source
      : this.#rescue(`before the file was ${fault.code === 'moved' ? 'lost' : 'replaced'}`)
    try {
      // While this connection holds the only copy of what we had, it is not given up.
      if (fault.code === 'replaced' && (kept || file.inPlace())) return this.#takeIn(kept !== null)
      if (kept && !file.isFallback) this.campaign.readFrom(openFile(file.path, opening, kept))
    } catch (another) {
      // It has changed yet again, and the watch will bring us back.
      if (!(another instanceof Refusal)) console.error(another)
    }
    const told = !UNUSABLE.includes(fault.code)
      ? fault
      : new Refusal(
          fault.code,
          `${file.path} has been damaged, or replaced by a file that Cresset cannot go on in. It is left as it is.`,
        )
    if (told.message !== this.#fault?.message) this.#fail(told)
  }

  /** Gives the path of a file that holds all we had, or null if none can be made. */
  #rescue(occasion: Occasion): string | null {
    const { file } = this.campaign
    const { folder } = this.#spare
    if (this.#spare.catchUpSync()) return folder.spare
    try {
      // A file that was unlinked can still be read through its connection.
      return file.inPlace() ? null : folder.keepSync(file.version, occasion, file.dumpInto)
    } catch {
      return null
    }
  }

  #takeIn(whole: boolean): void {
    const { path } = this.campaign.file
    this.campaign.readFrom(openFile(path, this.campaign.opening))
    this.#spare.setAsideIfLackedBy(this.campaign.file)
    this.backups.retire(this.#spare)
    this.#spare = this.#newSpare()
    this.#fault = null
    this.begin()
    this.listener.trouble(superseded(path, whole))
  }
}
