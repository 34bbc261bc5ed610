import type { RandomTable } from '../../core/tables/random-table'
import { present } from '../../core/words'
import { fewProblems, type Choice as GridChoice, type Columns } from '../grid'
import { joinParts } from '../plain-words'
import { columnsOf, guessRoles, MAX_COLUMNS } from './columns'
import { boundsOf, diceFor } from './dice'
import type { ColumnRole, Grid } from './grid'
import type { Key } from './keys'
import { coverageProblems } from './problems'
import { rollsOf } from './rolls'
import { titleOf } from './titles'

export interface FoundTable extends RandomTable {
  /** Sentences that name a line and a cause. */
  problems: string[]
}

export type Choice = GridChoice<ColumnRole>

/** The result of reading one grid. */
export interface Reading extends Columns<ColumnRole> {
  /** Stable while the GM edits rows in the source. */
  id: string
  /** Whether it would be taken for a table without the GM's choices. */
  isGuessed: boolean
  /** A table for each column of results. */
  results: { column: number; table: FoundTable }[]
}

/**
 * Bounds an open-ended key by the dice. In tables that run 0-9 or 00-99, 0 is the highest roll, as on ten-sided dice.
 */
function boundedKeys({ from, to }: Key, dice: string, zeroIsHighest: boolean): Key[] {
  if (from > 0 && to < Infinity) return [{ from, to }]
  const { lowest, highest } = boundsOf(dice)
  if (from === -Infinity) return [{ from: Math.min(lowest, to), to }]
  if (to === Infinity) return [{ from, to: Math.max(highest, from) }]
  return from === 0 && zeroIsHighest
    ? [...(to > 0 ? [{ from: 1, to }] : []), { from: highest, to: highest }]
    : [{ from, to }]
}

function resultsOf(grid: Grid, roles: ColumnRole[], nameOf: (column: number) => string): Reading['results'] {
  const columnsAs = (role: ColumnRole): number[] => roles.flatMap((one, column) => (one === role ? column : []))
  const results = columnsAs('result')
  if (results.length === 0) return []
  const { dice: named, rolled } = rollsOf(grid, roles)
  const keys = rolled.flatMap(({ keys }) => keys)
  const dice = named && (grid.exact || !roles.includes('roll')) ? named : diceFor(keys, named)
  const zeroIsHighest = !grid.exact && /^d10+$/.test(dice) && keys.every(({ to }) => to < boundsOf(dice).highest)
  const placed = rolled.flatMap(({ row, keys }) =>
    keys
      .flatMap((key) => boundedKeys(key, dice, zeroIsHighest))
      .map(({ from, to }) => ({ from, to, place: row.line, cells: row.cells })),
  )
  if (!grid.exact) placed.sort((a, b) => a.from - b.from)
  const unread = rolled.flatMap(({ row, why }) => (why ? `Line ${row.line}: ${why}` : []))
  const wide = grid.rows.find(({ cells }) => cells.slice(MAX_COLUMNS).some(Boolean))
  if (wide) unread.unshift(`Line ${wide.line}: columns after the ${MAX_COLUMNS}th are not read. Import them apart.`)
  const problems = fewProblems([...(grid.problems ?? []), ...unread, ...coverageProblems(dice, placed, 'Line')])
  const sound = placed.filter(({ from, to }) => grid.exact || from <= to)
  return results.map((column) => {
    // What joins a result joins the nearest on its left, or else the first.
    const [details = [], tags = [], effects = []] = (['detail', 'tags', 'effect'] as const).map((role) =>
      columnsAs(role).filter((at) => (results.findLast((one) => one < at) ?? results[0]) === column),
    )
    const rows = sound.map(({ from, to, cells }) => {
      const filled = (columns: number[]): string[] => columns.flatMap((at) => cells[at] || [])
      const [tagged, effect] = [filled(tags).join(', '), filled(effects).join('; ')]
      const words = joinParts(filled([column, ...details]))
      return { from, to, text: present(words, tagged && `(${tagged})`, effect && `(effect: ${effect})`).join(' ') }
    })
    return { column, table: { name: nameOf(column), dice, rows, problems } }
  })
}

function withHeader(grid: Grid, headed: boolean | undefined): Grid {
  if (headed === undefined || grid.roles) return grid
  const all = grid.header ? [grid.header, ...grid.rows] : grid.rows
  return { ...grid, header: headed ? all[0] : undefined, rows: all.slice(Number(headed)) }
}

/**
 * Reads grids into tables. Each is named by its title or else its file; a column's heading is a fallback, and tells
 * tables apart.
 */
export function readGrids(grids: Grid[], fileName: string, choices: Record<string, Choice>): Reading[] {
  const byTitle = Map.groupBy(grids, ({ title }) => title.name)
  const seen = new Map<string, number>()
  return grids.map((found) => {
    const shape = JSON.stringify([found.title.name, found.header?.cells])
    seen.set(shape, (seen.get(shape) ?? 0) + 1)
    const id = `${shape}${seen.get(shape)}`
    const grid = withHeader(found, choices[id]?.headed)
    const columns = grid.roles && !grid.header ? [] : columnsOf(grid)
    const guess = guessRoles(found)
    const roles = (grid === found ? guess : guessRoles(grid)).map((role, at) => choices[id]?.roles?.[at] ?? role)
    const labelOf = (column: number): string | undefined => titleOf(grid.header?.cells[column] ?? '').name || undefined
    const rollTitle = titleOf(grid.header?.cells[roles.indexOf('roll')] ?? '')
    const title = grid.title.name ?? ((rollTitle.dice && !roles.includes('units') && rollTitle.name) || undefined)
    const isAlone = byTitle.get(grid.title.name)?.length === 1
    const hasSeveral = roles.indexOf('result') !== roles.lastIndexOf('result')
    const nameOf = (column: number): string => {
      if (hasSeveral) return [title, grid.header?.cells[column] || `Column ${column + 1}`].filter(Boolean).join(': ')
      const own = title ?? (fileName || undefined)
      return (isAlone || title !== grid.title.name ? (own ?? labelOf(column)) : (labelOf(column) ?? own)) ?? 'Table'
    }
    return {
      id,
      title: title ?? '',
      isGuessed: guess.includes('result'),
      headed: grid.roles ? null : grid.header !== undefined,
      columns: columns.map(({ heading, cells }, at) => ({
        heading,
        samples: cells.slice(0, 2),
        role: roles[at] ?? 'unused',
      })),
      results: resultsOf(grid, roles, nameOf),
    }
  })
}
