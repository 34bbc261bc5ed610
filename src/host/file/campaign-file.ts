import { existsSync, renameSync, rmSync } from 'node:fs'
import Sqlite, { type Database, type Statement } from 'better-sqlite3'
import type { Campaign } from '../../core/campaign'
import { campaignFrom, changedEntities, type Entity } from '../../core/entities'
import { refuse } from '../../core/refusal'
import { explained } from './faults'
import { checkFormat, configure, createSchema } from './format'
import { Journal } from './journal'
import { Steps } from './steps'

/** One SQLite file. It knows tables and transactions, and nothing of the rules. */
export class CampaignFile {
  readonly journal: Journal
  readonly steps: Steps
  readonly #put: Statement
  readonly #drop: Statement
  readonly #dataVersion: Statement
  #loadedVersion: unknown

  private constructor(
    readonly path: string,
    private readonly db: Database,
  ) {
    this.journal = new Journal(db)
    this.steps = new Steps(db)
    this.#put = db.prepare('INSERT INTO entities VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value')
    this.#drop = db.prepare('DELETE FROM entities WHERE kind = ? AND id = ?')
    this.#dataVersion = db.prepare('PRAGMA data_version').pluck()
  }

  static open(path: string): CampaignFile {
    if (!existsSync(path)) refuse('not-found', `There is no campaign at ${path}. Check the name, or make a new one.`)
    return explained(path, () => {
      const db = new Sqlite(path, { fileMustExist: true })
      try {
        checkFormat(db, path)
        configure(db)
        return new CampaignFile(path, db)
      } catch (fault) {
        db.close()
        throw fault
      }
    })
  }

  /** Builds it under a temporary name, so that a campaign is on disk whole or not at all. */
  static create(path: string, campaign: Campaign, fill?: (file: CampaignFile) => void): void {
    const draft = `${path}.${process.pid}.tmp`
    explained(path, () => {
      const db = new Sqlite(draft)
      try {
        configure(db)
        db.transaction(() => {
          createSchema(db)
          const file = new CampaignFile(path, db)
          file.write(changedEntities(null, campaign))
          fill?.(file)
        })()
        db.close()
        if (existsSync(path)) refuse('taken', `${path} exists already. Choose another name, or open it.`)
        renameSync(draft, path)
      } finally {
        db.close()
        rmSync(draft, { force: true })
      }
    })
  }

  load(): Campaign {
    return explained(this.path, () => {
      this.#loadedVersion = this.#dataVersion.get()
      const rows = this.db.prepare('SELECT kind, id, value FROM entities').all() as (Entity & { value: string })[]
      return campaignFrom(rows.map((row) => ({ ...row, value: JSON.parse(row.value) as unknown })))
    })
  }

  /** Whether another process has committed since `load`. */
  changedElsewhere(): boolean {
    return explained(this.path, () => this.#dataVersion.get() !== this.#loadedVersion)
  }

  /** Holds the write lock from the start, so that nothing can change between reading and writing. */
  transact<Result>(work: () => Result): Result {
    return explained(this.path, () => this.db.transaction(work).immediate())
  }

  write(entities: readonly Entity[]): void {
    for (const { kind, id, value } of entities)
      if (value === null) this.#drop.run(kind, id)
      else this.#put.run(kind, id, JSON.stringify(value))
  }

  async copyTo(path: string): Promise<void> {
    const draft = `${path}.${process.pid}.tmp`
    try {
      await this.db.backup(draft)
      renameSync(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
  }

  close(): void {
    this.db.close()
  }
}
