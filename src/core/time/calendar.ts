import { totalOf } from '../dice/sum'
import { count } from '../words'

// Game time is whole minutes since 00:00 on Day 1.
export const HOUR = 60
export const DAY = 24 * HOUR
export const NOON = 12 * HOUR
export const DAWN = 6 * HOUR

interface Month {
  name: string
  days: number
}

export interface Calendar {
  /** With none, dates read "Day 12". */
  months: Month[]
  /** Days from the first day of year 1 to the campaign's Day 1. */
  offset: number
}

export function dayOf(minute: number): number {
  return Math.floor(minute / DAY)
}

/** How many times a daily hour comes in (from, to]. */
export function hoursBetween(hour: number, from: number, to: number): number {
  return dayOf(to - hour) - dayOf(from - hour)
}

/** When a daily hour comes for the nth time after a moment. */
export function nextHour(hour: number, after: number, nth = 1): number {
  return (dayOf(after - hour) + nth) * DAY + hour
}

export function nextNoonOrMidnight(after: number): number {
  return Math.min(nextHour(0, after), nextHour(NOON, after))
}

export function yearLength({ months }: Calendar): number {
  return totalOf(months.map((month) => month.days)) || 365
}

export interface NamedDate {
  day: number
  month: string
  year: number
}

export function namedDate(calendar: Calendar, minute: number): NamedDate | null {
  const days = dayOf(minute) + calendar.offset
  const year = Math.floor(days / yearLength(calendar))
  let day = days - year * yearLength(calendar)
  for (const month of calendar.months) {
    if (day < month.days) return { day: day + 1, month: month.name, year: year + 1 }
    day -= month.days
  }
  return null
}

/** Days from the first day of year 1 to a named date, if the calendar has that date. */
export function daysTo(calendar: Calendar, { day, month, year }: NamedDate): number | null {
  const index = calendar.months.findIndex(({ name }) => name.toLowerCase() === month.toLowerCase())
  if (day < 1 || day > (calendar.months[index]?.days ?? 0)) return null
  return (year - 1) * yearLength(calendar) + totalOf(calendar.months.slice(0, index).map(({ days }) => days)) + day - 1
}

export function dateWords(calendar: Calendar, minute: number): string {
  const date = namedDate(calendar, minute)
  if (!date) return `Day ${dayOf(minute) + 1}`
  return `${date.day} ${date.month}${date.year === 1 ? '' : ` ${date.year}`}`
}

export function timeWords(minute: number): string {
  const twoDigits = (part: number): string => String(part).padStart(2, '0')
  return `${twoDigits(Math.floor((minute % DAY) / HOUR))}:${twoDigits(minute % HOUR)}`
}

export function momentWords(calendar: Calendar, minute: number): string {
  return `${dateWords(calendar, minute)}, ${timeWords(minute)}`
}

/** A coming moment as a GM would say it: "at midnight", "at 14:30", "on Day 22". */
export function whenWords(calendar: Calendar, now: number, then: number): string {
  if (then - now > DAY) return `on ${dateWords(calendar, then)}`
  return `at ${then % DAY === 0 ? 'midnight' : then % DAY === NOON ? 'noon' : timeWords(then)}`
}

/** "25 min", "1 h 30 min", "3 days 4 h". */
export function lengthWords(minutes: number): string {
  const [days, hours, rest] = [dayOf(minutes), Math.floor((minutes % DAY) / HOUR), minutes % HOUR]
  return [days && count(days, 'day'), hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(' ') || '0 min'
}

const TIMES_OF_DAY: [untilHour: number, words: string][] = [
  [0.5, 'midnight'],
  [5, 'the small hours'],
  [7, 'dawn'],
  [11.5, 'morning'],
  [13, 'noon'],
  [17.5, 'afternoon'],
  [19.5, 'dusk'],
  [22, 'evening'],
  [23.25, 'night'],
]

/** The hour as someone without a clock would tell it. */
export function timeOfDay(minute: number): string {
  return TIMES_OF_DAY.find(([until]) => minute % DAY < until * HOUR)?.[1] ?? 'near midnight'
}
