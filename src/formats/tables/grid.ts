import { diceIn } from './dice'
import { entryOf, joinParts, numbered, type Draft, type Entry } from './draft'
import { follows, isDate, readKey } from './keys'
import { bestOf, titleOf, UNTITLED, type Title } from './titles'

/** Cells in plain words, from a wiki, Markdown or a spreadsheet. */
export interface GridRow {
  line: number
  cells: string[]
}

const MAX_HEADERS = 40

const ROLL_HEADER = /^(?:#|no\.?|number|key|range|(?:dice?|die)(?: roll| result)?|rolls?(?: range)?|roll .{1,12})$/i
const LOW_HEADER = /^(?:range[ _])?(?:low|lo|min|minimum|from|start)$/i
const HIGH_HEADER = /^(?:range[ _])?(?:high|hi|max|maximum|to|end)$/i
const BOOKKEEPING_HEADER = /^(?:weight|id|index)$/i

export function isKeyLike(cell: string | undefined): boolean {
  return cell !== undefined && (readKey(cell) !== undefined || isDate(cell))
}

/** The column that a header row says holds the rolls, or -1. */
export function rollColumn(header: string[]): number {
  const namesDice = (cell: string): boolean => /^(?:(?:dice|roll):? )?\(?$/i.test(diceIn(cell)?.before ?? '-')
  const tests = [
    (cell: string): boolean => LOW_HEADER.test(cell),
    (cell: string, column: number): boolean => namesDice(cell) && (column === 0 || !titleOf(cell).name),
    (cell: string): boolean => ROLL_HEADER.test(cell),
  ]
  return tests.map((test) => header.findIndex(test)).find((column) => column >= 0) ?? -1
}

function mostlyKeys(rows: GridRow[], column: number): boolean {
  const filled = rows.filter(({ cells }) => cells[column])
  return filled.length > 0 && filled.filter(({ cells }) => isKeyLike(cells[column])).length * 2 >= filled.length
}

/** In `low,high,text`, the column of highs, or -1. With no header, the numbers have to show it. */
function highColumn(header: string[], rows: GridRow[], low: number): number {
  if (header.some(Boolean)) {
    const named = header.findIndex((cell) => HIGH_HEADER.test(cell))
    if (named >= 0 || header[low + 1]) return named
  }
  const ranges = rows.map(({ cells }) => (cells[low + 2] ? readKey(`${cells[low]}-${cells[low + 1]}`) : undefined))
  const chained = ranges.filter(
    (key, index) => key && key.from <= key.to && (index === 0 || follows(key, ranges[index - 1])),
  )
  return chained.length * 2 > rows.length ? low + 1 : -1
}

/** A d66 set out as six rows of six, with the second die along the top. */
function squareEntries(header: string[], rows: GridRow[]): Entry[] | undefined {
  if (header.slice(1, 7).join() !== '1,2,3,4,5,6' || rows.map(({ cells }) => cells[0]).join() !== '1,2,3,4,5,6') return
  return rows.flatMap(({ line, cells }) =>
    cells.slice(1, 7).map((text, index) => entryOf(line, `${cells[0]}${index + 1}`, text)),
  )
}

function keyedEntries(header: string[], rows: GridRow[], key: number): Entry[] {
  const high = highColumn(header, rows, key)
  const ignored = header.map((cell, column) => column === high || BOOKKEEPING_HEADER.test(cell))
  // Long tables are printed in halves, side by side, under a repeated header.
  const starts = header.flatMap((cell, column) => (column > key && cell && cell === header[key] ? [column] : []))
  const halves = [key, ...starts].map((roll, index) => ({ roll, from: index ? roll : 0, to: starts[index] }))
  const entries: Entry[] = []
  for (const { line, cells } of rows) {
    for (const { roll, from, to } of halves) {
      if (from >= cells.length) break
      const isText = (column: number): boolean => column !== roll && column !== high && !ignored[column]
      const text = joinParts(cells.slice(from, to).filter((_cell, index) => isText(from + index)))
      const written = [cells[roll], cells[high]].filter(Boolean).join('-')
      if (written || text) entries.push(entryOf(line, written, text))
    }
  }
  return entries
}

/**
 * The random table in a grid, if it is one. Its header is empty if it has none.
 * `key` is the column of rolls, where neither the header nor the first column would show it.
 */
export function readGrid(top: string[], body: GridRow[], title: Title, key?: number): Draft | undefined {
  const header = top.slice(0, MAX_HEADERS)
  const repeated = top.join()
  const rows = body.filter(({ cells }) => cells.some(Boolean) && cells.join() !== repeated)
  const first = rows[0]?.cells.findIndex((cell, column) => cell || header[column])
  if (first === undefined) return undefined
  const square = squareEntries(header, rows)
  if (square) return { name: title.name, dice: 'd66', entries: square }

  const named = rollColumn(header)
  const column = key ?? (named >= 0 && mostlyKeys(rows, named) ? named : first)
  const heading = titleOf(header[column] ?? '')
  const textHeader = header.find(
    (cell, at) => cell && at !== column && !HIGH_HEADER.test(cell) && !BOOKKEEPING_HEADER.test(cell),
  )
  const label = bestOf(heading.dice ? heading : UNTITLED, titleOf(textHeader ?? '')).name
  const name = title.name ?? label
  const dice = heading.dice ?? title.dice
  if (
    dice &&
    rows.every(({ cells }) => cells.filter(Boolean).length === 1) &&
    !rows.some(({ cells }) => /^\d\S*$/.test(cells[column] ?? ''))
  ) {
    const lines = rows.map(({ line, cells }) => ({ number: line, text: joinParts(cells) }))
    return { name, label, dice, entries: numbered(lines, dice) }
  }
  if (!mostlyKeys(rows, column) && !(heading.dice && column === named)) return undefined
  return { name, label, dice, entries: keyedEntries(header, rows, column) }
}

/** Wiki and Markdown tables may have their header, or none, in the first row. */
export function readHeadedGrid(rows: GridRow[], title: Title): Draft | undefined {
  const header = rows[0]?.cells ?? []
  return isKeyLike(header[0]) ? readGrid([], rows, title) : readGrid(header, rows.slice(1), title)
}
