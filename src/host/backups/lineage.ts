// Which backup folders are one campaign's. A path may hold another campaign tomorrow, and copies share an id, so
// the answer comes from the id, the line of commits, and each folder's note of where its campaign went.
import { existsSync, rmSync } from 'node:fs'
import type { Commits, Version } from '../file/commits'
import { peek } from '../file/connection'
import { onThisThread } from '../file/thread'
import { BackupFolder, type Copy } from './backup-folder'

export function orNull<Value>(read: () => Value): Value | null {
  try {
    return read()
  } catch {
    return null
  }
}

const commitsIn = <Value>(file: string, read: (commits: Commits) => Value): Value | null =>
  orNull(() => peek(file, read))

export const idOf = (file: string): string | null => commitsIn(file, (commits) => commits.origin())

export const spareVersion = (folder: BackupFolder): Version | null =>
  orNull(() => onThisThread.summary(folder.spare).version)

const spareHolds = (folder: BackupFolder, version: Version): boolean =>
  orNull(() => onThisThread.includes(folder.spare, version)) === true

const lastOpenedFirst = (folders: BackupFolder[]): BackupFolder[] => folders.sort((a, b) => b.lastOpened - a.lastOpened)

/** The folder's campaign file, unless it is gone or another campaign has its path. */
export function fileOf({ note, id }: BackupFolder): string | null {
  return note && existsSync(note.file) && (idOf(note.file) ?? id) === id ? note.file : null
}

export class Lineage {
  constructor(private readonly root: string) {}

  /** Of every campaign that has been opened at this path, the last first. */
  at(file: string): BackupFolder[] {
    return lastOpenedFirst(BackupFolder.allIn(this.root).filter((folder) => folder.isFor(file)))
  }

  /** The folder to turn to when this file is lost or damaged. A damaged file may also have been moved here. */
  homeOf(file: string, id = idOf(file)): BackupFolder | undefined {
    const here = this.at(file)
    const moved = (): BackupFolder | undefined => this.#withId(id).find((folder) => folder.note && !fileOf(folder))
    return here.find((folder) => folder.id === id) ?? moved() ?? here[0]
  }

  /** Follows renames and restores to the folder where play went on. */
  endOf(start: BackupFolder): BackupFolder {
    let folder = start
    for (const seen = new Set([start.path]); folder.note?.continuedIn; seen.add(folder.path)) {
      const next = BackupFolder.of(this.root, folder.note.continuedIn, folder.id)
      if (seen.has(next.path)) break
      folder = next
    }
    return folder
  }

  /** The folder itself, and those of the paths that its campaign had before. */
  leadingTo(end: BackupFolder): BackupFolder[] {
    return this.#withId(end.id).filter((folder) => folder.path === end.path || this.endOf(folder).path === end.path)
  }

  /** Another folder with later play: the one that this went on in, or one whose spare is ahead of `version`. */
  laterThan(home: BackupFolder, version: Version | null): BackupFolder | undefined {
    const end = this.endOf(home)
    if (end !== home) return end
    const ahead = this.#withId(home.id).find(
      (other) =>
        version &&
        this.endOf(other).path !== home.path &&
        spareHolds(other, version) &&
        spareVersion(other) !== version,
    )
    return ahead && this.endOf(ahead)
  }

  /** The restored file, if this is the damaged one that it was made for and holds no new play. */
  replacementOf(file: string): string | null {
    if (!existsSync(file) || !this.at(file).some(({ note }) => note?.damaged)) return null
    const home = this.homeOf(file)
    if (!home?.isFor(file) || !home.note?.damaged) return null
    const version = commitsIn(file, (commits) => commits.latest())
    const isNew = version && home.spareCopy() && !spareHolds(home, version)
    return isNew ? null : fileOf(this.endOf(home))
  }

  /** Whether the campaign at this path, or its spare if that cannot be read, has passed through the version. */
  isOnLine(file: string, version: Version | null): boolean {
    if (!version) return false
    const inSpare = (home?: BackupFolder): boolean => Boolean(home && spareHolds(home, version))
    return commitsIn(file, (commits) => commits.includes(version)) ?? inSpare(this.homeOf(file))
  }

  /** All that was kept at this path, and of the same campaigns at others, but for what a living copy played apart. */
  copiesFor(file: string): (Copy & { folder: BackupFolder })[] {
    const ids = new Set([idOf(file), ...this.at(file).map(({ id }) => id)])
    return BackupFolder.allIn(this.root)
      .filter(({ id }) => ids.has(id))
      .flatMap((folder) => {
        const isApart = !folder.isFor(file) && !folder.note?.continuedIn && fileOf(folder)
        const spare = isApart ? null : folder.spareCopy()
        const backups = folder.backups().filter(({ version }) => !isApart || this.isOnLine(file, version))
        return [...(spare ? [spare] : []), ...backups].map((copy) => ({ ...copy, folder }))
      })
  }

  /** Notes that the campaign is open at this path. Gives the folders that were used since it last was. */
  noteOpening(home: BackupFolder, file: string): BackupFolder[] {
    const { lastOpened } = home
    const [here, sameId] = [this.at(file), this.#withId(home.id)]
    // Later than the rest even if the machine's clock has been set back.
    const opened = Math.max(Date.now(), ...[...here, ...sameId].map((folder) => folder.lastOpened + 1))
    const since = sameId.filter((folder) => folder.lastOpened > lastOpened)
    home.writeNote({ file, opened })
    return since
  }

  /** A folder whose file is gone, and whose play is all in `home`'s spare, was left by a rename. Its backups stay. */
  clearIfRenamed(old: BackupFolder, home: BackupFolder, file: string): void {
    const [{ note }, version] = [old, spareVersion(old)]
    if (!note || !version || fileOf(old) || !spareHolds(home, version)) return
    old.writeNote({ ...note, continuedIn: file })
    rmSync(old.spare)
  }

  #withId(id: string | null): BackupFolder[] {
    return lastOpenedFirst(BackupFolder.allIn(this.root).filter((folder) => folder.id === id))
  }
}
