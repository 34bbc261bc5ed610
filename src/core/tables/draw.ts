import { lookUp } from '../campaign/campaign'
import { rollFaces } from '../dice/dice'
import type { Transaction, World } from '../game/game'
import { refuse } from '../refusal'
import { diceOf, resultOf, resultsOf, rowAt, type RandomTable } from './random-table'

function starterTable({ games }: World, id: string): RandomTable | undefined {
  return games.map((game) => lookUp(game.tables ?? {}, id)).find(Boolean)
}

/** The GM's own table if there is one, or else the game's. */
export function tableIn(world: World, id: string): RandomTable {
  const table = lookUp(world.campaign.tables, id) ?? starterTable(world, id)
  return table ?? refuse('not-found', `"table" names "${id}", which this campaign does not have.`)
}

export interface DrawnRow {
  result: number
  text: string
}

/** The row for a result that the GM picked or rolled by hand. */
export function pickRow(table: RandomTable, result: number, field = 'result'): DrawnRow {
  const row = resultsOf(table.dice).includes(result) && rowAt(table, result)
  if (!row) refuse('dice', `"${field}" is ${result}, and ${table.name} (${table.dice}) has no such row.`)
  return { result, text: row.text }
}

/** The GM's own words, or else the row that they picked, or else a roll. */
export function drawRow(
  tx: Transaction,
  id: string,
  given: { result?: number | undefined; text?: string | undefined },
): { result: number | null; text: string } {
  if (given.text) return { result: null, text: given.text }
  return given.result === undefined ? rollRow(tx, tableIn(tx, id)) : pickRow(tableIn(tx, id), given.result)
}

/** Rolls a row. Rerolls on a gap, or on a row that `fits` rejects, and after 200 tries takes the last row rolled. */
export function rollRow(tx: Transaction, table: RandomTable, fits: (text: string) => boolean = () => true): DrawnRow {
  const { count, sides } = diceOf(table.dice)
  let last: DrawnRow | undefined
  for (let tries = 0; tries < 200; tries++) {
    const result = resultOf(table.dice, rollFaces(tx.roll, count, sides))
    const row = rowAt(table, result)
    if (row) last = { result, text: row.text }
    if (row && fits(row.text)) break
  }
  return last ?? refuse('dice', `${table.name} has too few rows for ${table.dice}. Fill its gaps, or pick a row.`)
}
