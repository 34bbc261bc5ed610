// What the readers of tables and of records share: lines, rows of cells, and columns whose roles the GM can change.
import Papa from 'papaparse'
import { fromMarkdown, joinParts, tidy } from './plain-words'

export interface Line {
  number: number
  text: string
}

/** Cells in plain words, and the line of the source that they start on. */
export interface Row {
  line: number
  cells: string[]
}

/** The GM's choices for a grid. Whatever is left out is guessed. */
export interface Choice<Role extends string> {
  headed?: boolean | undefined
  roles?: Role[] | undefined
}

/** What the column chooser shows. */
export interface Columns<Role extends string> {
  title: string
  /** Whether its first row is a header, or null where the format leaves no doubt. */
  headed: boolean | null
  /** Empty if there is nothing to choose, as in a list. */
  columns: { heading: string; samples: string[]; role: Role }[]
}

const MAX_PROBLEMS = 100

/** The first hundred, and how many more there are. */
export function fewProblems(problems: string[]): string[] {
  const unlisted = problems.length - MAX_PROBLEMS
  return unlisted > 0 ? [...problems.slice(0, MAX_PROBLEMS), `And ${unlisted} more.`] : problems
}

export const FRONT_MATTER = /^---[ \t]*\n(?:[\w-]+:.*\n)(?:.*\n){0,200}?---[ \t]*(?=\n)/
const NOT_CONTENT = /^\s*(?:```|~~~|\^[\w-]+\s*$|[-=_*]{3,}\s*$)/

const blanked = (hidden: string): string => hidden.replace(/.+/g, '')

/** The lines of a source. What is not content becomes blank lines, so that the rest keep their numbers. */
export function linesOf(source: string): Line[] {
  const [first = '', ...rest] = source.replace(FRONT_MATTER, blanked).split('<!--')
  const seen = rest.map((part) => (part.includes('-->') ? part.replace(/^.*?-->/s, blanked) : `<!--${part}`))
  const texts = (first + seen.join('')).replace(/[\u00a0\u202f]/g, ' ').split('\n')
  return texts.map((text, index) => ({ number: index + 1, text: NOT_CONTENT.test(text) ? '' : text }))
}

export const SEPARATORS = ['\t', ';', '|', ',']

export interface SheetRow extends Row {
  /** The cells untrimmed, in case they must be joined again. */
  typed: string[]
  afterBlank: boolean
}

function split(lines: Line[], delimiter: string): string[][] {
  const padding = new RegExp(`(?<=^|[${delimiter}]) +(?=")`, 'g')
  const parse = (text: string): Papa.ParseResult<string[]> =>
    Papa.parse(text.replace(padding, ''), { delimiter, newline: '\n' })
  const whole = parse(lines.map(({ text }) => text).join('\n'))
  if (whole.errors.length === 0) return whole.data
  // A quotation mark that opens speech, not a cell, would swallow the rows after it.
  return lines.map(({ text }) => {
    const row = text.includes('"') ? parse(text) : undefined
    return (row?.errors.length === 0 ? row.data[0] : undefined) ?? text.split(delimiter)
  })
}

/** Cleans a row's cells. Only cells separated by bars may be Markdown, or have a description after ###. */
function wordsOf(typed: string[], separator: string): string[] {
  if (separator !== '|') return typed.map(tidy)
  return typed.map(typed[0]?.trim() ? (cell) => joinParts(cell.split(' ### ').map(tidy)) : fromMarkdown)
}

/** The rows of a sheet that are not blank. */
export function sheetRows(lines: Line[], separator: string): SheetRow[] {
  const rows: SheetRow[] = []
  let line = lines[0]?.number ?? 1
  let afterBlank = false
  for (const typed of split(lines, separator)) {
    const cells = wordsOf(typed, separator)
    const isBlank = !cells.some(Boolean) || /^sep=$/i.test(cells[0] ?? '')
    if (!isBlank) rows.push({ line, cells, typed, afterBlank })
    afterBlank = isBlank
    line += typed.join('').split('\n').length
  }
  return rows
}
