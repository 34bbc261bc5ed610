import MarkdownIt from 'markdown-it'
import type { Line, Row } from '../grid'
import { fromMarkdown } from '../plain-words'
import { headedGrid, type Marked } from './grid'
import { UNTITLED } from './titles'

const blocks = new MarkdownIt('zero').enable('table').disable(['inline', 'text_join'])

export const isRule = (text = ''): boolean => /^[\s>|:+–—-]+$/.test(text) && text.includes('|') && /[-–—]/.test(text)

/**
 * Escapes the bars that people leave unescaped: in Obsidian's `[[a|b]]`, and in a last cell, which would be cut short.
 */
function escapeBars(lines: Line[]): string[] {
  let width = Infinity
  return lines.map(({ text }, at) => {
    if (!text.includes('|')) return ''
    if (isRule(text)) width = text.match(/-+/g)?.length ?? Infinity
    else if (isRule(lines[at + 1]?.text)) width = Infinity
    let cells = 1
    return text
      .replace(/^[\s>]+/, '')
      .replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'))
      .replace(/(?<=[^\\])\|(?=( *[^ |])?)/g, (bar, more?: string) => (++cells > width && more ? '\\|' : bar))
  })
}

export function markdownTables(all: Line[]): Marked[] {
  if (!all.some(({ text }) => isRule(text))) return []
  // A blank line between rows does not end a table.
  const resumes = (at: number): boolean => /^\|/.test(all[at]?.text ?? '') && !isRule(all[at + 1]?.text)
  const lines = all.filter(({ text }, at) => text.trim() || !resumes(at + 1))
  const tables: Marked[] = []
  let rows: Row[] = []
  let [first, last] = [0, 0]
  for (const { type, map, content } of blocks.parse(escapeBars(lines).join('\n'), {})) {
    const line = lines[map?.[0] ?? -1]?.number ?? 0
    if (type === 'table_open') [rows, first, last] = [[], line, lines[(map?.[1] ?? 0) - 1]?.number ?? line]
    else if (type === 'tr_open') rows.push({ line, cells: [] })
    else if (type === 'inline') rows.at(-1)?.cells.push(fromMarkdown(content))
    else if (type === 'table_close') tables.push({ first, last, grid: headedGrid(UNTITLED, rows.splice(0)) })
  }
  return tables
}
