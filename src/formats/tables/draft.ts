import type { RandomTable } from '../../core/dice/random-table'
import { boundsOf, diceFor, resultAfter } from './dice'
import { isDate, readKey, type Key } from './keys'
import { coverageProblems, type PlacedRow } from './problems'

export interface FoundTable extends RandomTable {
  /** Sentences that name a line and a cause. */
  problems: string[]
}

export interface Line {
  number: number
  text: string
}

export interface Entry {
  line: number
  /** The roll as the source has it. */
  written: string
  /** Missing if it cannot be read. */
  key: Key | undefined
  text: string
}

/** A table as a reader found it, before its dice and rows are worked out. */
export interface Draft {
  name: string | undefined
  /** What its header calls it, for where a title is shared with other tables. */
  label?: string | undefined
  dice: string | undefined
  entries: Entry[]
  problems?: string[]
  /** Cresset wrote it, so nothing is guessed at or put in order. */
  exact?: boolean
}

const MAX_PROBLEMS = 100

export function entryOf(line: number, written: string, text: string): Entry {
  return { line, written, key: readKey(written), text }
}

/** Gives rows that have no keys the results of the dice, in order. */
export function numbered(lines: Line[], dice: string): Entry[] {
  let result = boundsOf(dice).lowest - 1
  return lines.map(({ number, text }) => {
    result = resultAfter(dice, result)
    return { line: number, written: `${result}`, key: { from: result, to: result }, text }
  })
}

/** A row's text, from its several columns or its name and description. */
export function joinParts(parts: string[]): string {
  return parts.filter(Boolean).join(' — ')
}

function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}"`
}

function whyUnreadable({ line, written, text }: Entry): string {
  if (!written) return `Line ${line}: ${quoted(text)} has no roll, so it was left out.`
  if (isDate(written)) {
    return `Line ${line}: ${quoted(written)} is a date, which a spreadsheet makes of a range such as 1-2. Format the column as text and type the range again.`
  }
  return `Line ${line}: cannot read ${quoted(written)} as a roll. Write a number or a range, such as 11-16.`
}

function rowsOf({ line, key, text }: Entry, dice: string, zeroIsHighest: boolean): PlacedRow[] {
  if (!key) return []
  const { lowest, highest } = boundsOf(dice)
  const row = (from: number, to: number): PlacedRow => ({ from, to, text, place: line })
  if (key.from === -Infinity) return [row(Math.min(lowest, key.to), key.to)]
  if (key.to === Infinity) return [row(key.from, Math.max(highest, key.from))]
  if (key.from === 0 && zeroIsHighest) return [...(key.to > 0 ? [row(1, key.to)] : []), row(highest, highest)]
  return [row(key.from, key.to)]
}

export function settle({ name, dice: named, entries, problems = [], exact }: Draft, fallbackName: string): FoundTable {
  const keys = entries.flatMap(({ key }) => key ?? [])
  const dice = exact && named ? named : diceFor(keys, named)
  // Tables that run 0-9 or 00-99 are read off the faces of ten-sided dice.
  const zeroIsHighest = !exact && /^d10+$/.test(dice) && keys.every(({ to }) => to < boundsOf(dice).highest)
  const rows = entries.flatMap((entry) => rowsOf(entry, dice, zeroIsHighest))
  if (!exact) rows.sort((a, b) => a.from - b.from)
  const found = [
    ...problems,
    ...entries.filter(({ key }) => !key).map(whyUnreadable),
    ...coverageProblems(dice, rows, 'Line'),
  ]
  const unlisted = found.splice(MAX_PROBLEMS).length
  return {
    name: name ?? fallbackName,
    dice,
    rows: rows.filter(({ from, to }) => exact || from <= to).map(({ from, to, text }) => ({ from, to, text })),
    problems: unlisted > 0 ? [...found, `And ${unlisted} more.`] : found,
  }
}
