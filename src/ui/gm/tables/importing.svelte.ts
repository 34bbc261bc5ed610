import { LIMITS } from '../../../core/words'
import type { Choice, FoundTable, Reading } from '../../../formats/tables'
import type { Answer, ListedTable } from '../../../host/contract'
import { request, host } from '../host.svelte'
import { base64Of, MAX_BYTES, type Source } from '../input/files'
import { likelyReplaced, plainName } from './names'

/** As many as one command takes. */
export const MOST_TABLES = 200

/** What is to become of a table that was read. `replace` is followed by another table's id. */
type Fate = 'extra' | 'skip' | `replace ${string}`

export interface Candidate {
  id: string
  reading: Reading
  found: FoundTable
  name: string
  fate: Fate
}

export const isKeepable = ({ rows }: FoundTable): boolean => rows.length > 0 && rows.length <= LIMITS.tableRows

/** A source, and what the GM has said of it. It is held by id, so mending a line of the source undoes none of it. */
export class Importing {
  source = $state.raw<Source>('')
  readings = $state.raw<Reading[]>([])
  choices = $state.raw<Record<string, Choice>>({})
  names = $state<Record<string, string>>({})
  fates = $state<Record<string, Fate>>({})

  take(source: Source): void {
    if (source !== this.source) Object.assign(this, { source, readings: [], choices: {}, names: {}, fates: {} })
  }

  choose({ id }: Reading, choice: Choice): void {
    this.choices = { ...this.choices, [id]: choice }
  }

  candidates(tables: ListedTable[]): Candidate[] {
    const all = this.readings.flatMap((reading) =>
      reading.results.map(({ column, table }) => ({ id: `${reading.id} ${column}`, reading, found: table })),
    )
    // A table is replaced once at most, and the GM's word comes before a suggestion.
    const claimed = all.slice(0, MOST_TABLES).map(({ id }) => this.fates[id])
    const suggested = ({ name }: FoundTable): Fate => {
      const replaced = likelyReplaced(name, tables)
      if (!replaced || claimed.includes(`replace ${replaced.id}`)) return 'extra'
      claimed.push(`replace ${replaced.id}`)
      return `replace ${replaced.id}`
    }
    const stands = (fate: Fate | undefined): Fate | undefined =>
      fate?.startsWith('replace') && !tables.some(({ id }) => fate === `replace ${id}`) ? 'extra' : fate
    return all.map(({ id, reading, found }, at) => ({
      id,
      reading,
      found,
      name: this.names[id] ?? plainName(found.name).slice(0, LIMITS.name),
      fate: at < MOST_TABLES && isKeepable(found) ? (stands(this.fates[id]) ?? suggested(found)) : 'skip',
    }))
  }
}

/** By campaign file. */
const underWay: Record<string, Importing> = {}

/** It outlives its dialog. */
export function importUnderWay(): Importing {
  return (underWay[host.app.file ?? ''] ??= new Importing())
}

// Each file is read once, since it cannot be read again if it has changed on disk.
const contents = new WeakMap<File, string>()

const refused = (message: string): Answer<never> => ({ ok: false, error: { code: 'unreadable-source', message } })

/** A file goes as bytes, so that the host can tell how it was saved. */
export async function readingsOf(source: Source, choices: Record<string, Choice>): Promise<Answer<Reading[]>> {
  const pasted = typeof source === 'string'
  if ((pasted ? source.length : source.size) > MAX_BYTES)
    return refused(`${pasted ? 'That text' : source.name} is over 5 MB. Copy the tables into a smaller file.`)
  if (pasted) return request('readTables', { text: source }, '', choices)
  const base64 = contents.get(source) ?? (await base64Of(source))
  if (base64 === null) return refused(`${source.name} cannot be read. Choose a file, not a folder.`)
  contents.set(source, base64)
  return request('readTables', { base64 }, source.name.replace(/(?<=.)\.\w+$/, ''), choices)
}
