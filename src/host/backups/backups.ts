import { statSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Database } from 'better-sqlite3'
import { refuse } from '../../core/refusal'
import type { CampaignFile } from '../file/campaign-file'
import { Commits } from '../file/commits'
import { peek } from '../file/connection'
import { copyFault, explain, explained, isDamage } from '../file/faults'
import type { Loss } from '../file/file-tasks'
import { Sql } from '../file/sql'
import { TempFile } from '../file/temp-file'
import { onThisThread, Thread } from '../file/thread'
import { BackupFolder, type Occasion } from './backup-folder'
import { Spare } from './spare'

export interface Backup {
  id: string
  /** ISO 8601. */
  taken: string
  /** "on opening", "end of session 3", "on closing, as Jhelum". */
  occasion: string
  bytes: number
}

export interface SpareOffer {
  id: string
  /** When it took its last action, in ISO 8601. */
  taken: string
  entries: number
}

function originOf(path: string): string | null {
  try {
    return peek(path, (commits) => commits.origin())
  } catch {
    return null
  }
}

/** Each campaign's spare and dated backups, away from the campaign's own folder. */
export class Backups {
  readonly #spares = new Set<Spare>()
  #queue: Promise<unknown> = Promise.resolve()

  constructor(readonly root: string) {}

  spareOf(file: CampaignFile, report: ConstructorParameters<typeof Spare>[2]): Spare {
    const spare = new Spare(file, BackupFolder.of(this.root, file.path, file.origin), report)
    this.#spares.add(spare)
    return spare
  }

  retire(spare: Spare): void {
    this.#spares.delete(spare)
    this.#queue = Promise.all([this.#queue, spare.close()])
  }

  /** All at once, since the migration waits for it. */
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
  take({ path, version }: CampaignFile, occasion: Occasion, folder: BackupFolder): Promise<void> {
    const taken = this.#queue.then(async () => {
      try {
        // On opening it is copied even so, to be checked.
        if (occasion !== 'on opening' && folder.reuse(version, occasion)) return
        using temp = folder.temp()
        using thread = new Thread()
        await thread.checkedCopy(path, temp.path)
        const copied = onThisThread.summary(temp.path).version
        if (onThisThread.includes(temp.path, version) && !folder.reuse(copied, occasion))
          folder.keep(temp, copied, occasion)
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
    const found = explained(this.root, () =>
      BackupFolder.around(this.root, file, originOf(file)).flatMap(({ folder, formerly }) =>
        [...folder.spares(), ...folder.all()].map(({ path, time, occasion }) => ({
          id: relative(this.root, path),
          taken: new Date(time).toISOString(),
          occasion: formerly ? `${occasion}, as ${formerly}` : occasion,
          bytes: statSync(path).size,
        })),
      ),
    )
    return found.sort((a, b) => b.taken.localeCompare(a.taken))
  }

  /** The spare of the campaign that was last played at this path, if it can be read. */
  spareFor(file: string): SpareOffer | null {
    try {
      const [spare] = BackupFolder.around(this.root, file, null)
        .flatMap(({ folder, formerly }) => (formerly ? [] : folder.spares()))
        .sort((a, b) => b.time - a.time)
      if (!spare) return null
      const { entries } = onThisThread.summary(spare.path)
      return { id: relative(this.root, spare.path), taken: new Date(spare.time).toISOString(), entries }
    } catch {
      return null
    }
  }

  /** What one of the file's backups lacks of the latest play. Null if nothing is left to compare it with. */
  async loss(file: string, id: string): Promise<Loss | null> {
    await this.#sparesSettled()
    const backup = this.#pathOf(file, id)
    const spare = this.spareFor(file)
    using thread = new Thread()
    // The file comes first, being never behind its spare.
    for (const latest of [originOf(file) && file, spare && join(this.root, spare.id)]) {
      const loss = latest && (await thread.run('loss', latest, backup).catch(() => null))
      if (loss) return loss
    }
    return null
  }

  /** Copies one of the file's backups to a name that is not in use. */
  async restore(file: string, id: string, to: string): Promise<void> {
    await this.#sparesSettled()
    const backup = this.#pathOf(file, id)
    try {
      using temp = TempFile.beside(to)
      using thread = new Thread()
      // This takes back a commit that a crash cut short, which the copy could not.
      await thread.run('summary', backup)
      await thread.checkedCopy(backup, temp.path)
      temp.keepAs(to)
    } catch (fault) {
      if (isDamage(fault)) refuse('damaged', 'That backup is damaged too. Choose an older one.')
      throw explain(to, fault)
    }
  }

  #sparesSettled(): Promise<unknown> {
    return Promise.all([...this.#spares].map((spare) => spare.settled()))
  }

  #pathOf(file: string, id: string): string {
    if (!this.list(file).some((backup) => backup.id === id)) refuse('not-found', 'That backup is gone. Choose another.')
    return join(this.root, id)
  }
}
