import * as z from 'zod'
import starters from '../../../resources/secret-fire/tables.json'
import { resultsOf, type RandomTable } from '../../core/dice/random-table'
import type { Turn, World } from '../../core/game/game'
import { pickRow, rollRow, tableIn } from '../../core/rules/tables'
import type { Cost } from './facts'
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

const LONGEST_TITLE = 40

/** Its own title, or else as many whole words as fit. */
function titleIn(text: string): string {
  const given = /^(.{1,40}?)(?::|\.(?:\s|$))/su.exec(text)?.[1]
  if (given || text.length <= LONGEST_TITLE) return given ?? text
  const words = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(text.slice(0, 2 * LONGEST_TITLE))]
  const ends = words.flatMap(({ index, segment, isWordLike }) => (isWordLike ? index + segment.length : []))
  return `${text.slice(0, ends.findLast((end) => end < LONGEST_TITLE) ?? ends[0] ?? LONGEST_TITLE)}…`
}

export function readRow(row: string): ReadRow {
  const tags = /\(([^()]{1,80})\)\.?$/.exec(row)
  const named = tags?.[1]?.toLowerCase().split(/\W+/).filter(Boolean) ?? []
  const tagged = named.length > 0 && named.every((word) => PATHS.some((path) => path === word))
  const [body = '', mark] = (tagged ? row.slice(0, tags?.index) : row).split(/\bMark:/)
  const text = body.trim() || 'The Fire leaves its Mark.'
  const paths = tagged ? PATHS.filter((path) => named.includes(path)) : []
  return {
    title: titleIn(text),
    text,
    paths,
    mark: mark?.trim().replace(/\.$/, '') ?? (SPEAKS_OF_MARK.test(text) ? '' : null),
  }
}

function costFrom({ result, text: row }: Pick<Cost, 'result' | 'text'>): Cost {
  const { title, text } = readRow(row)
  return { result, title, text }
}

/** From results on the table, or the GM's own words. */
export function namedCosts(world: World, named: readonly (number | string)[]): Cost[] {
  const table = tableIn(world, tableId('costs'))
  return named.map((cost) =>
    costFrom(typeof cost === 'number' ? pickRow(table, cost, 'costs') : { result: null, text: cost }),
  )
}

/** Rolls Costs that suit the Path and do not repeat, as far as the table allows. */
export function rollCosts(turn: Turn, path: Path, many: number, named: readonly Cost[]): Cost[] {
  const table = tableIn(turn, tableId('costs'))
  const taken = new Set(named.map(({ text }) => text))
  return Array.from({ length: Math.max(0, many) }, () => {
    const drawn = rollRow(turn, table, (row) => {
      const { text, paths } = readRow(row)
      return !taken.has(text) && (paths.length === 0 || paths.includes(path))
    })
    taken.add(readRow(drawn.text).text)
    return costFrom(drawn)
  })
}
