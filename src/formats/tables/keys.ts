/** The rolls that select a row. "12+" runs to Infinity and "6 or less" from -Infinity, until the dice are known. */
export interface Key {
  from: number
  to: number
}

const DASH = /[-\u2010-\u2015\u2212\ufe58\ufe63\uff0d~]{1,3}|\.{2,3}|…|to/.source
const NUMBER = /\d{1,4}/.source
const ABOVE = /\+|(?:or|and) (?:more|higher|above|over|up)\b/.source
const BELOW = /(?:or|and) (?:less|lower|below|under)\b/.source

/** A key as it may start a line of a list. In "1 -2 to hit", the dash belongs to the result. */
export const KEY_PATTERN = `(?:[≤≥]|[<>]=) ?${NUMBER}|${NUMBER}(?:(?: (?:${DASH}) |(?:${DASH}) ?)${NUMBER}\\+?| ?(?:${ABOVE}|${BELOW}))?`

const RANGE = new RegExp(`^(${NUMBER})(?: ?(?:${DASH}) ?(${NUMBER}))?$`)
const OPEN_ABOVE = new RegExp(`^(?:(?:≥|>=) ?(${NUMBER})|(${NUMBER})(?: ?(?:${DASH}) ?${NUMBER})? ?(?:${ABOVE}))$`)
const OPEN_BELOW = new RegExp(`^(?:(?:≤|<=) ?(${NUMBER})|(${NUMBER}) ?(?:${BELOW}|${DASH}))$`)
const DATE =
  /^(?:\d{1,4}[-/. ]{1,2}\p{L}{3,9}\.?(?:[-/. ]\d{2,4})?|\p{L}{3,9}\.?[-/ ]\d{1,4}|\d{1,4}([-/.])\d\d?\1\d{1,4}(?:[ T][\d:]+)?|\d\d?\/\d\d?|[34]\d{4})$/u
const MONTH = /jan|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nli]|a[uo][gû]|ago|sep|o[ck]t|nov|d[eéi][cz]|ene/i

/** Percentile dice show 100 as 00. */
function numberOf(digits: string): number {
  return /^00+$/.test(digits) ? 10 ** digits.length : Number(digits)
}

/** "1, 2" and "5 or 6" are ranges, if they skip nothing. */
function readRun(text: string): Key | undefined {
  if (!/^\d{1,4}(?: ?(?:,|&|or|, or) ?\d{1,4})+$/.test(text)) return undefined
  const [from = 0, ...rest] = text.split(/\D+/).map(Number)
  return rest.every((result, index) => result === from + index + 1) ? { from, to: from + rest.length } : undefined
}

export function readKey(written: string): Key | undefined {
  if (/^[1-9]\d{0,3}$/.test(written)) return { from: Number(written), to: Number(written) }
  if (written.length > 40 || !/[\d０-９]/.test(written)) return undefined
  // Spreadsheet users keep a range as text with '1-2 or ="1-2"; authors write (3), 3. or 3).
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^[ '="([]+|(?<=\d)[.,]0{1,2}(?!\d)|[ "%.:)\]]+$/g, '')
  const [, first, last] = RANGE.exec(text) ?? []
  if (first && !last) return { from: numberOf(first), to: numberOf(first) }
  // A d10 shows 10 as 0.
  if (first && last) return { from: Number(first), to: last === '0' ? 10 : numberOf(last) }
  const above = OPEN_ABOVE.exec(text)
  if (above) return { from: Number(above[1] ?? above[2]), to: Infinity }
  const below = OPEN_BELOW.exec(text)
  return below ? { from: -Infinity, to: Number(below[1] ?? below[2]) } : readRun(text)
}

/** Excel turns 1-2 into "02-Jan", "1/2/2026" or 46024, and which number came first is lost. */
export function isDate(written: string): boolean {
  return DATE.test(written) && (MONTH.test(written) || !/\p{L}{3}/u.test(written))
}

export function isKeyLike(cell = ''): boolean {
  return readKey(cell) !== undefined || isDate(cell)
}

/** Whether one key starts where another ended, on any dice. */
export function follows(key: Key | undefined, last: Key | undefined): boolean {
  if (!key || !last) return false
  return key.from === last.to + 1 || (last.to % 10 === 6 && last.to > 10 && key.from === last.to + 5)
}
