import { dirname, join, relative } from 'node:path'
import type { Database } from 'better-sqlite3'
import { refuse } from '../../core/refusal'
import type { CampaignFile } from '../file/campaign-file'
import { Commits } from '../file/commits'
import { copyFault, explain, explained, isDamage, superseded } from '../file/faults'
import type { Loss } from '../file/file-tasks'
import type { Opening } from '../file/opening'
import { Sql } from '../file/sql'
import { clearAbandoned, TempFile } from '../file/temp-file'
import { onThisThread, Thread } from '../file/thread'
import { BackupFolder, trimToSize, type Occasion } from './backup-folder'
import { fileOf, idOf, Lineage, orNull, spareVersion } from './lineage'
import { recover } from './recover'
import { Spare } from './spare'

export interface Backup {
  id: string
  /** ISO 8601. */
  taken: string
  /** "on opening", "end of session 3", "on closing, as Jhelum". */
  occasion: string
  bytes: number
}

interface SpareOffer {
  id: string
  /** When it took its last action, in ISO 8601. */
  taken: string
  entries: number
}

/** The way to a campaign's latest play: a spare to restore, or another file to open. */
export interface WayOut {
  spare: SpareOffer | null
  elsewhere: string | null
}

/** What the GM must be told of a file. */
export type Notice = { code: string; message: string } & Partial<WayOut>

/** Each campaign's spare and dated backups, away from the campaign's own folder. */
export class Backups {
  readonly #spares = new Set<Spare>()
  #queue: Promise<unknown> = Promise.resolve()
  readonly #lineage: Lineage

  constructor(readonly root: string) {
    this.#lineage = new Lineage(root)
  }

  /** How to open a file for play. Without this, opening changes nothing. */
  get forPlay(): Pick<Opening, 'backUp' | 'recover'> {
    return { backUp: this.beforeUpgrade, recover: (file, timeout) => recover(this.root, file, timeout) }
  }

  spareOf(file: CampaignFile, report: ConstructorParameters<typeof Spare>[2]): Spare {
    const spare = new Spare(file, BackupFolder.of(this.root, file.path, file.origin), report)
    this.#spares.add(spare)
    return spare
  }

  /** Call when play begins in a file. It brings the spare into step, and clears away what was left behind. */
  begin(file: CampaignFile, spare: Spare): Notice | null {
    const { path, found } = file
    const isSetAside = spare.setAsideIfLackedBy(file)
    const later = orNull(() => this.#lineage.laterThan(spare.folder, found.version))
    const usedSince = orNull(() => this.#lineage.noteOpening(spare.folder, path)) ?? []
    clearAbandoned(dirname(path))
    this.#queue = Promise.all([this.#queue, spare.settled()]).then(() => {
      for (const old of usedSince) orNull(() => this.#lineage.clearIfRenamed(old, spare.folder, path))
    })

    if (isSetAside || found.journal === 'foreign') return superseded(path, isSetAside)
    if (found.journal === 'doubtful') {
      const message = `${path} was cut off in mid-action, and that action is taken back. The file as it was is kept under Backups.`
      return { code: 'mended', message }
    }
    const way = later && this.#wayTo(later)
    const place = way && this.#placeOf(way)
    return place ? { code: 'older', message: `${path} is an older copy. Later play is in ${place}.`, ...way } : null
  }

  retire(spare: Spare): void {
    this.#spares.delete(spare)
    this.#queue = Promise.all([this.#queue, spare.close()])
  }

  /** Synchronous, since the migration waits for it. */
  readonly beforeUpgrade = (path: string, db: Database): void => {
    const commits = new Commits(new Sql(db))
    const [folder, version] = [BackupFolder.of(this.root, path, commits.origin()), commits.latest()]
    try {
      folder.keepSync(version, 'before an upgrade', (to) => db.prepare('VACUUM INTO ?').run(to))
    } catch (fault) {
      throw copyFault(path, `backup could be made in ${this.root} before its upgrade`, fault)
    }
  }

  /** One at a time, on another thread. The file may be closed meanwhile. */
  take({ path, version }: CampaignFile, occasion: Occasion, spare: Spare): Promise<void> {
    const { folder } = spare
    const taken = this.#queue.then(async () => {
      try {
        // On opening it is copied even so, to be checked.
        if (occasion !== 'on opening' && folder.reuse(version, occasion)) return
        using temp = folder.temp()
        using thread = new Thread()
        // Each action restarts a copy of the campaign itself, whereas the spare can be made to wait.
        const isCopied = occasion !== 'on opening' && (await spare.copyInto(temp.path, thread))
        if (!isCopied) await thread.checkedCopy(path, temp.path)
        const copied = onThisThread.summary(temp.path).version
        if (onThisThread.includes(temp.path, version) && !folder.reuse(copied, occasion))
          folder.keep(temp, copied, occasion)
        trimToSize(this.#lineage.leadingTo(folder))
      } catch (fault) {
        throw copyFault(path, `backup could be made in ${this.root}`, fault)
      }
    })
    this.#queue = taken.catch(() => {})
    return taken
  }

