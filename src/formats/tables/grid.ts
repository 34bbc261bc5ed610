import { isKeyLike } from './keys'
import type { Title } from './titles'

export interface Line {
  number: number
  text: string
}

/** Cells in plain words, and the line of the source that they start on. */
export interface Row {
  line: number
  cells: string[]
}

/** `high` ends the range that the roll starts, and `units` is a d66's second die. A `detail` joins a result. */
export type ColumnRole = 'roll' | 'high' | 'units' | 'weight' | 'result' | 'detail' | 'unused'

/** What every format is read into, before anything is made of its columns. */
export interface Grid {
  title: Title
  header?: Row | undefined
  rows: Row[]
  /** Where the format itself says what its columns are. */
  roles?: ColumnRole[]
  problems?: string[]
  /** Cresset wrote it, so nothing is guessed at or put in order. */
  exact?: boolean
}

/** A grid that markup sets apart from the text around it, from its first line to its last. */
export interface Marked {
  first: number
  last: number
  grid: Grid
}

/** Wiki and Markdown tables have their header, or none, in the first row that is not empty. */
export function headedGrid(title: Title, all: Row[]): Grid {
  const rows = all.filter(({ cells }) => cells.some(Boolean))
  return isKeyLike(rows[0]?.cells[0]) ? { title, rows } : { title, header: rows[0], rows: rows.slice(1) }
}
