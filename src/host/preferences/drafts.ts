// The GM's unsent forms. They are kept beside the preferences and not in the campaign, so typing makes no commit.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { lookUp } from '../../core/campaign/campaign'
import { checked } from '../../core/fields'
import type { World } from '../../core/game/game'

const key = z.tuple([
  z.string().max(500),
  z
    .enum(['characters', 'timers', 'clocks', 'events', 'prep', 'notes', 'tables', 'documents', 'entries', 'owed'])
    .optional(),
  z.union([z.string().max(500), z.number()]).nullish(),
])
export type DraftKeySchema = typeof key
type DraftKey = z.output<DraftKeySchema>

/** A file that is missing or damaged holds no drafts. */
function read(file: string): Map<string, string> {
  try {
    const rows = z.array(z.tuple([key, z.string()])).parse(JSON.parse(readFileSync(file, 'utf8')))
    return new Map(rows.map(([id, json]) => [JSON.stringify(id), json]))
  } catch {
    return new Map()
  }
}

function hasSubject({ campaign, history }: World, [, kind, id]: DraftKey): boolean {
  if (!kind || !id) return true
  if (kind === 'entries') return history.entry(Number(id)) !== undefined
  if (kind === 'owed') return history.owed({ id: String(id) }).length > 0
  if (kind === 'prep' && history.foe(String(id))) return true
  const subject = lookUp<object>(campaign[kind], String(id))
  return subject !== undefined && !('presence' in subject && subject.presence === 'gone')
}

/** One file for each campaign at each path, since a copy of a campaign shares its id. */
export class Drafts {
  readonly #files = new Map<string, Map<string, string>>()
  readonly #unwritten = new Set<string>()
  /** Settles once every draft so far is on disk. */
  written: Promise<unknown> = Promise.resolve()

  constructor(private readonly folder: string) {}

  view({ world, file: { origin, path } }: { world: World; file: { origin: string; path: string } }): {
    owner: string
    saved: Record<string, string>
    orphans: string[]
  } {
    const owner = createHash('sha256').update(`${origin} ${path}`).digest('hex').slice(0, 32)
    const drafts = this.#files.get(owner) ?? read(join(this.folder, `${owner}.json`))
    this.#files.set(owner, drafts)
    const orphans = [...drafts.keys()].filter((id) => !hasSubject(world, JSON.parse(id) as DraftKey))
    return { owner, saved: Object.fromEntries(drafts), orphans }
  }

  /** `owner` is as the page was told it, so a draft sent while the campaign was being switched goes to its own. */
  save(owner: string, draftKey: unknown, json: unknown): void {
    const id = JSON.stringify(checked(key, draftKey, 'key'))
    const text = checked(z.string().nullable(), json, 'draft')
    const drafts = this.#files.get(owner)
    if (text === null) drafts?.delete(id)
    else drafts?.set(id, text)
    if (!drafts || this.#unwritten.has(owner)) return
    this.#unwritten.add(owner)
    this.written = this.written
      .then(() => this.#write(owner, drafts))
      .catch((fault: unknown) => console.error(`Drafts were not saved: ${String(fault)}`))
  }

  async #write(owner: string, drafts: Map<string, string>): Promise<void> {
    this.#unwritten.delete(owner)
    const file = join(this.folder, `${owner}.json`)
    if (drafts.size === 0) return rm(file, { force: true })
    const rows = JSON.stringify([...drafts].map(([id, json]): unknown => [JSON.parse(id), json]))
    await mkdir(this.folder, { recursive: true })
    await writeFile(`${file}.tmp`, rows, { mode: 0o600 })
    await rename(`${file}.tmp`, file)
  }
}
