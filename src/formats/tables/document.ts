import { refuse } from '../../core/refusal'
import { FRONT_MATTER, linesOf, type Line } from '../grid'
import { fromMarkdown, fromWikitext } from '../plain-words'
import { guessRoles } from './columns'
import { diceIn } from './dice'
import type { Grid } from './grid'
import { readKey, type Key } from './keys'
import { joinContinued, unfoldGrid, type Placed } from './layout'
import { isListRow, itemsOf, readLists } from './list'
import { isRule, markdownTables } from './markdown'
import { readSheet, separatorOf } from './sheet'
import { bestOf, titleIn, titleOf, UNTITLED, type Title } from './titles'
import { wikiTables } from './wiki'

const MAX_ROWS = 250_000

const WIKITEXT = /^(?:\{\||==+[^=\n]{1,200}==+ *$)|'''/m
// Foundry's importer puts a table's description, after ###, under its title.
const DESCRIPTION = /^(\d*d\d+ .*\n)###.*/gm
const BOLD_OR_CALLOUT = /^(?:\*\*|'''|> *\[!)/

/** A heading's level and words. On a wiki, # numbers a list, and in a sheet it may head the column of rolls. */
function headingIn(text: string, isWiki: boolean): [number, string] | undefined {
  const found =
    text.length > 200 ? null : (isWiki ? /^(=+)(.+?)=+$/ : /^(#{1,6}) +([^\s|,;].*?)(?: #+)?$/).exec(text.trim())
  return found ? [found[1]?.length ?? 1, found[2] ?? ''] : undefined
}

/**
 * Splits plain text wherever its form changes: list to sheet, or one separator to another. A title stays with what
 * follows.
 */
function splitByForm(lines: Line[]): Line[][] {
  let count = 0
  const paragraphs = Map.groupBy(
    lines,
    ({ text }, at) => (count += Number(!!text.trim() && !lines[at - 1]?.text.trim())),
  )
  const starts = [0]
  let [last, end] = [{ form: '', end: 0 }, 0]
  for (const paragraph of paragraphs.values()) {
    end += paragraph.length
    const [first, ...rest] = paragraph.filter(({ text }) => text.trim())
    if (!first || rest.length < 2) continue
    const isList = diceIn(first.text)?.before === '' || rest.every(({ text }) => isListRow(text))
    const form = separatorOf(paragraph) ?? (isList ? 'list' : '')
    if (form && last.form && form !== last.form) starts.push(last.end)
    if (form) last = { form, end }
  }
  return starts.map((start, index) => lines.slice(start, starts[index + 1]))
}

const listedKeys = ({ roles, rows }: Grid): Key[] | undefined =>
  roles?.[0] === 'roll' ? rows.flatMap(({ cells }) => readKey(cells[0] ?? '') ?? []) : undefined

/** One line that starts with a number is prose, unless it is a range under dice. */
function isProse(grid: Grid): boolean {
  const keys = listedKeys(grid)
  return keys !== undefined && keys.length < 2 && !(grid.title.dice && keys.every(({ from, to }) => from < to))
}

/**
 * Whether a list is only numbered, like a procedure's steps: it names no dice, and lacks a title or a die's number of
 * rows.
 */
function isPlainNumbering(grid: Grid): boolean {
  const { title, rows } = grid
  if (title.dice || (/\p{L}/u.test(title.name ?? '') && [6, 8, 10, 12, 20, 100].includes(rows.length))) return false
  return listedKeys(grid)?.every(({ from, to }) => from === to && from <= rows.length) ?? false
}

/** Finds the grids in a page of wikitext, Markdown or plain text, or in a sheet. */
export function readDocument(source: string): Grid[] {
  const isWiki = WIKITEXT.test(source) && !/^#{2,6} /m.test(source)
  const flatten = isWiki ? fromWikitext : fromMarkdown
  const lines = linesOf(source.replace(DESCRIPTION, '$1'))
  if (lines.filter(({ text }) => /\d/.test(text)).length > MAX_ROWS) {
    refuse('source-too-large', 'This source has over 250,000 rows. Copy the tables into a smaller file.')
  }
  const marked = new Map([...markdownTables(lines), ...wikiTables(lines)].map((table) => [table.first, table]))
  const pageTitle = /^(?:title|name): *["']?([^\n"]{1,120}?)["']? *$/im.exec(FRONT_MATTER.exec(source)?.[0] ?? '')
  let outline = [{ level: 0, ...titleOf(pageTitle?.[1] ?? '') }]
  /** The nearest heading. Its dice are for its first table only. */
  let above: Title = outline[0] ?? UNTITLED
  const placed: Placed[] = []
  const prose: Line[] = []

  function place(grid: Grid, title: Title): void {
    for (const part of unfoldGrid({ ...grid, title }))
      if (part.rows.length > 0) placed.push({ grid: part, headings: outline })
    above = { name: above.name, dice: undefined }
  }

  /** Reads any tables in the gathered lines. Returns the title that their end gives to a table that follows. */
  function readProse(): Title {
    const gathered = prose.splice(0)
    const known = placed.length
    for (const section of splitByForm(gathered)) {
      const sheets = readSheet(section)
      for (const grid of sheets.length > 0 ? sheets : readLists(itemsOf(section, flatten), above)) {
        place(grid, above.dice ? bestOf(above, grid.title) : bestOf(grid.title, above))
      }
    }
    const last = gathered.findLast(({ text }) => text.trim())?.text.trim()
    if (!last || placed.length > known) return above
    const lead = titleIn([{ cells: [flatten(last.replace(/^> *(?:\[![\w-]+\][+-]?)?/, ''))], afterBlank: true }])
    return lead.dice || BOLD_OR_CALLOUT.test(last) ? bestOf(lead, above) : bestOf(above, lead)
  }

  let resume = 0
  for (const line of lines) {
    if (line.number < resume) continue
    const [table, heading] = [marked.get(line.number), headingIn(line.text, isWiki)]
    if (table) {
      place(table.grid, bestOf(table.grid.title, readProse()))
      resume = table.last + 1
    } else if (heading) {
      readProse()
      const [level, words] = heading
      above = titleOf(flatten(words))
      outline = [...outline.filter((outer) => outer.level < level), { level, ...above }]
    } else prose.push(isRule(line.text) ? { ...line, text: '' } : line)
  }
  readProse()
  const grids = joinContinued(placed).filter((grid) => !isProse(grid))
  const sure = grids.filter((grid) => !isPlainNumbering(grid))
  return sure.some((grid) => guessRoles(grid).includes('result')) ? sure : grids
}
