import type { Node } from 'jsonc-parser'
import { TABLE_DICE } from '../../core/tables/random-table'
import { LIMITS } from '../../core/words'
import { field, itemsOf, jsonTree, latestOf, type LineOf } from '../json'
import { fromFoundry } from '../plain-words'
import { diceIn } from './dice'
import { renumbering } from './formula'
import type { Grid } from './grid'

function scalar(node: Node | undefined): string {
  return String(node?.value ?? '')
}

/** What `writeTable` and `cresset tables` write. */
function ownGrid(table: Node, rows: Node[], lineOf: LineOf): Grid {
  const [name, dice] = [field(table, 'name'), scalar(field(table, 'dice'))]
  const isWhole = (row: Node): boolean => ['from', 'to'].every((end) => Number.isSafeInteger(field(row, end)?.value))
  const exact = TABLE_DICE.test(dice) && rows.every(isWhole)
  return {
    title: { name: name && scalar(name), dice: exact ? dice : diceIn(dice)?.dice },
    rows: rows.map((row) => ({
      line: lineOf(row),
      cells: ['from', 'to', 'text'].map((key) => scalar(field(row, key))),
    })),
    roles: ['roll', 'high', 'result'],
    exact,
  }
}

function foundryCells(result: Node): string[] {
  const range = field(result, 'range')
  const words = (key: string): string => fromFoundry(scalar(field(result, key)))
  const [name, more] = [words('name'), words('description') || words('text') || fromFoundry(scalar(result))]
  const texts = name && name !== more ? [name, more] : [more, '']
  return [itemsOf(range)?.map(scalar).filter(Boolean).join('-') ?? scalar(range), words('weight') || '1', ...texts]
}

function foundryGrid(table: Node, results: Node[], lineOf: LineOf): Grid {
  const formula = field(table, 'formula')
  const written = scalar(formula).replace(/\s/g, '')
  const named = diceIn(written)
  const plain = named && /^[()]*$/.test(named.before + named.after) ? named.dice : undefined
  const ends = results.map((result) => itemsOf(field(result, 'range'))?.map(({ value }): unknown => value) ?? [])
  const ranged = ends.every((pair) => pair.length === 2 && pair.every(Number.isSafeInteger))
  const renumbered = !plain && ranged && results.length <= LIMITS.tableRows ? renumbering(written) : undefined
  const dice = plain ?? renumbered?.dice
  const unrolled: string[] = []
  const rows = results.flatMap((result, at) => {
    const [line, cells] = [lineOf(field(result, 'range') ?? result), foundryCells(result)]
    const range = renumbered?.range(...(ends[at] as [number, number]))
    if (range) cells[0] = range.join('-')
    if (range === null) unrolled.push(`Line ${line}: ${cells[0]} cannot be rolled on ${written}, so it was left out.`)
    return range === null ? [] : { line, cells }
  })
  // Until Foundry works out a formula, every result may hold the same range.
  const ranges = new Set(rows.map(({ cells }) => cells[0]))
  const byWeight = ranges.size === 1 && (ranges.has('') || (!written && rows.length > 1))
  return {
    title: { name: fromFoundry(scalar(field(table, 'name'))) || undefined, dice },
    header: { line: lineOf(table), cells: ['Range', 'Weight', 'Name', 'Description'] },
    rows,
    roles: [byWeight ? 'unused' : 'roll', byWeight ? 'weight' : 'unused', 'result', 'detail'],
    problems:
      formula && written && !dice
        ? [`Line ${lineOf(formula)}: Cresset cannot roll "${written.slice(0, 40)}", so it chose dice to fit the rows.`]
        : unrolled,
  }
}

/** One table, a list of them, an adventure that holds some, or a Foundry pack, which has one on each line. */
export function readJson(source: string): Grid[] {
  const { root, lineOf } = jsonTree(source)
  const gridsIn = (node: Node | undefined): Grid[] => {
    if (!node) return []
    const [rows, results] = [itemsOf(field(node, 'rows')), itemsOf(field(node, 'results'))]
    if (rows && field(node, 'dice')) return [ownGrid(node, rows, lineOf)]
    if (results) return [foundryGrid(node, results, lineOf)]
    return latestOf(itemsOf(node) ?? itemsOf(field(node, 'tables')) ?? []).flatMap(gridsIn)
  }
  return gridsIn(root)
}
