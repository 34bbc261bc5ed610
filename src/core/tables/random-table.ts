import { plainSpelling } from '../dice/phrase'

export interface TableRow {
  from: number
  to: number
  text: string
}

export interface RandomTable {
  name: string
  /** `d66`, `d100`, `2d6` and the like. */
  dice: string
  rows: TableRow[]
}

const SIX = [1, 2, 3, 4, 5, 6]

export const TABLE_DICE = /^([1-9]\d?)?d([1-9]\d{0,3})$/

/** "2W6" as "2d6", and "D%" as "d100". A "1d66" stays one die of 66 sides. */
export function tableSpelling(typed: string): string {
  const plain = plainSpelling(typed)
  return TABLE_DICE.test(typed) ? typed : typed.trim().startsWith('1') ? plain : plain.replace(/^1d/, 'd')
}

/** How many dice a table is rolled with, and their sides. A d66 is two d6, read as tens and units. */
export function diceOf(dice: string): { count: number; sides: number } {
  if (dice === 'd66') return { count: 2, sides: 6 }
  const [, count = '1', sides = '0'] = TABLE_DICE.exec(dice) ?? []
  return { count: Number(count), sides: Number(sides) }
}

/** Every result the dice can give, lowest first. */
export function resultsOf(dice: string): number[] {
  if (dice === 'd66') return SIX.flatMap((tens) => SIX.map((units) => tens * 10 + units))
  const { count, sides } = diceOf(dice)
  return Array.from({ length: count * sides - count + 1 }, (_, index) => count + index)
}

export function resultOf(dice: string, faces: readonly number[]): number {
  return faces.reduce((result, face) => result * (dice === 'd66' ? 10 : 1) + face, 0)
}

export function rowAt(table: RandomTable, result: number): TableRow | undefined {
  return table.rows.find((row) => row.from <= result && result <= row.to)
}
