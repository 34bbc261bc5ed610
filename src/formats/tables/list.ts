import type { Line, Row } from '../grid'
import { boundsOf, canRoll, diceIn, resultCount } from './dice'
import type { Grid } from './grid'
import { follows, KEY_PATTERN, readKey, type Key } from './keys'
import { runsOf, type LooseRow, type Run } from './runs'
import { titleIn, titleOf, type Title } from './titles'

/** A line of a list. Its one cell is the whole line. */
interface Item extends LooseRow {
  text: string
  isBullet: boolean
  key: Key | undefined
  /** What follows the roll. */
  rest: string
  /** The punctuation after the roll, which shows that it is not just a number starting a sentence. */
  mark: string
}

const BULLET = /^\s*(?:[-*+•·▪●]\s+|#\s*)/
const ROW = new RegExp(`^[([]?(${KEY_PATTERN})(?:([.)\\]](?!\\d)|:(?!\\d)| ?[-–—=|] |[–—](?=\\D))|\\s|$)`, 'i')
const MISTYPED_ROW = /^(\d+[-–./]\S+)\s+(?=\p{Lu})/u

const startsLower = (text: string): boolean => /^\p{Ll}/u.test(text)
const indentOf = (text: string): number => /^\s*(?=[-*+] )/.exec(text)?.[0].length ?? NaN

export const isListRow = (text: string): boolean => ROW.test(text.replace(BULLET, '').trim())

export function itemsOf(lines: Line[], flatten: (text: string) => string): Item[] {
  const outermost = lines.reduce((least, { text }) => (indentOf(text) < least ? indentOf(text) : least), Infinity)
  // A spreadsheet saves a single column with a separator after each line, and quotes around a comma.
  const padded = lines.every(({ text }) => !text || /[,;]$/.test(text))
  const withoutCsvSyntax = (text: string): string =>
    (padded ? text.replace(/(?<![,;])[,;]+$/, '') : text).replace(
      /^"(?=.*(?:[,;]|""))((?:[^"]|""){1,2000})(?<![?!])"$/,
      (_cell, inside: string) => inside.replaceAll('""', '"'),
    )
  const texts = lines.map(({ text }) => flatten(withoutCsvSyntax(text).replace(BULLET, '').trim()))
  return lines.flatMap(({ number, text: typed }, at) => {
    const text = texts[at]
    if (!text) return []
    // Numbers deep in an outline are seldom a table.
    const [start = '', roll = '', mark = ''] =
      (!(indentOf(typed) > outermost) && (ROW.exec(text) ?? MISTYPED_ROW.exec(text))) || []
    const [rest, key] = [text.slice(start.length).trim(), readKey(roll)]
    return {
      line: number,
      cells: [text],
      text,
      afterBlank: !texts[at - 1],
      isBullet: BULLET.test(typed),
      roll,
      key,
      rest,
      mark,
    }
  })
}

/**
 * Clears the roll of a wrapped line that only starts with a number, such as "10 feet of rope", judging by the rolls
 * around it.
 */
function withoutFalseRolls(items: Item[]): Item[] {
  const numbered = items.filter(({ roll }) => roll)
  let last: Item | undefined
  numbered.forEach((item, at) => {
    const next = numbered[at + 1]?.key
    const [inTurn, skipped] = [follows(item.key, last?.key), follows(next, last?.key)]
    const readsOn = !item.mark && startsLower(item.rest) && (skipped || (!inTurn && !startsLower(last?.rest ?? '')))
    const wraps = last?.rest === '' || item.rest === '' ? skipped : readsOn
    if (last && !item.afterBlank && wraps && !(inTurn && follows(next, item.key))) item.roll = ''
    else last = item
  })
  return items
}

function appendWrapped({ cells }: Row, more: string): void {
  cells.push(`${cells.pop()}\n${more}`)
}

/** Joins a row's wrapped lines with spaces, or with none after a hyphen. */
function unwrapped({ line, cells }: Row): Row {
  return { line, cells: cells.map((cell) => cell.replace(/^\n|(?<=\p{L}-)\n/gu, '').replaceAll('\n', ' ')) }
}

