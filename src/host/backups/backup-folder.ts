import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import type { Version } from '../file/commits'
import { nameFromFile, safeName } from '../file/paths'
import { rename, TempFile } from '../file/temp-file'

export type Occasion =
  | 'on opening'
  | 'on closing'
  | 'before an upgrade'
  | `end of session ${number}`
  | `before the file was ${'replaced' | 'lost' | 'mended'}`

export interface Copy {
  path: string
  time: number
  bytes: number
  occasion: string
}

/** Each kind pushes out only its own. A copy that serves two occasions goes by the earlier in this list. */
const KINDS = [
  // These may be the only copy of some play.
  { occasions: /^before the file was/, kept: Infinity },
  { occasions: /^end of session/, kept: 20 },
  { occasions: /^before/, kept: 10 },
  { occasions: /./, kept: 10 },
]
const kindOf = (occasion: string): number => KINDS.findIndex(({ occasions }) => occasions.test(occasion))

const BYTES_KEPT = 2e9

const FOLDER_NAME = /^(.+) \[(\d+) (\w+)\]$/
const BACKUP_NAME = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d\.\d{3})Z (.+) \[(\d+-\d+)\]\.cresset$/

const note = z.object({
  file: z.string(),
  /** When the campaign was last opened at that path. */
  opened: z.number(),
  /** The path that it was renamed or restored to. */
  continuedIn: z.string().optional(),
  /** It was restored because the file here is damaged. */
  damaged: z.boolean().optional(),
})
type Note = z.output<typeof note>

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])
const hashOf = (file: string): string => createHash('sha256').update(file).digest('hex').slice(0, 8)
const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0

/** The spare and backups of one campaign at one path, so that two copies of a campaign never push out each other's. */
export class BackupFolder {
  readonly path: string
  readonly spare: string

  private constructor(
    readonly root: string,
    /** The file's name, the campaign's id and a hash of the file's path make the folder's name. */
    readonly name: string,
    readonly id: string,
    private readonly hash: string,
  ) {
    this.path = join(root, `${name} [${id} ${hash}]`)
    this.spare = join(this.path, 'spare.cresset')
  }

  static of(root: string, file: string, id: string): BackupFolder {
    return new BackupFolder(root, safeName(nameFromFile(file)), id, hashOf(file))
  }

  static allIn(root: string): BackupFolder[] {
    return namesIn(root).flatMap((folder) => {
      const [, name, id, hash] = FOLDER_NAME.exec(folder) ?? []
      return name && id && hash ? [new BackupFolder(root, name, id, hash)] : []
    })
  }

  isFor(file: string): boolean {
    return this.hash === hashOf(file)
  }

  /** Where its campaign is. Backups are found and restored without this too. */
  get note(): Note | undefined {
    try {
      return note.parse(JSON.parse(readFileSync(join(this.path, 'campaign.json'), 'utf8')))
    } catch {
      return undefined
    }
  }

  writeNote(written: Note): void {
    using temp = this.temp()
    writeFileSync(temp.path, JSON.stringify(written))
    rename(temp.path, join(this.path, 'campaign.json'))
  }

  get lastOpened(): number {
    return this.note?.opened ?? this.spareCopy()?.time ?? 0
  }

  /** Newest first. */
  backups(): (Copy & { version: Version })[] {
    return namesIn(this.path)
      .flatMap((name) => {
        const [, day, hour, minute, second, occasion, version] = BACKUP_NAME.exec(name) ?? []
        const [path, time] = [join(this.path, name), Date.parse(`${day}T${hour}:${minute}:${second}Z`)]
        return occasion && version && time ? [{ path, time, bytes: sizeOf(path), occasion, version }] : []
      })
      .sort((a, b) => b.time - a.time)
  }

  spareCopy(): Copy | null {
    const found = statSync(this.spare, { throwIfNoEntry: false })
    if (!found?.size) return null
    return { path: this.spare, time: Math.ceil(found.mtimeMs), bytes: found.size, occasion: 'the spare' }
  }

  /** The spare becomes a backup, since the campaign's file has diverged from it. */
  setSpareAside(version: Version): void {
    rename(this.spare, this.#nextPath('before the file was replaced', version))
  }

  /** The backup of this version, if there is one already. It then serves this occasion too. */
  reuse(version: Version, occasion: Occasion): string | null {
    const same = this.backups().find((one) => one.version === version)
    if (!same || kindOf(same.occasion) <= kindOf(occasion)) return same?.path ?? null
    const path = this.#pathFor(same.time, occasion, version)
    rename(same.path, path)
    this.#rotate(path)
    return path
  }

  temp(): TempFile {
    mkdirSync(this.path, { recursive: true })
    return new TempFile(this.path)
  }

  keep(temp: TempFile, version: Version, occasion: Occasion): string {
    const path = this.#nextPath(occasion, version)
    temp.keepAs(path)
    this.#rotate(path)
    return path
  }

  /** Gives the backup of this version, which `write` makes if there is none. */
  keepSync(version: Version, occasion: Occasion, write: (path: string) => void): string {
    const same = this.reuse(version, occasion)
    if (same) return same
    using temp = this.temp()
    write(temp.path)
    return this.keep(temp, version, occasion)
  }

  /** Later than the rest even if the machine's clock has been set back. */
  #nextPath(occasion: Occasion, version: Version): string {
    return this.#pathFor(Math.max(Date.now(), (this.backups()[0]?.time ?? 0) + 1), occasion, version)
  }

  #pathFor(time: number, occasion: Occasion, version: Version): string {
    const when = new Date(time).toISOString().replace('T', ' ').replaceAll(':', '.')
    return join(this.path, `${when} ${occasion} [${version}].cresset`)
  }

  #rotate(justKept: string): void {
    const all = this.backups()
    for (const [kind, { kept }] of KINDS.entries())
      for (const { path } of all.filter(({ occasion }) => kindOf(occasion) === kind).slice(kept))
        if (path !== justKept) rmSync(path, { force: true })
  }
}

/** Keeps one campaign's backups to 2 GB, oldest out first. Each folder's newest of each kind stays, as does any that diverged. */
export function trimToSize(folders: BackupFolder[]): void {
  const each = folders.map((folder) => folder.backups())
  let total = each.flat().reduce((sum, { bytes }) => sum + bytes, 0)
  const expendable = each.flatMap((backups) =>
    backups.filter((backup) => {
      const kind = kindOf(backup.occasion)
      return KINDS[kind]?.kept !== Infinity && backup !== backups.find(({ occasion }) => kindOf(occasion) === kind)
    }),
  )
  for (const { path, bytes } of expendable.sort((a, b) => a.time - b.time)) {
    if (total <= BYTES_KEPT) return
    rmSync(path, { force: true })
    total -= bytes
  }
}
