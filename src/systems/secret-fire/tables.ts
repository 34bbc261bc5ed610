import * as z from 'zod'
import starters from '../../../resources/secret-fire/tables.json'
import { resultsOf, type RandomTable } from '../../core/dice/random-table'
import { rollRow, tableIn, type Drawn } from '../../core/rules/tables'
import type { Turn } from '../../core/journal/record'
import { PATHS, SEVERITIES, tableId, type Path } from './words'

const starter = z.object({ name: z.string(), rows: z.array(z.string()) })

/** Spreads the rows evenly over a d66. */
function d66({ name, rows }: z.output<typeof starter>): RandomTable {
  const results = resultsOf('d66')
  const width = results.length / rows.length
  const at = (index: number): number => results[index] ?? 0
  return {
    name,
    dice: 'd66',
    rows: rows.map((text, row) => ({ from: at(row * width), to: at((row + 1) * width - 1), text })),
  }
}

export const TABLES = Object.fromEntries(
  (['costs', ...SEVERITIES] as const).map((table) => [tableId(table), d66(starter.parse(starters[table]))]),
)

/** Rows are plain text, so that any table can carry tags: "Title: words (Blood, Road)" and "words. Mark: words". */
export interface ReadRow {
  title: string
  text: string
  paths: Path[]
  /** The suggested Mark, perhaps empty, if the row inflicts one. */
  mark: string | null
}

const SPEAKS_OF_MARK =
  /\b(?:gains?|takes?|suffers?|receives?|inflicts?|bears?) (?:a|one|1|another) Mark\b|\bMark of the Fire\b/i

export function readRow(row: string): ReadRow {
  const tags = /\(([^()]{1,80})\)\.?$/.exec(row)
  const named = tags?.[1]?.toLowerCase().split(/\W+/).filter(Boolean) ?? []
  const tagged = named.length > 0 && named.every((word) => PATHS.some((path) => path === word))
  const [body = '', mark] = (tagged ? row.slice(0, tags?.index) : row).split(/\bMark:/)
  const text = body.trim() || 'The Fire leaves its Mark.'
  const title = /^([^:.]{1,40})[:.]/.exec(text)?.[1] ?? (text.length > 40 ? `${text.slice(0, 39)}…` : text)
  const paths = tagged ? PATHS.filter((path) => named.includes(path)) : []
  return { title, text, paths, mark: mark?.trim().replace(/\.$/, '') ?? (SPEAKS_OF_MARK.test(text) ? '' : null) }
}

/** Rolls Costs that suit the Path and do not repeat, as far as the table allows. */
export function rollCosts(turn: Turn, path: Path, many: number, named: readonly string[]): Drawn[] {
  const table = tableIn(turn, tableId('costs'))
  const taken = new Set(named)
  return Array.from({ length: Math.max(0, many) }, () => {
    const drawn = rollRow(turn, table, (row) => {
      const { text, paths } = readRow(row)
      return !taken.has(text) && (paths.length === 0 || paths.includes(path))
    })
    taken.add(readRow(drawn.text).text)
    return drawn
  })
}
