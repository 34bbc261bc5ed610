import { refuse } from '../../core/refusal'
import type { RandomTable } from '../../core/tables/random-table'
import { jsonIn } from '../json'
import { sourceText } from '../source-text'
import { readDocument } from './document'
import type { ColumnRole } from './grid'
import { readJson } from './json'
import { readGrids, type Choice, type FoundTable, type Reading } from './reading'

export type { Choice, ColumnRole, FoundTable, Reading }
export { problemsOf } from './problems'

function noTable(): never {
  refuse(
    'no-table',
    'No random table was found. Start each row with its roll, as in "11-16 A cold wind", or put the dice and a title above the rows, as in "d6 Omens".',
  )
}

/** Reads every grid in a pasted text or a file, using the GM's `choices` by id and guessing the rest. */
export function readSource(
  source: string | Uint8Array,
  fileName = '',
  choices: Record<string, Choice> = {},
): Reading[] {
  const text = sourceText(source, 'Copy the tables into a smaller file.')
  const json = jsonIn(text, /"(?:results|rows)"/)
  const grids = json ? readJson(json) : readDocument(text)
  return grids.length > 0 ? readGrids(grids, fileName, choices) : noTable()
}

/** Every random table found by guessing alone. */
export function readTables(source: string | Uint8Array, fileName = ''): FoundTable[] {
  const tables = readSource(source, fileName).flatMap(({ results }) => results.map(({ table }) => table))
  return tables.length > 0 ? tables : noTable()
}

/** JSON, one row a line: the one form in which no text can be mistaken for markup. */
export function writeTable({ name, dice, rows }: RandomTable): string {
  const lines = rows.map(
    ({ from, to, text }) => `    { "from": ${from}, "to": ${to}, "text": ${JSON.stringify(text)} }`,
  )
  return `{\n  "name": ${JSON.stringify(name)},\n  "dice": ${JSON.stringify(dice)},\n  "rows": [\n${lines.join(',\n')}\n  ]\n}\n`
}
