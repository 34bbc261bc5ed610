import * as z from 'zod'
import starters from '../../../resources/secret-fire/tables.json'
import { lookUp } from '../../core/campaign/campaign'
import { applyRow } from '../../core/effects/apply'
import type { EffectTargets } from '../../core/effects/lasting'
import { splitEffects } from '../../core/effects/read'
import type { Transaction, World } from '../../core/game/game'
import { pickRow, rollRow, tableIn } from '../../core/tables/draw'
import { resultsOf, type RandomTable } from '../../core/tables/random-table'
import { capital } from '../../core/words'
import type { Cost } from './facts'
import { numbersOf, standard, type FireNumbers } from './settings'
import { SEVERITIES, tableId, type Path } from './words'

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
export interface ParsedRow {
  title: string
  text: string
  paths: Path[]
  /** The words of its "(effect: …)", or empty. */
  effects: string
  /** The suggested Mark, perhaps empty, if the row inflicts one. */
  mark: string | null
}

const SPEAKS_OF_MARK =
  /\b(?:gains?|takes?|suffers?|receives?|inflicts?|bears?) (?:a|one|1|another) Mark\b|\bMark of the Fire\b/i

const LONGEST_TITLE = 40

/** The text before the first colon or full stop, or else as many whole words as fit. */
function rowTitle(text: string): string {
  const given = /^(.{1,40}?)(?::|\.(?:\s|$))/su.exec(text)?.[1]
  if (given || text.length <= LONGEST_TITLE) return given ?? text
  const words = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(text.slice(0, 2 * LONGEST_TITLE))]
  const ends = words.flatMap(({ index, segment, isWordLike }) => (isWordLike ? index + segment.length : []))
  return `${text.slice(0, ends.findLast((end) => end < LONGEST_TITLE) ?? ends[0] ?? LONGEST_TITLE)}…`
}

/** The Paths that a row's last brackets name, if they name nothing else. */
function pathsIn(tags: string, { paths }: FireNumbers): Path[] {
  const spaced = (words: string): string =>
    ` ${words
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '  ')
      .trim()} `
  const names = [...Object.entries(paths), ...Object.entries(standard.paths)].map(
    ([id, { name }]) => [id, spaced(name)] as const,
  )
  let left = spaced(tags)
  const named = new Set<Path>()
  for (const [id, name] of names.toSorted(([, a], [, b]) => b.length - a.length)) {
    if (!name.trim() || !left.includes(name)) continue
    left = left.replaceAll(name, '')
    named.add(id)
  }
  return left.trim() ? [] : [...new Set(names.map(([id]) => id))].filter((id) => named.has(id))
}

export function readRow(whole: string, numbers = standard): ParsedRow {
  const { story: row, effects } = splitEffects(whole)
  const tags = /\(([^()]{1,200})\)\s*\.?$/.exec(row)
  const paths = pathsIn(tags?.[1] ?? '', numbers)
  const [body = '', mark] = (paths.length > 0 ? row.slice(0, tags?.index) : row).split(/\bMark:/)
  const text = body.trim() || (mark === undefined && effects ? capital(effects) : 'The Fire leaves its Mark.')
  return {
    title: rowTitle(text),
    text,
    paths,
    effects,
    mark: mark?.trim().replace(/\.$/, '') ?? (SPEAKS_OF_MARK.test(text) ? '' : null),
  }
}

/** Applies the "(effect: …)" of a table row, if it has one. */
export function applyRowEffects(
  tx: Transaction,
  { title, effects }: Pick<Cost, 'title' | 'effects'>,
  targets: EffectTargets,
): void {
  if (effects) applyRow(tx, `(effect: ${effects})`, { ...targets, title })
}

function costFrom(world: World, { result, text: row }: Pick<Cost, 'result' | 'text'>): Cost {
  const { title, text, effects } = readRow(row, numbersOf(world))
  return { result, title, text, ...(effects && { effects }) }
}

/** Makes Costs from results on the table, or from the GM's own words. */
export function namedCosts(world: World, named: readonly (number | string)[]): Cost[] {
  const table = tableIn(world, tableId('costs'))
  return named.map((cost) =>
    costFrom(world, typeof cost === 'number' ? pickRow(table, cost, 'costs') : { result: null, text: cost }),
  )
}

/**
 * Rolls Costs that suit the Path, without repeats if the table allows. If no row names a custom Path, every row suits
 * it.
 */
export function rollCosts(tx: Transaction, path: Path, many: number, named: readonly Cost[]): Cost[] {
  const [table, numbers] = [tableIn(tx, tableId('costs')), numbersOf(tx)]
  const taken = new Set(named.map(({ text }) => text))
  const anySuits =
    !lookUp(standard.paths, path) && !table.rows.some(({ text }) => readRow(text, numbers).paths.includes(path))
  return Array.from({ length: Math.max(0, many) }, () => {
    const drawn = rollRow(tx, table, (row) => {
      const { text, paths } = readRow(row, numbers)
      return !taken.has(text) && (anySuits || paths.length === 0 || paths.includes(path))
    })
    const cost = costFrom(tx, drawn)
    taken.add(cost.text)
    return cost
  })
}
