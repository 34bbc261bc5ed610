import { same } from '../../../core/settings/merge-patch'
import { LIMITS } from '../../../core/words'
import type { Choice, FoundTable, Reading } from '../../../formats/tables'
import type { Answer, ListedTable } from '../../../host/contract'
import { request } from '../host.svelte'
import { base64Of, MAX_BYTES, type Source } from '../input/files'
import { Form } from '../input/form.svelte'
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

/** A file is read once, since it cannot be read again if it changes on disk. It stays as bytes for the host to decode. */
type Held = { text: string } | { name: string; base64: string }

/** A source, and the GM's choices about it. Those are held by id, so that mending a line of the source undoes none. */
export class Importing {
  readings = $state.raw<Reading[]>([])
  error = $state('')
  // Two forms, so that typing a name does not save the whole source again.
  readonly #source = new Form(
    () => ({ held: null as Held | null }),
    () => ['import source'],
  )
  readonly #form = new Form(
    () => ({
      choices: {} as Record<string, Choice>,
      names: {} as Record<string, string>,
      fates: {} as Record<string, Fate>,
    }),
    () => ['import choices'],
  )
  readonly fields = this.#form.fields

  get source(): Held | null {
    return this.#source.fields.held
  }

  set source(held: Held | null) {
    this.#source.fields.held = held
  }

  async take(source: Source): Promise<void> {
    const pasted = typeof source === 'string'
    if (pasted && source && same(this.source, { text: source })) return
    this.#form.reset()
    ;[this.source, this.readings, this.error] = [null, [], '']
    if ((pasted ? source.length : source.size) > MAX_BYTES)
      this.error = `${pasted ? 'That text' : source.name} is over 5 MB. Copy the tables into a smaller file.`
    else if (pasted) this.source = source ? { text: source } : null
    else {
      const base64 = await base64Of(source)
      if (base64 === null) this.error = `${source.name} cannot be read. Choose a file, not a folder.`
      else this.source = { name: source.name, base64 }
    }
  }

  candidates(tables: ListedTable[]): Candidate[] {
    const all = this.readings.flatMap((reading) =>
      reading.results.map(({ column, table }) => ({ id: `${reading.id} ${column}`, reading, found: table })),
    )
    // A table is replaced once at most, and the GM's choice comes before a suggestion.
    const claimed = all.slice(0, MOST_TABLES).map(({ id }) => this.fields.fates[id])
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
      name: this.fields.names[id] ?? plainName(found.name).slice(0, LIMITS.name),
      fate: at < MOST_TABLES && isKeepable(found) ? (stands(this.fields.fates[id]) ?? suggested(found)) : 'skip',
    }))
  }
}

export function readingsOf(source: Held, choices: Record<string, Choice>): Promise<Answer<Reading[]>> {
  if ('text' in source) return request('readTables', source, '', choices)
  return request('readTables', { base64: source.base64 }, source.name.replace(/(?<=.)\.\w+$/, ''), choices)
}
