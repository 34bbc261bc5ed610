import { boundsOf, canRoll, diceIn } from './dice'
import { entryOf, numbered, type Draft, type Entry, type Line } from './draft'
import { follows, type Key } from './keys'
import { listLines, type Flatten, type ListLine } from './list-lines'
import { bestOf, leadOf, titleOf, UNTITLED, type Title } from './titles'

const startsLower = (text: string): boolean => /^\p{Ll}/u.test(text)

function carryOn(row: { text: string }, more: string): void {
  row.text += `\n${more}`
}

/** A line that ends in a hyphen runs straight on. */
function unwrapped(entry: Entry): Entry {
  return { ...entry, text: entry.text.replace(/^\n|(?<=\p{L}-)\n/gu, '').replaceAll('\n', ' ') }
}

/** "10 feet of rope" may be the end of the row above. The rolls around it tell. */
function isWrapped(line: ListLine, last: ListLine | undefined): boolean {
  if (!last || line.afterBlank || (follows(line.key, last.key) && follows(line.nextKey, line.key))) return false
  const skipped = follows(line.nextKey, last.key)
  if (last.rest === '' || line.rest === '') return skipped
  if (line.mark || !startsLower(line.rest)) return false
  return skipped || (!follows(line.key, last.key) && !startsLower(last.rest))
}

/** Lines with rolls. Another table starts where the rolls start over, or break off after prose. */
function keyedDrafts(lines: ListLine[], above: Title): Draft[] {
  const drafts: Draft[] = []
  let entries: Entry[] = []
  let between: ListLine[] = []
  let lastRow: ListLine | undefined
  const absorb = (strays: ListLine[], withinTable: boolean): void => {
    for (const { number, text, afterBlank } of strays) {
      const last = entries.at(-1)
      if (!last) return
      if (!afterBlank || last.text === '' || (withinTable && startsLower(text))) carryOn(last, text)
      else if (withinTable) entries.push(entryOf(number, '', text))
      else return
    }
  }
  for (const line of lines) {
    const last = entries.at(-1)
    if (!line.written || isWrapped(line, lastRow)) {
      between.push(line)
      if (last?.text === '') absorb(between.splice(0), true)
      continue
    }
    const interrupted = between.some(({ afterBlank }) => afterBlank) && !follows(line.key, last?.key)
    const startsOver = (line.afterBlank || between.length > 0) && !!line.key && line.key.from === entries[0]?.key?.from
    if (!last || interrupted || startsOver) {
      const start = between.findLastIndex(({ afterBlank }) => afterBlank)
      // With no blank line above it, a title is the one line that touches its table.
      const lead =
        last && start < 0 ? between.splice(-1, line.afterBlank ? 0 : 1) : between.splice(Math.max(start, 0)).slice(-2)
      absorb(between, false)
      const titles = lead.map(({ text }) => leadOf(text))
      const title = last ? bestOf(...titles) : above.dice ? bestOf(above, ...titles) : bestOf(...titles, above)
      drafts.push({ ...title, entries: (entries = []) })
    } else absorb(between, true)
    entries.push({ line: line.number, written: line.written, key: line.key, text: line.rest })
    lastRow = line
    between = []
  }
  absorb(between, false)
  return drafts.filter(({ dice, entries }) => dice || entries.filter(({ key }) => key).length > 1)
}

function resultCount(dice: string): number {
  const { lowest, highest } = boundsOf(dice)
  return dice === 'd66' ? 36 : highest - lowest + 1
}

/** Lines without rolls, one for each result of the dice. */
function bareRows(lines: ListLine[], dice: string): Line[] {
  const count = resultCount(dice)
  const paragraphs: ListLine[][] = []
  for (const line of lines) {
    if (line.afterBlank || paragraphs.length === 0) paragraphs.push([])
    paragraphs.at(-1)?.push(line)
  }
  const whole = paragraphs.find((paragraph) => paragraph.length === count)
  if (whole) return whole
  const wraps = lines.length > count && !startsLower(lines[0]?.text ?? '')
  const rows: Line[] = []
  for (const { number, text, afterBlank } of lines) {
    const last = rows.at(-1)
    if (afterBlank && rows.length >= count) break
    if (last && wraps && !afterBlank && startsLower(text)) carryOn(last, text)
    else rows.push({ number, text })
  }
  return rows
}

