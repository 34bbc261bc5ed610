// Helpers for the parts of the time grammar. Each part parses a whole phrase or returns null, and rolls no dice.
import type { Calendar, CalendarEvent, Moons } from '../calendar/calendar'

/** What a phrase is read against. */
export interface TimeContext {
  clock: { minute: number }
  calendar: Calendar
  moons: Moons
  /** The events that the phrase may name. */
  events?: Readonly<Record<string, CalendarEvent>>
}

/** Normalizes text for comparison: no case, accents, apostrophes or separating punctuation. */
export function folded(typed: string): string {
  return typed
    .replace(/[¼½¾]/g, ' $&')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’"“”\p{Cf}]/gu, '')
    .replace(/[−–]/g, '-')
    .replaceAll('⁄', '/')
    .replace(/(?<![a-z])([ap])\. ?m\b\.?/g, '$1m')
    .replace(/(?<=\p{L})-(?=\p{L})|(?<!\d),|,(?!\d)|(?<=\p{L})\.|[.!]+\s*$|_/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Whether a folded phrase is a name, with or without its "the". */
export function isName(phrase: string, name: string): boolean {
  return phrase.replace(/^the /, '') === folded(name).replace(/^the /, '')
}

/** Every way to split a phrase in two between words, with the longest first part first. */
export function cuts(phrase: string): [string, string][] {
  const words = phrase.split(' ')
  return words.map((_, back) => [
    words.slice(0, words.length - back).join(' '),
    words.slice(words.length - back).join(' '),
  ])
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const BELOW_100 = new RegExp(
  `\\b(?:(${TENS.join('|')})(?: (${SMALL.slice(1, 10).join('|')}))?|(${SMALL.join('|')}))\\b`,
  'g',
)

/** "twenty five" as "25", "a hundred and ten" as "110". */
export function inDigits(phrase: string): string {
  return phrase
    .replace(BELOW_100, (_, tens?: string, unit = 'zero', small: string = unit) =>
      String((tens ? (TENS.indexOf(tens) + 2) * 10 : 0) + SMALL.indexOf(small)),
    )
    .replace(/\b(a|\d) hundred(?: (?:and )?(\d\d?)\b)?/g, (_, many: string, rest = '0') =>
      String((Number(many) || 1) * 100 + Number(rest)),
    )
}
