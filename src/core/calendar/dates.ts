// Converts between dates and days of the campaign, counted from 0. Nothing here gets slower as the date grows.
import type { Calendar, CalendarDate, Month } from './calendar'
import { leapsBefore, leapsIn, modulo } from './leap-years'

/** One month of one year. */
export interface MonthSpan {
  year: number
  month: Month
  first: number
  /** 0 in a year that does not have this month. */
  days: number
  /** The index of its first day's weekday. */
  weekday: number | null
}

function daysBefore(months: readonly Month[], year: number): number {
  let total = 0
  for (const { days, leaps } of months) {
    total += days * (year - 1)
    for (const leap of leaps) total += leap.days * leapsBefore(leap.years, year)
  }
  return total
}

/** Every month of a year, in order. */
export function monthsOfYear({ months, weekdays, firstWeekday, offset }: Calendar, year: number): MonthSpan[] {
  const weeks = months.filter(({ week }) => week !== 'waits')
  let first = daysBefore(months, year) - offset
  let running = daysBefore(weeks, year) + firstWeekday
  return months.map((month) => {
    const { week } = month
    const days = month.leaps.reduce((sum, leap) => sum + (leapsIn(leap.years, year) ? leap.days : 0), month.days)
    const named = week !== 'waits' && weekdays.length > 0
    const weekday = named ? modulo(week === 'runs' ? running : week, weekdays.length) : null
    const span = { year, month, first, days, weekday }
    first += days
    if (week !== 'waits') running += days
    return span
  })
}

const SAMPLE_YEARS = 1_000_000

export function meanYear({ months }: Calendar): number {
  return daysBefore(months, SAMPLE_YEARS + 1) / SAMPLE_YEARS
}

function yearOf(calendar: Calendar, day: number): number {
  const { months, offset } = calendar
  let year = Math.floor((day + offset) / meanYear(calendar)) + 1
  while (daysBefore(months, year) > day + offset) year--
  while (daysBefore(months, year + 1) <= day + offset) year++
  return year
}

/** The months that overlap the days `from` to `to`. */
export function* monthsBetween(calendar: Calendar, from: number, to: number): Generator<MonthSpan, undefined> {
  if (calendar.months.length === 0) return
  for (let year = yearOf(calendar, from); ; year++)
    for (const span of monthsOfYear(calendar, year)) {
      if (span.first > to) return
      if (span.days > 0 && span.first + span.days > from) yield span
    }
}

/** Null in a calendar with no months. */
export function monthAt(calendar: Calendar, day: number): MonthSpan | null {
  return monthsBetween(calendar, day, day).next().value ?? null
}

export function monthOfYear(calendar: Calendar, year: number, month: string): MonthSpan | null {
  return monthsOfYear(calendar, year).find((span) => span.month.id === month) ?? null
}

export function dateOf(calendar: Calendar, day: number): CalendarDate | null {
  const span = monthAt(calendar, day)
  return span && { year: span.year, month: span.month.id, day: day - span.first + 1 }
}

/** Null if the calendar has no such date. */
export function dayAt(calendar: Calendar, { year, month, day }: CalendarDate): number | null {
  const span = monthOfYear(calendar, year, month)
  return span && day >= 1 && day <= span.days ? span.first + day - 1 : null
}

/** The campaign day of a day of a month. One past the month's end is clamped to its last day. */
export function nearestDay(span: MonthSpan, day: number): number {
  return span.first + Math.max(1, Math.min(day, span.days)) - 1
}

export function weekdayOf(calendar: Calendar, day: number): Calendar['weekdays'][number] | null {
  const span = monthAt(calendar, day)
  if (!span || span.weekday === null) return null
  return calendar.weekdays[(span.weekday + day - span.first) % calendar.weekdays.length] ?? null
}

/** The same date so many years on. */
export function yearsAfter(calendar: Calendar, day: number, years: number): number {
  const date = dateOf(calendar, day)
  const span = date && monthOfYear(calendar, date.year + years, date.month)
  return span ? nearestDay(span, date.day) : day + years * 365
}

/** The same day of the month so many months on, or Infinity if that is past `last`. */
export function monthsAfter(calendar: Calendar, day: number, months: number, last: number): number {
  const from = monthAt(calendar, day)
  if (!from || months === 0) return day
  const allBetween = calendar.months.every(({ between }) => between)
  const counts = ({ month }: MonthSpan): boolean => allBetween || !month.between
  let left = months
  // A day between months stands for the end of the month before it.
  for (const span of monthsBetween(calendar, from.first + from.days, last))
    if (counts(span) && --left === 0) return nearestDay(span, counts(from) ? day - from.first + 1 : Infinity)
  return Infinity
}

/** The calendar offset so that the campaign's `day` falls on `date`, or null if it has no such date. */
export function anchored(calendar: Calendar, date: CalendarDate, day: number): Calendar | null {
  const found = dayAt(calendar, date)
  return found === null ? null : { ...calendar, offset: calendar.offset + found - day }
}