interface Passage {
  title: Title
  /** The line that opens it with its dice, as "d12 Title" does. */
  opening: string
  lines: ListLine[]
}

/** Rows without rolls may start with numbers too: "3 goats". */
function hasRolls(lines: ListLine[], dice: string): boolean {
  const keys = lines.flatMap(({ key }) => key ?? [])
  const [first] = keys
  const counting = keys.some((key, at) => follows(key, keys[at - 1]))
  if (first?.from === boundsOf(dice).lowest && (counting || first.to > first.from)) return true
  const mostly = lines.filter(({ written }) => written).length * 2 > lines.length
  if (lines.length !== resultCount(dice)) return counting || mostly
  return mostly && (counting || keys.every(({ from }) => canRoll(dice, from)))
}

function readPassage({ title, opening, lines }: Passage): Draft[] {
  const { dice } = title
  if (!dice || hasRolls(lines, dice)) return keyedDrafts(lines, title)
  const rows = bareRows(lines, dice)
  // Prose under a heading that mentions dice is no table, unless it has a line for each result.
  if (rows.length < 2 || (!opening && rows.length !== resultCount(dice))) return []
  return [{ ...title, entries: numbered(rows, dice) }]
}

/** A row may start with dice too: "2d6 wolves". */
function opensPassage(
  line: ListLine,
  next: ListLine | undefined,
  passage: Passage,
  lastKey: Key | undefined,
): Title | undefined {
  const named = line.key ? undefined : diceIn(line.text)
  if (!named || (named.before !== '' && !/^[)\]:]+$/.test(named.after))) return undefined
  const title = named.before ? leadOf(line.text) : titleOf(line.text)
  if (!title.dice || follows(line.nextKey, lastKey)) return undefined
  if (next?.key?.from === boundsOf(named.dice).lowest && (next.mark || follows(next.nextKey, next.key))) return title
  const isRowLike = named.before !== '' || /^\d/.test(line.text) || startsLower(named.after.trim())
  const { dice } = passage.title
  const unfilled = !lastKey && dice !== undefined && passage.lines.length < resultCount(dice)
  if (unfilled) return line.afterBlank && !isRowLike ? title : undefined
  return line.afterBlank || !isRowLike ? title : undefined
}

/** Lists as they are typed, or pasted from a PDF. */
export function readLists(source: Line[], above: Title, flatten: Flatten): Draft[] {
  const lines = listLines(source, flatten)
  let passage: Passage = { title: above, opening: '', lines: [] }
  const passages = [passage]
  let lastKey: Key | undefined
  lines.forEach((line, index) => {
    // A header is printed again at the top of each page.
    if (line.text === passage.opening && follows(line.nextKey, lastKey)) return
    const title = opensPassage(line, lines[index + 1], passage, lastKey)
    if (!title) {
      passage.lines.push(line)
      lastKey = line.key && !(lastKey && follows(line.nextKey, lastKey)) ? line.key : lastKey
      return
    }
    // "d66 Result" is a header, and the title is above it.
    const before = passage.lines.at(-1)
    const titled = !title.name && before && !before.key && before.afterBlank
    const inherited = titled ? leadOf(passage.lines.pop()?.text ?? '') : UNTITLED
    passage = { title: bestOf(title, inherited, lastKey ? UNTITLED : above), opening: line.text, lines: [] }
    passages.push(passage)
    lastKey = undefined
  })
  return passages.flatMap(readPassage).map((draft) => ({ ...draft, entries: draft.entries.map(unwrapped) }))
}
