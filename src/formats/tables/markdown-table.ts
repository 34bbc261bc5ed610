import type { Draft, Line } from './draft'
import { readHeadedGrid } from './grid'
import { fromMarkdown } from './plain-words'
import type { Title } from './titles'

function isRule(text: string): boolean {
  return text.includes('|') && /[-–—]/.test(text) && /^[\s>|:+–—-]+$/.test(text)
}

export function opensMarkdownTable(lines: Line[], at: number): boolean {
  if (!lines[at]?.text.includes('|')) return false
  return isRule(lines[lines[at + 1]?.text.trim() === '' ? at + 2 : at + 1]?.text ?? '')
}

/** The position after the table that opens at `start`. Blank lines between its rows do not end it. */
export function markdownTableEnd(lines: Line[], start: number): number {
  let end = start + 1
  for (let at = end; at < lines.length; at++) {
    const text = lines[at]?.text.trim() ?? ''
    if (!text) continue
    const adrift = at > end && !text.startsWith('|') && !isRule(text)
    if (!text.includes('|') || adrift || (at > start + 2 && opensMarkdownTable(lines, at))) break
    end = at + 1
  }
  return end
}

function cellsOf(row: string): string[] {
  // Obsidian users leave the bar in [[a|b]] unescaped, and put tables in callouts.
  return row
    .replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'))
    .replace(/^[\s>]*\|?/, '')
    .split(/(?<!\\)\|/)
    .map((cell) => fromMarkdown(cell.trim().replaceAll('\\|', '|')))
}

export function readMarkdownTable(lines: Line[], title: Title): Draft | undefined {
  const rows = lines.filter(({ text }) => text.trim() && !isRule(text))
  return readHeadedGrid(
    rows.map(({ number, text }) => ({ line: number, cells: cellsOf(text) })),
    title,
  )
}
