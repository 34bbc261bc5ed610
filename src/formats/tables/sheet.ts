import Papa from 'papaparse'
import type { Draft, Line } from './draft'
import { isKeyLike, readGrid, rollColumn, type GridRow } from './grid'
import { follows, readKey } from './keys'
import { isListRow } from './list-lines'
import { fromMarkdown } from './plain-words'
import { bestOf, leadOf, UNTITLED, type Title } from './titles'

interface SheetRow extends GridRow {
  /** The cells as typed, spaces and all. */
  typed: string[]
  afterBlank: boolean
}

const SEPARATORS = ['\t', ';', '|', ',']
const SAMPLE_LINES = 500
const SAMPLE_COLUMNS = 12

/** The separator that sets a roll apart on the most lines, unless more of them read as a list. */
export function separatorOf(lines: Line[]): string | undefined {
  const sample = lines.filter(({ text }) => /\d/.test(text) && !/^\d+,000\b/.test(text)).slice(0, SAMPLE_LINES)
  const scores = SEPARATORS.map(
    (separator) =>
      sample.filter(
        ({ text }) =>
          text.includes(separator) &&
          text.split(separator, SAMPLE_COLUMNS).some((cell) => isKeyLike(cell.replace(/["*]/g, '').trim())),
      ).length,
  )
  const best = Math.max(...scores)
  return best > 0 && best >= sample.filter(({ text }) => isListRow(text)).length
    ? SEPARATORS[scores.indexOf(best)]
    : undefined
}

function split(lines: Line[], delimiter: string): string[][] {
  const padding = new RegExp(`(?<=^|[${delimiter}]) +(?=")`, 'g')
  const parse = (text: string): Papa.ParseResult<string[]> => Papa.parse<string[]>(text, { delimiter, newline: '\n' })
  const texts = lines.map(({ text }) => text.replace(padding, ''))
  const whole = parse(texts.join('\n'))
  if (whole.errors.length === 0) return whole.data
  // A quotation mark that opens speech, not a cell, would swallow the rows after it.
  return lines.map(({ text }, index) => {
    const row = text.includes('"') ? parse(texts[index] ?? '') : undefined
    return (row?.errors.length === 0 ? row.data[0] : undefined) ?? text.split(delimiter)
  })
}

function rowsOf(lines: Line[], separator: string): SheetRow[] {
  const rows: SheetRow[] = []
  let line = lines[0]?.number ?? 1
  let afterBlank = false
  for (const typed of split(lines, separator)) {
    const cells = typed.map(fromMarkdown)
    const isBlank = !cells.some(Boolean) || /^sep=$/i.test(cells[0] ?? '')
    if (!isBlank) rows.push({ line, cells, typed, afterBlank })
    afterBlank = isBlank
    line += typed.join('').split('\n').length
  }
  return rows
}

/** The column that a header names, or else the first that holds rolls nearly throughout. */
function keyColumn(rows: SheetRow[]): number {
  const sample = rows.slice(0, SAMPLE_LINES)
  const counts = Array.from(
    { length: SAMPLE_COLUMNS },
    (_, at) => sample.filter(({ cells }) => isKeyLike(cells[at])).length,
  )
  const enough = Math.max(...counts) / 2
  const named = sample.filter(isWide).map(({ cells }) => (cells.some(isKeyLike) ? -1 : rollColumn(cells)))
  return named.find((column) => (counts[column] ?? 0) > enough) ?? counts.findIndex((count) => count > enough)
}

function isWide({ cells }: GridRow): boolean {
  return cells.filter(Boolean).length > 1
}

/** Someone who types "3,Smoke, then ash" means one text, so cells past the table's width are joined again. */
function mended(rows: SheetRow[], header: string[], separator: string, key: number): GridRow[] {
  const narrowest = rows.filter(isWide).reduce((width, { cells }) => Math.min(width, cells.length), Infinity)
  const last = Math.max(header.length || narrowest, key + 2) - 1
  return rows.map(({ line, cells, typed }) => {
    if (separator === '\t' || cells.length <= last + 1) return { line, cells }
    const rest = typed.slice(last, cells.findLastIndex(Boolean) + 1).join(separator)
    return { line, cells: [...cells.slice(0, last), fromMarkdown(rest)] }
  })
}

interface Block {
  /** The title and header rows. */
  lead: SheetRow[]
  body: SheetRow[]
}

/** Parts a sheet into tables: one starts where the rolls start over after a break. */
function blocksOf(rows: SheetRow[], key: number, separator: string): Block[] {
  const blocks: Block[] = []
  let between: SheetRow[] = []
  const absorb = (body: SheetRow[], strays: SheetRow[]): void => {
    for (const stray of strays) {
      const last = body.at(-1)
      // Text pasted from a page wraps, with a tab after each roll.
      const wrapped =
        separator === '\t' && last && !stray.afterBlank && !isWide(stray) && !/^\d\S*$/.test(stray.cells[key] ?? '')
      if (wrapped) last.cells.push(`${last.cells.pop()} ${stray.cells.join('')}`)
      else body.push(stray)
    }
  }
  for (const row of rows) {
    if (!isKeyLike(row.cells[key])) {
      between.push(row)
      continue
    }
    const body = blocks.at(-1)?.body
    const roll = readKey(row.cells[key] ?? '')
    const keyAt = (index: number): ReturnType<typeof readKey> => readKey(body?.at(index)?.cells[key] ?? '')
    const startsOver = (between.length > 0 || row.afterBlank) && roll !== undefined && roll.from === keyAt(0)?.from
    const headed = between.some(({ cells }) => rollColumn(cells) === key) && !follows(roll, keyAt(-1))
    if (!body || startsOver || headed) blocks.push({ lead: between, body: [row] })
    else {
      absorb(body, between)
      body.push(row)
    }
    between = []
  }
  const end = between.findIndex((row) => row.afterBlank)
  absorb(blocks.at(-1)?.body ?? [], end < 0 ? between : between.slice(0, end))
  return blocks
}

function readBlock({ lead, body }: Block, key: number, separator: string, above: Title): Draft | undefined {
  const hasColumns = (row: SheetRow): boolean => isWide(row) || (row === lead.at(-1) && !row.cells[key])
  const named = lead.findLastIndex((row) => hasColumns(row) && rollColumn(row.cells) === key)
  const last = lead.at(-1)
  const headerAt = named >= 0 ? named : last && hasColumns(last) ? lead.length - 1 : lead.length
  const header = lead[headerAt]?.cells ?? []
  const paragraph = lead.slice(0, headerAt)
  const titles = paragraph
    .slice(
      Math.max(
        paragraph.findLastIndex((row) => row.afterBlank),
        0,
      ),
    )
    .map(({ cells }) => leadOf(cells.filter(Boolean).join(', ')))
  const rows = mended([...lead.slice(headerAt + 1), ...body], header, separator, key)
  // Prose has commas and numbers too.
  const rollsLead = body.every(({ cells }) => cells.findIndex(Boolean) === key)
  const chained = body.filter(({ cells }, at) =>
    follows(readKey(cells[key] ?? ''), readKey(body[at - 1]?.cells[key] ?? '')),
  )
  if (named < 0 && (body.length < 2 || (!rollsLead && chained.length * 2 < body.length))) return undefined
  return readGrid(header, rows, bestOf(...titles.slice(0, 5), above), key)
}

/** CSV, or cells pasted from a spreadsheet. */
export function readSheet(lines: Line[], above: Title): Draft[] {
  const separator = separatorOf(lines)
  if (!separator) return []
  const rows = rowsOf(lines, separator)
  const key = keyColumn(rows)
  return blocksOf(rows, key, separator).flatMap(
    (block, index) => readBlock(block, key, separator, index === 0 ? above : UNTITLED) ?? [],
  )
}
