import { same } from '../../../core/settings/merge-patch'
import { LIMITS } from '../../../core/words'
import type { Choice, ColumnRole, FoundTable, Reading } from '../../../formats/tables'
import type { Answer, Given, ListedTable } from '../../../host/contract'
import { request } from '../host.svelte'
import { titleOf } from '../input/files'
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

export const ROLES: Record<ColumnRole, string> = {
  roll: 'Roll',
  high: 'End of the range',
  units: 'Second die of d66',
  weight: 'Weight',
  result: 'Result',
  detail: 'Add to the result',
  effect: 'Its effect',
  tags: 'Its tags',
  unused: 'Leave out',
}

/** The rolls come from one place. */
export const RIVALS: Partial<Record<ColumnRole, ColumnRole[]>> = {
  roll: ['roll', 'weight'],
  high: ['high', 'units', 'weight'],
  units: ['high', 'units', 'weight'],
  weight: ['roll', 'high', 'units', 'weight'],
}

/** A source, and the GM's choices about it. Those are held by id, so that mending a line of the source undoes none. */
export class Importing {
  readings = $state.raw<Reading[]>([])
  error = $state('')
  // Two forms, so that typing a name does not save the whole source again.
  readonly #source = new Form(
    () => ({ held: null as Given | null }),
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

  get source(): Given | null {
    return this.#source.fields.held
  }

  set source(held: Given | null) {
    this.#source.fields.held = held
  }

  take([source]: Given[]): void {
    if (same(this.source, source)) return
    this.#form.reset()
    ;[this.source, this.readings, this.error] = [source ?? null, [], '']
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

export function readingsOf(source: Given, choices: Record<string, Choice>): Promise<Answer<Reading[]>> {
  return request('readTables', source, titleOf(source), choices)
}
