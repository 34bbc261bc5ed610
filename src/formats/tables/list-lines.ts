import type { Line } from './draft'
import { KEY_PATTERN, readKey, type Key } from './keys'

/** A line that is not blank, with the roll it starts with, if any. */
export interface ListLine extends Line {
  afterBlank: boolean
  /** The roll as typed, or empty. It may be there and still be unreadable: "4-x", "02-Jan". */
  written: string
  key: Key | undefined
  /** What follows the roll. */
  rest: string
  /** The stop, colon or dash after the roll, which shows that it is no number in a sentence. */
  mark: string
  /** The roll of the next line that has one. */
  nextKey: Key | undefined
}

/** Turns a line's markup into plain words. */
export type Flatten = (text: string) => string

const BULLET = /^(?:[-*+•·▪●]\s+|#\s*)/
const ROW = new RegExp(`^[([]?(${KEY_PATTERN})(?:([.)\\]](?!\\d)|:(?!\\d)| ?[-–—=|] |[–—](?=\\D))|\\s|$)`, 'i')
const MISTYPED_ROW = /^(\d+[-–./]\S+)\s+(?=\p{Lu})/u

export function isListRow(text: string): boolean {
  return ROW.test(text.trim().replace(BULLET, ''))
}

function bulletIndent({ text }: Line): number {
  return /^\s*(?=[-*+] )/.exec(text)?.[0].length ?? Infinity
}

/** Undoes what a spreadsheet does to a single column: a separator after each line, and quotes around a comma. */
function unsheeted(lines: Line[]): Line[] {
  const padded = lines.every(({ text }) => !text || /[,;]$/.test(text))
  return lines.map(({ number, text }) => {
    const cell = padded ? text.replace(/(?<![,;])[,;]+$/, '') : text
    const isQuoted = /^"(?:[^"]|""){1,2000}(?<![?!])"$/.test(cell) && /[,;]|""/.test(cell)
    return { number, text: isQuoted ? cell.slice(1, -1).replaceAll('""', '"') : cell }
  })
}

/** Two readings that only the whole list can decide. */
function reconsider(list: ListLine[]): void {
  const rows = list.filter(({ key }) => key)
  const renumber = (row: ListLine, roll: string): ListLine => Object.assign(row, { written: roll, key: readKey(roll) })
  // Markdown lets every item be "1.".
  if (rows.every(({ written, mark }) => written === '1' && mark === '.')) {
    rows.forEach((row, index) => renumber(row, `${index + 1}`))
  }
  // Beside "3 - A crow", "1 - 2 wolves" is no range.
  if (rows.some(({ mark }) => mark === ' - ') && !rows.some(({ mark, written }) => mark && written.includes(' - '))) {
    for (const row of rows) {
      const [roll = '', count] = row.written.split(' - ')
      if (count) Object.assign(renumber(row, roll), { rest: `${count} ${row.rest}`, mark: ' - ' })
    }
  }
}

export function listLines(lines: Line[], flatten: Flatten): ListLine[] {
  const outermost = lines.reduce((least, line) => Math.min(least, bulletIndent(line)), Infinity)
  const list: ListLine[] = []
  let afterBlank = true
  for (const line of unsheeted(lines)) {
    const text = flatten(line.text.trim().replace(BULLET, ''))
    if (text) {
      // Numbers deep in an outline are seldom a table.
      const isNested = bulletIndent(line) > outermost && bulletIndent(line) < Infinity
      const [start = '', written = '', mark = ''] = (!isNested && (ROW.exec(text) ?? MISTYPED_ROW.exec(text))) || []
      const rest = text.slice(start.length).trim()
      list.push({
        number: line.number,
        text,
        afterBlank,
        written,
        key: readKey(written),
        rest,
        mark,
        nextKey: undefined,
      })
    }
    afterBlank = !text
  }
  reconsider(list)
  list.reduceRight<Key | undefined>((nextKey, line) => Object.assign(line, { nextKey }).key ?? nextKey, undefined)
  return list
}
