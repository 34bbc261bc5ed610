import { copyFileSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Database } from 'better-sqlite3'
import { refuse, Refusal } from '../core/refusal'
import { peek, type CampaignFile } from './file/campaign-file'
import { Draft } from './file/draft'
import { damaged, explain, explained } from './file/faults'
import { isSound } from './file/soundness'
import { Shelf, type Occasion } from './keeping/shelf'

export interface Backup {
  id: string
  /** ISO 8601. */
  taken: string
  /** "on opening", "end of session 3", "on closing, as Jhelum". */
  occasion: string
  bytes: number
}

function originOf(path: string): string | null {
  try {
    return peek(path, (commits) => commits.origin())
  } catch {
    return null
  }
}

/** Checked copies of each campaign, away from the campaign's own folder. */
export class Backups {
  #queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly root: string) {}

  shelfOf(file: CampaignFile): Shelf {
    return Shelf.of(
      this.root,
      file.path,
      explained(file.path, () => file.commits.origin()),
    )
  }

  /** All at once, since the migration waits for it. */
  readonly beforeUpgrade = (path: string, db: Database): void => {
    const [origin, version] = peek(path, (commits) => [commits.origin(), commits.latest()] as const)
    const shelf = Shelf.of(this.root, path, origin)
    explained(this.root, () => {
      if (shelf.reuse(version, 'before an upgrade')) return
      using draft = shelf.draft()
      db.prepare('VACUUM INTO ?').run(draft.path)
      shelf.keep(draft, version, 'before an upgrade')
    })
  }

  /** One at a time, and never in the caller's way. The file may be closed meanwhile. */
  take(file: CampaignFile, occasion: Occasion, shelf = this.shelfOf(file)): Promise<void> {
    const turn = this.#queue
    const taken = file.holding(() => turn.then(() => this.#copy(file, occasion, shelf)))
    this.#queue = taken.catch(() => {})
    return taken
  }

  async #copy(file: CampaignFile, occasion: Occasion, shelf: Shelf): Promise<void> {
    try {
      if (shelf.reuse(file.version, occasion)) return
      using draft = shelf.draft()
      await file.copyInto(draft)
      if (!(await isSound(draft.path))) throw damaged(file.path)
      shelf.keep(
        draft,
        peek(draft.path, (commits) => commits.latest()),
        occasion,
      )
    } catch (fault) {
      const known = explain(file.path, fault)
      if (known instanceof Refusal && known.code === 'damaged') throw damaged(file.path)
      const cause = (fault as NodeJS.ErrnoException).code ?? String(fault)
      refuse(
        'backup-failed',
        `The campaign is saved, but no backup could be made in ${this.root} (${cause}). ` +
          'Check that the folder has room and can be written, or save a copy.',
      )
    }
  }

  /** Resolves when no copy is being made. */
  async settled(): Promise<void> {
    for (let seen; seen !== this.#queue;) await (seen = this.#queue)
  }

  /** Newest first. */
  list(file: string): Backup[] {
    const found = explained(this.root, () =>
      Shelf.around(this.root, file, originOf(file)).flatMap(({ shelf, formerly }) =>
        shelf.all().map(({ path, time, occasion }) => ({
          id: relative(this.root, path),
          taken: new Date(time).toISOString(),
          occasion: formerly ? `${occasion}, as ${formerly}` : occasion,
          bytes: statSync(path).size,
        })),
      ),
    )
    return found.sort((a, b) => b.taken.localeCompare(a.taken))
  }

  /** Copies one of the file's backups to a name that is not in use. */
  async restore(file: string, id: string, to: string): Promise<void> {
    if (!this.list(file).some((backup) => backup.id === id)) refuse('not-found', 'That backup is gone. Choose another.')
    try {
      using draft = Draft.beside(to)
      copyFileSync(join(this.root, id), draft.path)
      if (!(await isSound(draft.path))) refuse('damaged', 'That backup is damaged too. Choose an older one.')
      draft.keepAs(to)
    } catch (fault) {
      throw explain(to, fault)
    }
  }
}
