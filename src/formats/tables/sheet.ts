import { SEPARATORS, sheetRows, type Line, type SheetRow } from '../grid'
import { tidy } from '../plain-words'
import { namesRoll, namesWeight } from './columns'
import type { Grid } from './grid'
import { isKeyLike } from './keys'
import { isListRow } from './list'
import { runsOf, type LooseRow, type Run } from './runs'
import { titleIn } from './titles'

type RolledRow = SheetRow & LooseRow

const SAMPLE_LINES = 500
const SAMPLE_COLUMNS = 40

const isNumber = (cell: string): boolean => isKeyLike(cell) || /^\d*[.,]?\d+ ?%?$/.test(cell)
const isWide = ({ cells }: LooseRow): boolean => cells.filter(Boolean).length > 1
const isHeader = (row: LooseRow): boolean =>
  !row.roll && isWide(row) && row.cells.some((cell) => namesRoll(cell) || namesWeight(cell))

/** The separator that isolates a number on the most lines. Undefined if more lines read as a list. */
export function separatorOf(lines: Line[]): string | undefined {
  const sample = lines.filter(({ text }) => /\d/.test(text) && !/^\d+,000\b/.test(text)).slice(0, SAMPLE_LINES)
  const setsApart = (cells: string[]): boolean =>
    cells.length > 1 && cells.some((cell) => isNumber(cell.replace(/["*]/g, '').trim()))
  const scores = SEPARATORS.map(
    (mark) => sample.filter(({ text }) => setsApart(text.split(mark, SAMPLE_COLUMNS))).length,
  )
  const best = Math.max(...scores, sample.filter(({ text }) => isListRow(text)).length, 1)
  return SEPARATORS[scores.indexOf(best)]
}

function gridOf({ lead, body }: Run<RolledRow>, separator: string): Grid[] {
  const named = lead.findLastIndex(isHeader)
  const last = lead.at(-1)
  const headerAt = named >= 0 ? named : lead.length - Number(last !== undefined && (isWide(last) || !last.cells[0]))
  const header = lead[headerAt]
  // Prose has commas and numbers too.
  if (named < 0 && body.filter(({ roll }) => roll).length < 2) return []
  const narrowest = body.filter(isWide).reduce((least, { cells }) => Math.min(least, cells.length), Infinity)
  const end = Math.max(header?.cells.length ?? narrowest, 2) - 1
  const rows: RolledRow[] = []
  for (const row of [...lead.slice(headerAt + 1), ...body]) {
    const above = rows.at(-1)?.cells
    // Text pasted from a page wraps, with a tab after each roll.
    if (separator === '\t' && above && row.cells.length === 1 && !row.roll && !row.afterBlank) {
      above.push(`${above.pop()} ${row.cells[0]}`)
    } else if (separator !== '\t' && row.cells.length > end + 1) {
      // Someone who types "3,Smoke, then ash" means one text.
      const rest = row.typed.slice(end, row.cells.findLastIndex(Boolean) + 1).join(separator)
      rows.push({ ...row, cells: [...row.cells.slice(0, end), tidy(rest)] })
    } else rows.push(row)
  }
  return [{ title: titleIn(lead.slice(0, headerAt)), header, rows }]
}

/** CSV, or cells pasted from a spreadsheet. */
export function readSheet(lines: Line[]): Grid[] {
  const separator = separatorOf(lines)
  if (!separator) return []
  const rows = sheetRows(lines, separator).map((row) => ({ ...row, roll: row.cells.find(isNumber) ?? '' }))
  // "Exported,2026-01-02" above the header is no row.
  const top = rows.slice(0, 10).findIndex(isHeader)
  for (const row of rows.slice(0, Math.max(top, 0))) if (row.roll !== row.cells.find(Boolean)) row.roll = ''
  // Weights are in no order, so a repeated one must not start a new table.
  const header = rows[top]?.cells ?? []
  if (header.some(namesWeight) && !header.some(namesRoll)) for (const row of rows) row.roll &&= 'weight'
  return runsOf(rows).flatMap((run) => gridOf(run, separator))
}