function keyedGrid({ lead, body }: Run<Item>): Grid {
  const rolled = body.filter(({ roll }) => roll)
  // Markdown allows every item to be numbered "1.". And next to "3 - A crow", "1 - 2 wolves" is not a range.
  const allOnes = rolled.every(({ roll, mark }) => roll === '1' && mark === '.')
  const dashed =
    rolled.some(({ mark }) => mark === ' - ') && !rolled.some(({ mark, roll }) => mark && roll.includes(' - '))
  const rows: Row[] = []
  // A header is printed again at the top of each page.
  for (const { line, roll, rest, text, afterBlank } of body.filter(({ text }) => text !== lead.at(-1)?.text)) {
    const last = rows.at(-1)
    const [first = '', count] = dashed ? roll.split(' - ') : [roll]
    if (roll) rows.push({ line, cells: [allOnes ? `${rows.length + 1}` : first, count ? `${count} ${rest}` : rest] })
    else if (last && (!afterBlank || !last.cells[1] || startsLower(text))) appendWrapped(last, text)
    else rows.push({ line, cells: ['', text] })
  }
  return { title: titleIn(lead), rows: rows.map(unwrapped), roles: ['roll', 'result'] }
}

/** Whether the items start with rolls, rather than with numbers that are part of their text: "3 goats". */
function hasRolls(items: Item[], dice: string): boolean {
  const keys = items.flatMap(({ key }) => key ?? [])
  const [first] = keys
  const counting = keys.some((key, at) => follows(key, keys[at - 1]))
  if (first?.from === boundsOf(dice).lowest && (counting || first.to > first.from)) return true
  const mostly = items.filter(({ roll }) => roll).length * 2 > items.length
  if (items.length !== resultCount(dice)) return counting || mostly
  return mostly && (counting || keys.every(({ from }) => canRoll(dice, from)))
}

/** Reads lines that have no rolls as one row for each result of the dice. `used` is how many items that took. */
function bareRows(items: Item[], count: number): { rows: Row[]; used: number } {
  let paragraph = 0
  const paragraphs = Map.groupBy(items, ({ afterBlank }) => (paragraph += Number(afterBlank)))
  const whole = [...paragraphs.values()].find(({ length }) => length === count)
  const wraps = !whole && items.length > count && !startsLower(items[0]?.text ?? '')
  const rows: Row[] = []
  let used = whole?.[0] ? items.indexOf(whole[0]) : 0
  for (const { line, text, afterBlank } of items.slice(used)) {
    const last = rows.at(-1)
    if (afterBlank && rows.length >= count) break
    if (last && wraps && !afterBlank && startsLower(text)) appendWrapped(last, text)
    else rows.push({ line, cells: [text] })
    used++
  }
  return { rows: rows.map(unwrapped), used }
}

/** "d12 Title" opens a table anywhere. "2d6 Wolves" or "Club (d8)" may be a row, so it must start a paragraph. */
function opensTable({ text, key, isBullet, afterBlank }: Item): boolean {
  const named = key || isBullet ? undefined : diceIn(text)
  if (!named) return false
  if (named.before) return afterBlank && /^[)\]:]+$/.test(named.after)
  return startsLower(named.after.trim()) ? afterBlank && /^d/i.test(text) : afterBlank || /^d/i.test(text)
}

/** Lists as they are typed, or pasted from a PDF. `above` is the heading, which may name the dice. */
export function readLists(items: Item[], above: Title): Grid[] {
  const grids: Grid[] = []
  let from = 0
  const readKeyed = (to: number): void => {
    for (const run of runsOf(withoutFalseRolls(items.slice(from, to)))) grids.push(keyedGrid(run))
  }
  const openings = [-1, ...items.flatMap((item, at) => (opensTable(item) ? at : []))]
  openings.forEach((at, index) => {
    const opening = items[at]?.text
    const { name, dice } = opening ? titleOf(opening) : above
    const passage = items.slice(at + 1, openings[index + 1])
    if (!dice || hasRolls(passage, dice)) return
    const { rows, used } = bareRows(passage, resultCount(dice))
    // Prose that mentions dice is no table, unless it has a line for each result.
    if (rows.length < 2 || (!/^1?d/i.test(opening ?? '') && rows.length !== resultCount(dice))) return
    readKeyed(Math.max(at, 0))
    // "d6 Result" is a header, and the title is above it.
    const lead = items
      .slice(Math.max(from, at - 1), Math.max(at, 0))
      .filter(({ roll, afterBlank }) => !roll && afterBlank)
    grids.push({ title: { name: name ?? titleIn(lead).name, dice }, rows, roles: ['result'] })
    from = at + 1 + used
  })
  readKeyed(items.length)
  return grids
}
