import { Refusal } from '../../core/refusal'
import type { Backups } from '../backups'
import type { Done } from '../contract'
import { CampaignFile } from '../file/campaign-file'
import { isFileFault } from '../file/faults'
import type { OpenCampaign } from '../open-campaign'
import type { Occasion, Shelf } from './shelf'
import { Trail } from './trail'
import { watchAround } from './watch'

interface Listener {
  /** Something that the GM must be told. */
  trouble(fault: Refusal): void
  /** That trouble has passed. */
  mended(fault: Refusal): void
  /** The campaign has changed by another hand. */
  changed(): void
}

const UNUSABLE = ['damaged', 'not-a-campaign', 'newer-format', 'replaced']
const QUIET_BEFORE_BACKUP_MS = 2_000

/** Looks after the open campaign's file: backs it up, watches it, and keeps what we had when it is taken from us. */
export class Keeper {
  readonly #trail = new Trail()
  readonly #stopWatching: () => void
  #shelf: Shelf
  /** Why the last command or look could not use the file. */
  #fault: Refusal | null = null
  #backupTimer: NodeJS.Timeout | undefined
  #closed = false

  constructor(
    readonly campaign: OpenCampaign,
    private readonly backups: Backups,
    private readonly listener: Listener,
  ) {
    this.#shelf = backups.shelfOf(campaign.file)
    this.#stopWatching = watchAround(campaign.file.path, () => this.look())
  }

  /** The file may also have been replaced since it was last open. */
  begin(): void {
    try {
      const [last] = this.#shelf.all()
      if (last && !last.occasion.startsWith('before') && !this.campaign.file.commits.includes(last.version))
        this.#tellReplaced(this.#shelf.reuse(last.version, 'before the file was replaced'))
    } catch {
      // The backup meets the same fault, and tells of it.
    }
    this.#backUp('on opening')
  }

  act(command: unknown, careful: boolean): Done {
    const { version } = this.campaign.file
    try {
      const done = this.campaign.act(command, careful)
      const { lastCommit } = this.campaign.file
      const ended = this.campaign.sessionEndedBy(command)
      if (ended) this.#backUp(`end of session ${ended}`)
      if (lastCommit && this.#trail.add(lastCommit)) this.#backUp('during play')
      if ((lastCommit?.from ?? this.campaign.file.version) !== version) this.#backUpWhenQuiet()
      if (lastCommit) this.#mend()
      return done
    } catch (fault) {
      if (this.campaign.file.version !== version) this.#backUpWhenQuiet()
      if (fault instanceof Refusal && fault.code !== 'busy' && !this.look() && this.#fault)
        this.listener.trouble(this.#fault)
      else if (isFileFault(fault)) this.listener.trouble((this.#fault = fault))
      throw fault
    }
  }

  /** Brings the campaign into line with whatever is at its path now. Says whether that is the campaign we had. */
  look(): boolean {
    const { file } = this.campaign
    try {
      file.checkLatest()
      const changed = this.campaign.refresh()
      if (file.standsIn) this.#mend()
      if (changed) {
        this.#backUpWhenQuiet()
        this.listener.changed()
      }
      return true
    } catch (fault) {
      if (!(fault instanceof Refusal)) console.error(fault)
      else if (fault.code !== 'busy') this.#lose(fault)
      return false
    }
  }

  #backUp(occasion: Occasion): void {
    const { file } = this.campaign
    this.backups.take(file, occasion, this.#shelf).catch((fault: Refusal) => {
      // A file that was written over in mid-copy is not thereby damaged.
      if (this.#closed) this.listener.trouble(fault)
      else if (!this.look() || file !== this.campaign.file) this.#backUpWhenQuiet()
      else this.listener.trouble(fault)
    })
  }

  close(): void {
    if (this.look()) this.#backUp('on closing')
    this.#closed = true
    this.#stopWatching()
    clearTimeout(this.#backupTimer)
    this.campaign.file.close()
  }

  /** Another hand's commits are not in our trail, which must start again from a backup that holds them. */
  #backUpWhenQuiet(): void {
    clearTimeout(this.#backupTimer)
    this.#backupTimer = setTimeout(() => this.look() && this.#backUp('during play'), QUIET_BEFORE_BACKUP_MS).unref()
  }

  #mend(): void {
    if (this.#fault) this.listener.mended(this.#fault)
    this.#fault = null
  }

  #lose(fault: Refusal): void {
    const { file } = this.campaign
    const kept = this.#rescue(fault.code === 'moved' ? 'before the file was lost' : 'before the file was replaced')
    try {
      // While this connection holds the only copy of what we had, it is not given up.
      if (fault.code === 'replaced' && (kept || file.inPlace())) return this.#takeIn(kept)
      if (kept && !file.standsIn) this.campaign.readFrom(CampaignFile.open(file.path, this.campaign.upgrade, kept))
    } catch (another) {
      // It has changed yet again, and the watch will bring us back.
      if (!(another instanceof Refusal)) console.error(another)
    }
    const told = !UNUSABLE.includes(fault.code)
      ? fault
      : new Refusal(
          fault.code,
          `${file.path} has been replaced by a file that Cresset cannot go on in, and is left as it is. ` +
            (kept || !file.inPlace() ? 'Save a copy of what you had, and go on in that.' : 'Restore a backup.'),
        )
    if (told.message !== this.#fault?.message) this.listener.trouble((this.#fault = told))
  }

  /** Gives the path of a backup that holds all we had, or null if none can be made. */
  #rescue(occasion: Occasion): string | null {
    const { file } = this.campaign
    try {
      const same = this.#shelf.reuse(file.version, occasion)
      if (same) return same
      using draft = this.#shelf.draft()
      if (!this.#trail.rebuild(file.version, this.#shelf.all(), draft)) {
        if (file.inPlace()) return null
        file.dumpInto(draft)
      }
      return this.#shelf.keep(draft, file.version, occasion)
    } catch {
      return null
    }
  }

  #takeIn(kept: string | null): void {
    this.campaign.readFrom(CampaignFile.open(this.campaign.file.path, this.campaign.upgrade))
    this.#shelf = this.backups.shelfOf(this.campaign.file)
    this.#fault = null
    this.#tellReplaced(kept)
    this.#backUp('on opening')
  }

  #tellReplaced(kept: string | null): void {
    const ours = kept ? 'What you had is kept under Backups.' : 'Your latest changes may be lost: see Backups.'
    const message = `${this.campaign.file.path} was replaced by another version, which is now on screen. ${ours}`
    this.listener.trouble(new Refusal('replaced', message))
  }
}
