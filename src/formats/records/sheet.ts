// Records from the rows of a sheet, or of Markdown or wiki tables.
import { present } from '../../core/words'
import { SEPARATORS, sheetRows, type Line, type Row } from '../grid'
import { tidy } from '../plain-words'
import { markdownTables } from '../tables/markdown'
import { wikiTables } from '../tables/wiki'
import { withinLimit, type SourceRecord, type Vocabulary } from './record'

export interface Sheet {
  /** From the row that would be its header. */
  rows: Row[]
  /** Whether that row has known labels. */
  isLabeled: boolean
}

const SAMPLE_LINES = 60

const filled = ({ cells }: Row): number => cells.filter(Boolean).length

/** A row of ability names, in the middle of a stat block, is no header. */
function isHeader({ cells }: Row, vocabulary: Vocabulary): boolean {
  const known = cells.filter((cell) => vocabulary.find(cell))
  return known.length > 1 && known.some((cell) => vocabulary.isMark(cell) || vocabulary.find(cell)?.role === 'name')
}

/** A cell keeps its paragraphs. */
function rowsOf(lines: Line[], separator: string): Row[] {
  return sheetRows(lines, separator).map(({ line, cells, typed }) => ({
    line,
    cells: cells.map((cell, at) =>
      typed[at]?.includes('\n') ? present(...typed[at].split('\n').map(tidy)).join('\n') : cell,
    ),
  }))
}

/** The sheets that have a header of known labels, or else the lines as a sheet if most have as many cells. */
export function sheetsIn(lines: Line[], vocabulary: Vocabulary): Sheet[] {
  const marked = [...markdownTables(lines), ...wikiTables(lines)].flatMap(({ grid: { header, rows } }) =>
    header &&
    isHeader(header, vocabulary) &&
    header.cells.some((cell) => vocabulary.find(cell)?.role === 'name' || !vocabulary.find(cell))
      ? { rows: [header, ...rows], isLabeled: true }
      : [],
  )
  if (marked.length > 0) return marked
  const sample = lines.slice(0, SAMPLE_LINES)
  const readings = SEPARATORS.map((separator) => {
    const rows = sheetRows(sample, separator)
    const header = rows.find((row) => isHeader(row, vocabulary))
    const widest = Math.max(...rows.map(({ cells }) => cells.length))
    const even = rows.filter((row) => row.cells.length === widest && filled(row) > 1)
    return { separator, header, first: even.length * 2 > rows.length ? even[0] : undefined }
  })
  const best = readings.find(({ header }) => header) ?? readings.find(({ first }) => first)
  const top = best?.header ?? best?.first
  if (!best || !top) return []
  return [{ rows: rowsOf(lines.slice(top.line - 1), best.separator), isLabeled: top === best.header }]
}

/** A subheading or a footnote, which has one cell, and a row of totals are named in `problems`. */
export function sheetRecords({ rows }: Sheet, headed: boolean, problems: string[]): SourceRecord[] {
  const header = headed ? (rows[0]?.cells ?? []) : []
  const heading = header.join()
  // Two columns with one heading, as for two attacks, stay two fields.
  const labelAt = (at: number): string => header[at]?.replaceAll('\n', ' ') || `Column ${at + 1}`
  return withinLimit(rows.slice(Number(headed))).flatMap((row) => {
    const { line, cells } = row
    if (cells.join() === heading) return []
    const [first = ''] = present(...cells)
    if (filled(row) > 1 && !/^(?:totals?|sum):?$/i.test(first))
      return { line, fields: cells.map((text, at) => ({ label: labelAt(at), text })) }
    problems.push(
      `Line ${line}: “${first.slice(0, 40).toWellFormed()}” is taken for a heading or a total, and left out.`,
    )
    return []
  })
}
