import type { Row } from '../grid'
import { namesRoll, namesWeight } from './columns'
import { follows, readKey, type Key } from './keys'

/** A line of a list, or a row of a sheet: forms in which nothing marks where a table starts or ends. */
export interface LooseRow extends Row {
  afterBlank: boolean
  /** Its roll as typed, readable or not. Empty in a title, a header, prose, or the rest of a wrapped row. */
  roll: string
}

export interface Run<Item> {
  /** The rows above its first roll. */
  lead: Item[]
  body: Item[]
}

/**
 * Splits rows into tables. A new one starts where the rolls restart after a break, or do not continue after prose or a
 * header.
 */
export function runsOf<Item extends LooseRow>(rows: Item[]): Run<Item>[] {
  const runs: Run<Item>[] = []
  let between: Item[] = []
  let first: Key | undefined
  let last: Key | undefined
  const extend = (count: number): void => between.splice(0, count).forEach((row) => runs.at(-1)?.body.push(row))
  const touching = (): number => [...between, undefined].findIndex((row) => !row || row.afterBlank)
  for (const row of rows) {
    if (!row.roll) {
      between.push(row)
      continue
    }
    const key = readKey(row.roll)
    const startsOver =
      (between.length > 0 || (row.afterBlank && last?.from !== first?.from)) &&
      key !== undefined &&
      key.from === first?.from
    const interrupted = between.some(
      ({ afterBlank, cells }) => afterBlank || namesRoll(cells[0] ?? '') || cells.some(namesWeight),
    )
    if (runs.length === 0 || startsOver || (interrupted && !follows(key, last))) {
      // With no blank line between the tables, the line just above the new one is its title or header.
      if (runs.length > 0) extend(row.afterBlank ? touching() : Math.min(touching(), between.length - 1))
      runs.push({ lead: between, body: [] })
      ;[between, first] = [[], key]
    }
    extend(between.push(row))
    last = key
  }
  extend(touching())
  return runs
}
