import MarkdownIt from 'markdown-it'
import { headedGrid, type Line, type Marked, type Row } from './grid'
import { fromMarkdown } from './plain-words'
import { UNTITLED } from './titles'

const blocks = new MarkdownIt('zero').enable('table').disable(['inline', 'text_join'])

export const isRule = (text = ''): boolean => /^[\s>|:+–—-]+$/.test(text) && text.includes('|') && /[-–—]/.test(text)

/** Obsidian users leave the bar in `[[a|b]]` unescaped, and put tables in callouts. */
function standard({ text }: Line): string {
  if (!text.includes('|')) return ''
  return text.replace(/^[\s>]+/, '').replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'))
}

export function markdownTables(all: Line[]): Marked[] {
  if (!all.some(({ text }) => isRule(text))) return []
  // A blank line between rows does not end a table.
  const resumes = (at: number): boolean => /^\|/.test(all[at]?.text ?? '') && !isRule(all[at + 1]?.text)
  const lines = all.filter(({ text }, at) => text.trim() || !resumes(at + 1))
  const tables: Marked[] = []
  let rows: Row[] = []
  let [first, last] = [0, 0]
  for (const { type, map, content } of blocks.parse(lines.map(standard).join('\n'), {})) {
    const line = lines[map?.[0] ?? -1]?.number ?? 0
    if (type === 'table_open') [rows, first, last] = [[], line, lines[(map?.[1] ?? 0) - 1]?.number ?? line]
    else if (type === 'tr_open') rows.push({ line, cells: [] })
    else if (type === 'inline') rows.at(-1)?.cells.push(fromMarkdown(content))
    else if (type === 'table_close') tables.push({ first, last, grid: headedGrid(UNTITLED, rows.splice(0)) })
  }
  return tables
}
