import type { Row } from '../grid'
import { boundsOf, diceIn, MAX_SIDES, resultAfter } from './dice'
import type { ColumnRole, Grid } from './grid'
import { isDate, readKey, type Key } from './keys'

/** The rolls that select a row: none if they cannot be read, and then `why` says so. */
interface Rolled {
  row: Row
  keys: Key[]
  why?: string
}

interface Rolls {
  dice: string | undefined
  rolled: Rolled[]
}

function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}"`
}

function unreadable(row: Row, written: string, what: 'roll' | 'weight'): Rolled {
  const advice = what === 'roll' ? 'a number or a range, such as 11-16' : 'a number above 0'
  let why = `cannot read ${quoted(written)} as a ${what}. Write ${advice}.`
  if (!written)
    why = `${quoted(row.cells.find((cell) => /\p{L}/u.test(cell)) ?? '')} has no ${what}, so it was left out.`
  else if (what === 'roll' && isDate(written)) {
    why = `${quoted(written)} is a date, which a spreadsheet makes of a range such as 1-2. Format the column as text and type the range again.`
  }
  return { row, keys: [], why }
}

/** One die, with as many sides as the weights add up to. Fractions are scaled, and a last row of totals is no result. */
function byWeight(all: Row[], weightOf: (row: Row) => string): Rolls {
  const rows = all.at(-1)?.cells.some((cell) => /^(?:total|sum):?$/i.test(cell)) ? all.slice(0, -1) : all
  const weights = rows.map((row) => Number(/^(\d*[.,]?\d+) ?%?$/.exec(weightOf(row))?.[1]?.replace(',', '.') ?? 0))
  const isWhole = (number: number): boolean => Math.abs(number - Math.round(number)) < 1e-6
  const scale = [1, 10, 100, 1000].find((by) => weights.every((weight) => isWhole(weight * by))) ?? 1000
  let sides = 0
  const rolled = rows.map((row, at): Rolled => {
    const share = Math.round((weights[at] ?? 0) * scale)
    if (share === 0) return unreadable(row, weightOf(row), 'weight')
    if (sides + share > MAX_SIDES) return { row, keys: [], why: 'the weights pass 9,999 here. Make them all smaller.' }
    return { row, keys: [{ from: sides + 1, to: (sides += share) }] }
  })
  return { dice: sides === 66 ? '1d66' : `d${sides || 6}`, rolled }
}

/** A d66 with a column for each die. The first may be a range, or left empty below its first row. */
function byTwoDice(rows: Row[], first: number, second: number): Rolls {
  let above = ''
  const rolled = rows.map((row): Rolled => {
    const written = [(above = row.cells[first] || above), row.cells[second] ?? '']
    const [tens, units] = written.map(readKey)
    if (!tens || !units) return unreadable(row, written[tens ? 1 : 0] ?? '', 'roll')
    const faces = [1, 2, 3, 4, 5, 6].filter((face) => tens.from <= face && face <= tens.to)
    if (faces.length === 0) return { row, keys: [], why: `${above} cannot be rolled on a d6.` }
    const [from, to] = [Math.max(units.from, 1), units.to === Infinity ? 6 : units.to]
    return { row, keys: faces.map((face) => ({ from: face * 10 + from, to: face * 10 + to })) }
  })
  return { dice: 'd66', rolled }
}

/** Each row's rolls: as written, or else from its weight, or else from its position. */
export function rollsOf({ title, header, rows, exact }: Grid, roles: ColumnRole[]): Rolls {
  const cell = ({ cells }: Row, role: ColumnRole): string => cells[roles.indexOf(role)] ?? ''
  const dice = diceIn(header?.cells[Math.max(roles.indexOf('roll'), 0)] ?? '')?.dice ?? title.dice
  if (roles.includes('roll')) {
    if (roles.includes('units')) return byTwoDice(rows, roles.indexOf('roll'), roles.indexOf('units'))
    const rolled = rows.map((row): Rolled => {
      const ends = [cell(row, 'roll'), cell(row, 'high')]
      const written = ends.filter(Boolean).join('-')
      const key = exact ? { from: Number(ends[0]), to: Number(ends[1]) } : readKey(written)
      return key ? { row, keys: [key] } : unreadable(row, written, 'roll')
    })
    return { dice, rolled }
  }
  if (roles.includes('weight')) return byWeight(rows, (row) => cell(row, 'weight'))
  if (!dice) return byWeight(rows, () => '1')
  let result = boundsOf(dice).lowest - 1
  return {
    dice,
    rolled: rows.map((row) => ({ row, keys: [{ from: (result = resultAfter(dice, result)), to: result }] })),
  }
}
