import type { Row } from '../grid'
import { isKeyLike } from './keys'
import type { Title } from './titles'

/**
 * `high` ends the range that the roll starts, and `units` is a d66's second die. A `detail`, an `effect` and `tags` join
 * a result.
 */
export type ColumnRole = 'roll' | 'high' | 'units' | 'weight' | 'result' | 'detail' | 'effect' | 'tags' | 'unused'

/** The common form that every format is parsed into, before its columns are given roles. */
export interface Grid {
  title: Title
  header?: Row | undefined
  rows: Row[]
  /** Where the format itself says what its columns are. */
  roles?: ColumnRole[]
  problems?: string[]
  /** True if Cresset wrote it, so nothing is guessed or sorted. */
  exact?: boolean
}

/** A Markdown or wiki table, with the numbers of its first and last lines. */
export interface Marked {
  first: number
  last: number
  grid: Grid
}

/** A grid whose first non-empty row is its header, unless that row starts with a roll. */
export function headedGrid(title: Title, all: Row[]): Grid {
  const rows = all.filter(({ cells }) => cells.some(Boolean))
  return isKeyLike(rows[0]?.cells[0]) ? { title, rows } : { title, header: rows[0], rows: rows.slice(1) }
}
