import { DAWN, DAY, dayOf, daysTo, HOUR, namedDate, nextHour, NOON, yearLength } from './calendar'
import type { Campaign } from '../campaign/campaign'
import { nextPhase } from './moon'
import { refuse } from '../refusal'
import { LIMITS, PHASES } from '../words'

export const LONGEST_SKIP = LIMITS.skipYears * 365 * DAY

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const NAMED_HOURS = new Map([
  ['midnight', 0],
  ['dawn', DAWN],
  ['sunrise', DAWN],
  ['morning', 8 * HOUR],
  ['noon', NOON],
  ['midday', NOON],
  ['dusk', 18 * HOUR],
  ['sunset', 18 * HOUR],
  ['evening', 20 * HOUR],
])

/** Lowercase, with the little words of "to the next full moon" dropped. */
export function bare(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim()
    .replace(/^(?:(?:skip|to|until|till|for|in|at|on|the|next) |\+ ?)+/, '')
    .replace(/\.$/, '')
}

/** "90", "3 days", "1h30", "two weeks and a day": minutes, or null if it is no length of time. */
export function readLength({ calendar, moon }: Campaign, typed: string): number | null {
  const units: [RegExp, number][] = [
    [/^(m|mins?|minutes?|)$/, 1],
    [/^(h|hrs?|hours?)$/, HOUR],
    [/^(d|days?|nights?)$/, DAY],
    [/^(w|wks?|weeks?)$/, 7 * DAY],
    [/^fortnights?$/, 14 * DAY],
    [/^(moons?|months?)$/, moon.cycle * DAY],
    [/^(y|yrs?|years?)$/, yearLength(calendar) * DAY],
  ]
  const phrase = bare(typed)
    .replace(/\bhalf an? /g, '0.5 ')
    .replace(/\ban?\b/g, '1')
    .replace(/\b[a-z]+\b/g, (word) => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word))
    .replace(/, | and /g, ' ')
  // A bare number is minutes only alone or after hours: "3 days 4" could be anything.
  const parts = [...phrase.matchAll(/(\d+(?:\.\d+)?) ?([a-z]*) */gy)]
  if (parts.length === 0 || parts.map(([whole]) => whole).join('') !== phrase) return null
  let minutes = 0
  for (const [index, [, amount, unit = '']] of parts.entries()) {
    const size = units.find(([pattern]) => pattern.test(unit))?.[1]
    if (!size || (!unit && parts.length > 1 && !(index > 0 && parts[index - 1]?.[2]?.startsWith('h')))) return null
    minutes += Number(amount) * size
  }
  return Math.round(minutes)
}

/** "noon", "14:30", "9 pm": minutes since midnight. */
export function readHour(phrase: string): number | null {
  const [, hours, minutes, half] = /^(\d{1,2})(?::([0-5]\d))? ?([ap]m)?$/.exec(phrase) ?? []
  if (!hours || !(minutes ?? half)) return NAMED_HOURS.get(phrase) ?? null
  if (Number(hours) > (half ? 12 : 23)) return null
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours)
  return hour * HOUR + Number(minutes ?? 0)
}

/** "day 22", "tomorrow", "3 Chaitra": a day counted from 0. */
function readDay({ calendar, clock }: Campaign, phrase: string): number | null {
  if (phrase === 'tomorrow') return dayOf(clock.minute) + 1
  const numbered = /^day (\d{1,7})$/.exec(phrase)?.[1]
  if (numbered) return Number(numbered) - 1
  const [, day, month = '', year] = /^(\d{1,3}) (.+?)(?: (\d{1,5}))?$/.exec(phrase) ?? []
  const thisYear = namedDate(calendar, clock.minute)?.year ?? 1
  const days = daysTo(calendar, { day: Number(day), month, year: Number(year ?? thisYear) })
  if (!day || days === null) return null
  const found = days - calendar.offset
  return !year && found < dayOf(clock.minute) ? found + yearLength(calendar) : found
}

function readDate(campaign: Campaign, phrase: string): number | null {
  const words = phrase.replace(/,| at(?= )/g, '').split(' ')
  for (let split = words.length; split > 0; split--) {
    const day = readDay(campaign, words.slice(0, split).join(' '))
    const hour = split === words.length ? campaign.clock.minute % DAY : readHour(words.slice(split).join(' '))
    if (day !== null && hour !== null) return day * DAY + hour
  }
  return null
}

/** The coming moment that a GM's phrase names: a length of time, an hour, a date or a phase of the moon. */
export function readMoment(campaign: Campaign, typed: string, field: string): number {
  const now = campaign.clock.minute
  const phrase = bare(typed)
  const phase = PHASES.find((name) => name === phrase.replace(/ moon$/, '').replace(' ', '-'))
  const hour = readHour(phrase)
  const length = readLength(campaign, phrase)
  const moment = phase
    ? nextPhase(campaign.moon, phase, now)
    : hour !== null
      ? nextHour(hour, now)
      : length !== null
        ? now + length
        : readDate(campaign, phrase)
  if (moment === null)
    refuse('time', `"${field}" must be a time such as "3 days", "dawn", "14:30", "day 22" or "the full moon".`)
  if (moment <= now) refuse('time', `"${field}" must be later than now, by a minute or more.`)
  if (moment - now > LONGEST_SKIP) refuse('limit', `"${field}" must be within ${LIMITS.skipYears} years.`)
  return moment
}
