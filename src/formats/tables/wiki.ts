// Parses wiki tables. The MediaWiki parsers on npm are GPL, or lose line numbers and columns that share a name.
import type { Line, Row } from '../grid'
import { fromWikitext, shieldNowiki } from '../plain-words'
import { headedGrid, type Grid, type Marked } from './grid'
import { isKeyLike } from './keys'
import { bestOf, titleOf, UNTITLED } from './titles'

interface Cell {
  attributes: string
  wikitext: string
}

interface WikiRow {
  line: number
  cells: Cell[]
}

const MAX_SPAN = 50
const OPENS = /^[\s:]*\{\|/

function cellsOf(text: string, isHeader: boolean): Cell[] {
  // A bar inside a link or a template separates nothing, so it is looked for where those are blanked out.
  const blank = (inside: string): string => ' '.repeat(inside.length)
  const nested = /\[\[[^[\]]*\]\]|\{\{[^{}]*\}\}/g
  const bare = text.replace(nested, blank).replace(nested, blank)
  let from = 0
  return bare.split(isHeader ? /\|\||!!/ : '||').map((piece) => {
    const cell = text.slice(from, from + piece.length)
    const bar = piece.indexOf('|')
    from += piece.length + 2
    return { attributes: cell.slice(0, Math.max(bar, 0)), wikitext: cell.slice(bar + 1) }
  })
}

/** A cell that spans rows is repeated in each. */
function gridOf(rows: WikiRow[]): Row[] {
  const hanging = new Map<number, { text: string; rows: number }>()
  return rows.map((row) => {
    const cells: string[] = []
    const fillHanging = (): void => {
      for (let above = hanging.get(cells.length); above && above.rows-- > 0; above = hanging.get(cells.length)) {
        cells.push(above.text)
      }
    }
    for (const cell of row.cells) {
      fillHanging()
      const text = fromWikitext(cell.wikitext)
      const rows = Math.min(Number(/rowspan ?= ?["']?(\d+)/i.exec(cell.attributes)?.[1] ?? 1), MAX_SPAN) - 1
      if (rows > 0) hanging.set(cells.length, { text, rows })
      cells.push(text)
    }
    fillHanging()
    return { line: row.line, cells }
  })
}

function readWikiTable(lines: Line[]): Grid {
  const rows: WikiRow[] = []
  let caption = UNTITLED
  let row: WikiRow | undefined
  for (const { number, text: typed } of lines.slice(1)) {
    const text = shieldNowiki(typed).trim()
    const lastCell = row?.cells.at(-1)
    if (text.startsWith('|+')) caption = titleOf(fromWikitext(cellsOf(text.slice(2), false)[0]?.wikitext ?? ''))
    else if (/^\|[-}]/.test(text)) row = undefined
    else if (/^[|!]/.test(text)) {
      if (!row) rows.push((row = { line: number, cells: [] }))
      for (const cell of cellsOf(text.slice(1), text.startsWith('!'))) row.cells.push(cell)
    } else if (lastCell && !OPENS.test(text)) lastCell.wikitext += ` ${text.replace(/^[*#:;]+/, '')}`
  }
  // One cell across the table is its title, or a subheading among its rows.
  const isBanner = ({ cells: [cell, other] }: WikiRow): boolean =>
    !!cell && !other && /colspan/i.test(cell.attributes) && !isKeyLike(fromWikitext(cell.wikitext))
  const banner = rows[0] && isBanner(rows[0]) ? titleOf(fromWikitext(rows[0].cells[0]?.wikitext ?? '')) : UNTITLED
  return headedGrid(bestOf(caption, banner), gridOf(rows.filter((row) => !isBanner(row))))
}

/** A table left open ends at the next heading. */
export function wikiTables(lines: Line[]): Marked[] {
  const tables: Line[][] = []
  let depth = 0
  for (const line of lines) {
    if (/^==.*== *$/.test(line.text)) depth = 0
    if (OPENS.test(line.text) && depth++ === 0) tables.push([])
    if (depth > 0) tables.at(-1)?.push(line)
    if (depth > 0 && /^\s*\|\}/.test(line.text)) depth--
  }
  return tables.map((table) => ({
    first: table[0]?.number ?? 0,
    last: table.at(-1)?.number ?? 0,
    grid: readWikiTable(table),
  }))
}
