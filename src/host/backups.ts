import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { refuse } from '../core/refusal'
import type { CampaignFile } from './file/campaign-file'
import { nameFromFile } from './paths'

export interface Backup {
  id: string
  /** ISO 8601. */
  taken: string
  /** "on opening", "end of session 3". */
  occasion: string
  bytes: number
}

const KEPT = 10

/** Copies of each campaign, in a folder of its own away from the campaign's. */
export class Backups {
  constructor(private readonly root: string) {}

  #folderOf(file: string): string {
    return join(this.root, `${nameFromFile(file)} ${createHash('sha256').update(file).digest('hex').slice(0, 8)}`)
  }

  async take(file: CampaignFile, occasion: string): Promise<void> {
    const folder = this.#folderOf(file.path)
    mkdirSync(folder, { recursive: true })
    await file.copyTo(join(folder, `${Date.now()} ${occasion}.cresset`))
    for (const { id } of this.list(file.path).slice(KEPT)) rmSync(join(folder, id))
  }

  list(file: string): Backup[] {
    const folder = this.#folderOf(file)
    return (existsSync(folder) ? readdirSync(folder).sort().reverse() : []).flatMap((id) => {
      const [, time, occasion] = /^(\d+) (.+)\.cresset$/.exec(id) ?? []
      return occasion
        ? [{ id, taken: new Date(Number(time)).toISOString(), occasion, bytes: statSync(join(folder, id)).size }]
        : []
    })
  }

  pathOf(file: string, id: string): string {
    if (!this.list(file).some((backup) => backup.id === id)) refuse('not-found', 'That backup is gone. Choose another.')
    return join(this.#folderOf(file), id)
  }
}
