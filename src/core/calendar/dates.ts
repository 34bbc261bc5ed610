// Between dates and days. A day is a day of the campaign, counted from 0. No cost here grows with the date.
import type { Calendar, CalendarDate, Month } from './calendar'
import { leapsBefore, leapsIn, modulo } from './leap-years'

/** One month of one year. */
export interface MonthSpan {
  year: number
  month: Month
  first: number
  /** 0 in a year that goes without it. */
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
    const page = { year, month, first, days, weekday }
    first += days
    if (week !== 'waits') running += days
    return page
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

/** The months from the one that holds a day to the one that holds another. */
export function* monthsBetween(calendar: Calendar, from: number, to: number): Generator<MonthSpan, undefined> {
  if (calendar.months.length === 0) return
  for (let year = yearOf(calendar, from); ; year++)
    for (const page of monthsOfYear(calendar, year)) {
      if (page.first > to) return
      if (page.days > 0 && page.first + page.days > from) yield page
    }
}

/** Null in a calendar with no months. */
export function monthAt(calendar: Calendar, day: number): MonthSpan | null {
  return monthsBetween(calendar, day, day).next().value ?? null
}

export function monthOfYear(calendar: Calendar, year: number, month: string): MonthSpan | null {
  return monthsOfYear(calendar, year).find((page) => page.month.id === month) ?? null
}

export function dateOf(calendar: Calendar, day: number): CalendarDate | null {
  const page = monthAt(calendar, day)
  return page && { year: page.year, month: page.month.id, day: day - page.first + 1 }
}

/** Null if the calendar has no such date. */
export function dayAt(calendar: Calendar, { year, month, day }: CalendarDate): number | null {
  const page = monthOfYear(calendar, year, month)
  return page && day >= 1 && day <= page.days ? page.first + day - 1 : null
}

/** A date that its year lacks falls on the month's last day, or where the month would have been. */
export function nearestDay(page: MonthSpan, day: number): number {
  return page.first + Math.max(1, Math.min(day, page.days)) - 1
}

export function weekdayOf(calendar: Calendar, day: number): Calendar['weekdays'][number] | null {
  const page = monthAt(calendar, day)
  if (!page || page.weekday === null) return null
  return calendar.weekdays[(page.weekday + day - page.first) % calendar.weekdays.length] ?? null
}

/** The same date so many years on. */
export function yearsAfter(calendar: Calendar, day: number, years: number): number {
  const date = dateOf(calendar, day)
  const page = date && monthOfYear(calendar, date.year + years, date.month)
  return page ? nearestDay(page, date.day) : day + years * 365
}

/** The same day of the month so many months on, or Infinity if that is past `last`. */
export function monthsAfter(calendar: Calendar, day: number, months: number, last: number): number {
  const from = monthAt(calendar, day)
  if (!from || months === 0) return day
  const allBetween = calendar.months.every(({ between }) => between)
  const counts = ({ month }: MonthSpan): boolean => allBetween || !month.between
  let left = months
  // A day between months stands for the end of the month before it.
  for (const page of monthsBetween(calendar, from.first + from.days, last))
    if (counts(page) && --left === 0) return nearestDay(page, counts(from) ? day - from.first + 1 : Infinity)
  return Infinity
}

/** The calendar in which a day of the campaign has a date, or null if it has no such date. */
export function anchored(calendar: Calendar, date: CalendarDate, day: number): Calendar | null {
  const found = dayAt(calendar, date)
  return found === null ? null : { ...calendar, offset: calendar.offset + found - day }
}
