// Reassembles tables that were printed in parts: side by side, as a square, or under subheadings.
import type { Row } from '../grid'
import { columnsOf, guessRoles } from './columns'
import { boundsOf } from './dice'
import type { Grid } from './grid'
import { follows, type Key } from './keys'
import { rollsOf } from './rolls'
import { bestOf, type Title } from './titles'

const FACES = '1,2,3,4,5,6'

/** A d66 set out as six rows of six, with the second die along the top. */
function flattenSquare({ title, header, rows }: Grid): Grid | undefined {
  const [top, ...sides] = header && rows.length === 6 ? [header, ...rows] : rows
  if (top?.cells.slice(1, 7).join() !== FACES || sides.map(({ cells }) => cells[0]).join() !== FACES) return undefined
  const flat = sides.flatMap(({ line, cells }) => cells.slice(1, 7).map((text) => ({ line, cells: [text] })))
  return { title: { ...title, dice: 'd66' }, rows: flat, roles: ['result'] }
}

/**
 * Splits side-by-side parts. One starts where the roll heading repeats, or where the rolls continue from the last
 * part's end.
 */
function sideBySide(grid: Grid): Grid[] {
  if (grid.rows.every(({ cells }) => cells.length < 4)) return [grid]
  const columns = columnsOf(grid)
  const starts = [guessRoles(grid).indexOf('roll')]
  columns.forEach(({ heading, keys }, at) => {
    const last = starts.at(-1) ?? 0
    const left = columns[last]
    if (!left || at < last + 2 || !columns[at + 1] || heading !== left.heading) return
    if (heading || follows(keys[0], left.keys.findLast(Boolean))) starts.push(at)
  })
  if (starts.length === 1) return [grid]
  const parts = starts.map((start, index) => {
    const cut = ({ line, cells }: Row): Row => ({ line, cells: cells.slice(start, starts[index + 1]) })
    return {
      ...grid,
      header: grid.header && cut(grid.header),
      rows: grid.rows.map(cut).filter(({ cells }) => cells.some(Boolean)),
    }
  })
  const areSeveral = columns[starts[0] ?? 0]?.cells[0] === columns[starts[1] ?? 0]?.cells[0]
  return areSeveral ? parts : [{ ...grid, header: parts[0]?.header, rows: parts.flatMap(({ rows }) => rows) }]
}

export function unfoldGrid(grid: Grid): Grid[] {
  if (grid.roles) return [grid]
  // A header is printed again at the top of each page.
  const header = grid.header?.cells.join()
  const plain = { ...grid, rows: grid.rows.filter(({ cells }) => cells.join() !== header) }
  const square = flattenSquare(plain)
  return square ? [square] : sideBySide(plain)
}

/** A grid, and the headings that it stands under, outermost first. */
export interface Placed {
  grid: Grid
  headings: Title[]
}

interface RollRange {
  dice: string | undefined
  roles: string
  first: Key | undefined
  last: Key | undefined
}

function rollRangeOf(grid: Grid): RollRange {
  const roles = guessRoles(grid)
  const { dice, rolled } = rollsOf({ ...grid, rows: [...grid.rows.slice(0, 1), ...grid.rows.slice(-1)] }, roles)
  const keys = roles.includes('roll') ? rolled.flatMap(({ keys }) => keys) : []
  return { dice, roles: roles.join(), first: keys[0], last: keys.at(-1) }
}

function continues(before: RollRange, { dice, roles, first, last }: RollRange): boolean {
  if (!first || !before.last || roles !== before.roles || (dice && before.dice && dice !== before.dice)) return false
  // Rolls from 11 to 66 are a new d66 table, even if the table before ended at 10.
  if (!before.dice) return follows(first, before.last) && !(first.from === 11 && last?.to === 66)
  const isUnfinished = before.last.to < boundsOf(before.dice).highest
  return isUnfinished && (dice ? first.from > before.last.to : follows(first, before.last))
}

/**
 * Joins each grid to the one before if its rolls continue from there. The result is named by the heading above both.
 */
export function joinContinued(placed: Placed[]): Grid[] {
  const whole: (Placed & { span: RollRange })[] = []
  for (const { grid, headings } of placed) {
    const [before, span] = [whole.at(-1), rollRangeOf(grid)]
    if (!before || !continues(before.span, span)) {
      whole.push({ grid, headings, span })
      continue
    }
    for (const row of grid.rows) before.grid.rows.push(row)
    before.span.last = span.last
    const shared = before.headings.filter((heading) => headings.includes(heading))
    if (shared.length < before.headings.length) before.grid.title = bestOf(...shared.slice(-1), before.grid.title)
  }
  return whole.map(({ grid }) => grid)
}
