import type { RandomTable, TableRow } from '../../core/tables/random-table'
import { boundsOf, canRoll, resultAfter, resultBefore } from './dice'

/** A row, and where to look for it: its line in a source, or its place in a table. */
interface PlacedRow extends Omit<TableRow, 'text'> {
  place: number
}

function span(from: number, to: number): string {
  return from === to ? `${from}` : `${from}-${to}`
}

/** Gaps, overlaps and rolls that the dice cannot give, from the lowest result up. */
export function coverageProblems(dice: string, rows: PlacedRow[], unit: 'Line' | 'Row'): string[] {
  const { lowest, highest } = boundsOf(dice)
  const problems: string[] = []
  let uncovered = lowest
  let furthest: PlacedRow | undefined
  for (const row of rows.toSorted((a, b) => a.from - b.from)) {
    const at = `${unit} ${row.place}:`
    if (row.from > row.to) {
      problems.push(`${at} ${row.from}-${row.to} runs backward. Put the lower number first.`)
      continue
    }
    const impossible = [row.from, row.to].find((result) => !canRoll(dice, result))
    if (impossible !== undefined) problems.push(`${at} ${impossible} cannot be rolled on ${dice}.`)
    const from = resultAfter(dice, Math.max(row.from, lowest) - 1)
    const to = resultBefore(dice, Math.min(row.to, highest) + 1)
    if (from > to) continue
    if (from > uncovered) {
      problems.push(
        `${at} there is a gap before this row. Nothing covers ${span(uncovered, resultBefore(dice, from))}.`,
      )
    } else if (furthest && from < uncovered) {
      const shared = span(from, Math.min(to, resultBefore(dice, uncovered)))
      problems.push(`${at} this row overlaps ${unit.toLowerCase()} ${furthest.place}. Both cover ${shared}.`)
    }
    if (to >= uncovered) {
      uncovered = resultAfter(dice, to)
      furthest = row
    }
  }
  if (uncovered > highest) return problems
  const gap = furthest ? `${unit} ${furthest.place}: there is a gap after this row.` : 'The whole table is a gap.'
  return [...problems, `${gap} Nothing covers ${span(uncovered, highest)}.`]
}

export function problemsOf({ dice, rows }: RandomTable): string[] {
  const placed = rows.map((row, index) => ({ ...row, place: index + 1 }))
  return coverageProblems(dice, placed, 'Row')
}
