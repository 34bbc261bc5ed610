import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Version } from '../file/commits'
import { nameFromFile, safeName } from '../file/paths'
import { rename, TEMP_NAME, TempFile } from '../file/temp-file'

export type Occasion =
  | 'on opening'
  | 'on closing'
  | 'before an upgrade'
  | `end of session ${number}`
  | `before the file was ${'replaced' | 'lost'}`

interface Copy {
  path: string
  time: number
  occasion: string
}

/** Each kind pushes out only its own. A copy that serves two occasions goes by the earlier in this list. */
const KINDS = [
  { occasions: /^end of session/, kept: 20 },
  { occasions: /^before/, kept: 10 },
  { occasions: /^on /, kept: 10 },
  // An earlier release took these.
  { occasions: /^during/, kept: 2 },
]
const rankOf = (occasion: string): number => KINDS.findIndex(({ occasions }) => occasions.test(occasion))

const SHELF_NAME = /^(.+) \[(\d+) (\w+)\]$/
const BACKUP_NAME = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d\.\d{3})Z (.+) \[(\d+-\d+)\]\.cresset$/
const ABANDONED_AFTER_MS = 3_600_000

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])
const placeOf = (file: string): string => createHash('sha256').update(file).digest('hex').slice(0, 8)

/** The folder for the spare and backups of one campaign at one path. Two copies of a campaign never push out each other's. */
export class BackupFolder {
  readonly folder: string
  readonly spare: string

  private constructor(
    readonly root: string,
    name: string,
  ) {
    this.folder = join(root, name)
    this.spare = join(this.folder, 'spare.cresset')
  }

  static of(root: string, file: string, origin: string): BackupFolder {
    return new BackupFolder(root, `${safeName(nameFromFile(file))} [${origin} ${placeOf(file)}]`)
  }

  /** Of whatever has been at this path, and of the same campaigns under other names. */
  static around(
    root: string,
    file: string,
    origin: string | null,
  ): { folder: BackupFolder; formerly: string | null }[] {
    const all = namesIn(root).flatMap((folder) => {
      const [, name = '', origin, place] = SHELF_NAME.exec(folder) ?? []
      return origin ? [{ folder, name, origin, here: place === placeOf(file) }] : []
    })
    const origins = new Set([origin, ...all.filter(({ here }) => here).map((one) => one.origin)])
    return all
      .filter((one) => origins.has(one.origin))
      .map(({ folder, name, here }) => ({ folder: new BackupFolder(root, folder), formerly: here ? null : name }))
  }

  /** Newest first. */
  all(): (Copy & { version: Version })[] {
    return namesIn(this.folder)
      .flatMap((name) => {
        const [, day, hour, minute, second, occasion, version] = BACKUP_NAME.exec(name) ?? []
        const time = Date.parse(`${day}T${hour}:${minute}:${second}Z`)
        return occasion && version && time ? [{ path: join(this.folder, name), time, occasion, version }] : []
      })
      .sort((a, b) => b.time - a.time)
  }

  /** The spare, if there is one. */
  spares(): Copy[] {
    const found = statSync(this.spare, { throwIfNoEntry: false })
    return found?.size ? [{ path: this.spare, time: Math.ceil(found.mtimeMs), occasion: 'the spare' }] : []
  }

  /** The spare becomes a backup, since the campaign's file has parted ways with it. */
  setSpareAside(version: Version): void {
    const path = this.#nextPath('before the file was replaced', version)
    rename(this.spare, path)
    this.#rotate(path)
  }

  /** The copy of this version, if there is one already. It then serves this occasion too. */
  reuse(version: Version, occasion: Occasion): string | null {
    const same = this.all().find((one) => one.version === version)
    if (!same || rankOf(same.occasion) <= rankOf(occasion)) return same?.path ?? null
    const path = this.#pathFor(same.time, occasion, version)
    rename(same.path, path)
    this.#rotate(path)
    return path
  }

  temp(): TempFile {
    mkdirSync(this.folder, { recursive: true })
    return new TempFile(this.folder)
  }

  keep(temp: TempFile, version: Version, occasion: Occasion): string {
    const path = this.#nextPath(occasion, version)
    temp.keepAs(path)
    this.#rotate(path)
    return path
  }

  /** Gives the copy of this version, which `write` makes if there is none. */
  keepSync(version: Version, occasion: Occasion, write: (path: string) => void): string {
    const same = this.reuse(version, occasion)
    if (same) return same
    using temp = this.temp()
    write(temp.path)
    return this.keep(temp, version, occasion)
  }

  /** Later than the rest even if the machine's clock has been set back. */
  #nextPath(occasion: Occasion, version: Version): string {
    return this.#pathFor(Math.max(Date.now(), (this.all()[0]?.time ?? 0) + 1), occasion, version)
  }

  #pathFor(time: number, occasion: Occasion, version: Version): string {
    const when = new Date(time).toISOString().replace('T', ' ').replaceAll(':', '.')
    return join(this.folder, `${when} ${occasion} [${version}].cresset`)
  }

  #rotate(spared: string): void {
    const all = this.all()
    const surplus = KINDS.flatMap(({ occasions, kept }) =>
      all.filter((one) => occasions.test(one.occasion)).slice(kept),
    )
    const abandoned = namesIn(this.folder)
      .map((name) => join(this.folder, name))
      .filter((path) => TEMP_NAME.test(basename(path)) && isOld(path))
    for (const path of [...surplus.map((one) => one.path), ...abandoned])
      if (path !== spared) rmSync(path, { force: true })
  }
}

function isOld(path: string): boolean {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) > ABANDONED_AFTER_MS
}