  /** Resolves when every spare is up to date, and no copy is being made. */
  async settled(): Promise<void> {
    await this.#sparesSettled()
    for (let seen; seen !== this.#queue;) await (seen = this.#queue)
  }

  /** Newest first, spares among them. */
  list(file: string): Backup[] {
    return explained(this.root, () => {
      const own = this.#lineage.homeOf(file)?.id
      return this.#lineage
        .copiesFor(file)
        .sort((a, b) => b.time - a.time)
        .map(({ path, time, bytes, occasion, folder }) => {
          const whose = !folder.isFor(file) ? `, as ${folder.name}` : folder.id === own ? '' : ', of another campaign'
          return {
            id: relative(this.root, path),
            taken: new Date(time).toISOString(),
            occasion: occasion + whose,
            bytes,
          }
        })
    })
  }

  /** For a file that is lost or damaged. Give the campaign's `id` if it is known. */
  wayOut(file: string, id?: string): WayOut {
    const home = orNull(() => this.#lineage.homeOf(file, id))
    if (!home) return { spare: null, elsewhere: null }
    const later = this.#lineage.laterThan(home, spareVersion(home))
    if (later && home.note?.continuedIn) return this.#wayTo(later)
    // A copy that is further on may be another group's game, so the file's own spare stays on offer.
    return { spare: this.#offer(home), elsewhere: later ? fileOf(later) : null }
  }

  /** Where a missing file's play is, in words. Null if it never had any, so that a new campaign may take its name. */
  keptOf(file: string): string | null {
    const { spare, elsewhere } = this.wayOut(file)
    return this.#placeOf({ spare: spare?.entries ? spare : null, elsewhere })
  }

  /** The restored file to go to, if this is the damaged one that it replaced. */
  replacementOf(file: string): string | null {
    return orNull(() => this.#lineage.replacementOf(file))
  }

  /** What one of the file's backups lacks of the latest play. Null if nothing is left to compare it with. */
  async loss(file: string, id: string): Promise<Loss | null> {
    await this.#sparesSettled()
    const backup = this.#find(file, id)
    const home = this.#lineage.homeOf(file)
    const later = home && this.#lineage.laterThan(home, spareVersion(home))
    using thread = new Thread()
    // The file comes first, being never behind its spare.
    for (const latest of [idOf(file) && file, later?.spare, home?.spare]) {
      const loss = latest && (await thread.run('loss', latest, backup.path).catch(() => null))
      if (loss) return loss
    }
    return null
  }

  /** Copies one of the file's backups to a name that is not in use. Gives the path of the file that it replaces. */
  async restore(file: string, id: string, to: string, isDamaged = false): Promise<string> {
    await this.#sparesSettled()
    const backup = this.#find(file, id)
    try {
      using temp = TempFile.beside(to)
      using thread = new Thread()
      // This takes back a commit that a crash cut short, which the copy could not.
      const { version } = await thread.run('summary', backup.path)
      await thread.checkedCopy(backup.path, temp.path)
      const isOurs = backup.folder.isFor(file) || this.#lineage.isOnLine(file, version)
      const replaced = isOurs ? BackupFolder.of(this.root, file, backup.folder.id) : this.#lineage.endOf(backup.folder)
      const from = (!isOurs && replaced.note?.file) || file
      temp.keepAs(to)
      const note = { file: from, opened: replaced.lastOpened, continuedIn: to, damaged: isDamaged && from === file }
      if (from !== to) orNull(() => replaced.writeNote(note))
      // An earlier file of this name may have been renamed or restored, and this one has not.
      const fresh = BackupFolder.of(this.root, to, replaced.id)
      orNull(() => fresh.writeNote({ file: to, opened: fresh.lastOpened }))
      return from
    } catch (fault) {
      if (isDamage(fault)) refuse('damaged', 'That backup is damaged too. Choose an older one.')
      throw explain(to, fault)
    }
  }

  #wayTo(folder: BackupFolder): WayOut {
    const elsewhere = fileOf(folder)
    return { spare: elsewhere ? null : this.#offer(folder), elsewhere }
  }

  #placeOf({ spare, elsewhere }: WayOut): string | null {
    return spare ? `the spare, ${join(this.root, spare.id)}` : elsewhere
  }

  #offer(folder: BackupFolder): SpareOffer | null {
    return orNull(() => {
      const { entries } = onThisThread.summary(folder.spare)
      const spare = folder.spareCopy()
      return spare && { id: relative(this.root, spare.path), taken: new Date(spare.time).toISOString(), entries }
    })
  }

  #sparesSettled(): Promise<unknown> {
    return Promise.all([...this.#spares].map((spare) => spare.settled()))
  }

  #find(file: string, id: string): { path: string; folder: BackupFolder } {
    const found = this.#lineage.copiesFor(file).find(({ path }) => relative(this.root, path) === id)
    return found ?? refuse('not-found', 'That backup is gone. Choose another.')
  }
}
