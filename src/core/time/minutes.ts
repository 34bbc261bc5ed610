// Game time is whole minutes since 00:00 on Day 1.
import type { Calendar } from '../calendar/calendar'
import { monthAt } from '../calendar/dates'
import { yearWords } from '../calendar/years'
import { count, LIMITS } from '../words'

export const HOUR = 60
export const DAY = 24 * HOUR
export const NOON = 12 * HOUR
export const DAWN = 6 * HOUR
export const DUSK = 18 * HOUR
export const LONGEST_SKIP = LIMITS.skipYears * 365 * DAY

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

/** "Day 12", "3 Chaitra 412", "Midwinter 1495 DR". */
export function dateWords(calendar: Calendar, minute: number): string {
  const day = dayOf(minute)
  const span = monthAt(calendar, day)
  if (!span) return `Day ${day + 1}`
  const { year, month, first, days } = span
  const date = month.between && days === 1 ? month.name : `${day - first + month.firstDay} ${month.name}`
  // A calendar with no name is only a list of months, whose GM may never have chosen a year.
  return year === 1 && !calendar.name ? date : `${date} ${yearWords(calendar, year, day)}`
}

export function timeWords(minute: number): string {
  const twoDigits = (part: number): string => String(part).padStart(2, '0')
  const since = minute - dayOf(minute) * DAY
  return `${twoDigits(Math.floor(since / HOUR))}:${twoDigits(since % HOUR)}`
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
