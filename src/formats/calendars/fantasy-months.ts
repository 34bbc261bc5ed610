// Converts Fantasy Calendar's timespans and leap days to months.
import * as z from 'zod'
import { plainMonth, type CalendarDate, type Month } from '../../core/calendar/calendar'
import { leapsIn, modulo } from '../../core/calendar/leap-years'
import { idMaker } from '../../core/calendar/month-ids'
import { refuse } from '../../core/refusal'
import { flag, list, whole, words, type Draft } from './draft'

export const yearData = z.object({
  first_day: whole.catch(1),
  overflow: z.boolean().catch(true),
  global_week: list(words),
  timespans: z
    .array(
      z.object({
        name: words,
        type: words,
        length: whole,
        interval: whole.catch(1),
        offset: whole.catch(0),
        week: list(words),
      }),
    )
    .max(100),
  leap_days: list(
    z.object({
      name: words,
      timespan: whole,
      intercalary: flag,
      adds_week_day: flag,
      not_numbered: flag,
      day: whole.catch(0),
      interval: words,
      offset: whole.catch(0),
    }),
  ),
})
type YearData = z.output<typeof yearData>
type Years = Month['leaps'][number]['years']

/** A timespan's month, and its intercalary days. `after` is how many of the month's own days come before one. */
export interface Timespan {
  month: Month
  apart: { after: number; month: Month }[]
}

/**
 * Parses a leap interval such as `400,!100,4`, where `+` ignores the offset. It counts only years that have the
 * timespan.
 */
function yearsOf(
  { name, interval, offset }: YearData['leap_days'][number],
  span: { every: number; offset: number },
  yearZero: boolean,
): Years {
  // Where years count from 0, so do the timespan's.
  const first = yearZero ? span.offset + span.every : span.offset || span.every
  return interval.split(',').map((clause) => {
    const [, marks = '', size] = /^\s*([+!]*)([1-9]\d*)\s*$/.exec(clause) ?? []
    if (!size)
      refuse('broken-calendar', `The leap day “${name}” has the interval "${interval}". Give one such as "400,!100,4".`)
    const every = Number(size) * span.every
    const nth = marks.includes('+') ? 0 : offset
    return { every, offset: modulo(first + (nth - 1) * span.every, every), leaps: !marks.includes('!') }
  })
}

function always(years: Years): boolean {
  return years.every(({ leaps }) => leaps) && years.some(({ every }) => every === 1)
}

function gain(month: Month, days: number, years: Years): Month {
  if (always(years)) month.days += days
  else month.leaps.push({ days, years })
  return month
}

export function timespansOf(draft: Draft, data: YearData, yearZero: boolean): Timespan[] {
  const newId = idMaker()
  const empty = (name: string): Month => plainMonth(newId(name), name, 0)
  for (const { name, timespan } of data.leap_days)
    if (!data.timespans[timespan])
      draft.problems.add(`The leap day “${name}” is left out: its month is not in the calendar.`)
  return data.timespans.map((given, index) => {
    const every = Math.max(1, given.interval)
    const span = { every, offset: modulo(given.offset, every) }
    const between = given.type === 'intercalary'
    const week = between ? 'waits' : data.overflow ? 'runs' : 0
    const month = gain({ ...empty(draft.name(given.name, `Month ${index + 1}`)), between, week }, given.length, [
      { ...span, leaps: true },
    ])
    if (given.week.length > 0 && given.week.join() !== data.global_week.join())
      draft.problems.add(`“${month.name}” has the calendar’s weekdays here, in place of its own.`)
    const apart: Timespan['apart'] = []
    for (const leap of data.leap_days.filter(({ timespan }) => timespan === index)) {
      const years = yearsOf(leap, span, yearZero)
      if (leap.adds_week_day)
        draft.problems.add(
          `The leap day “${leap.name}” takes the next weekday here, in place of its own, so later weekdays may differ.`,
        )
      if (!leap.intercalary || leap.adds_week_day || between) {
        gain(month, 1, years)
        continue
      }
      apart.push({
        after: leap.day,
        month: gain({ ...empty(draft.name(leap.name, 'Leap day')), between: true, week: 'waits' }, 1, years),
      })
      if (leap.day > 0 && leap.day < given.length)
        draft.problems.add(`“${leap.name}” comes at the end of ${month.name} here, and not after its day ${leap.day}.`)
      else if (leap.day <= 0 && !leap.not_numbered) {
        if (always(years)) month.firstDay++
        else draft.problems.add(`“${leap.name}” takes no number here, so ${month.name} always starts at 1.`)
      }
    }
    return { month, apart: apart.sort((a, b) => a.after - b.after) }
  })
}

export function monthsOf(timespans: Timespan[]): Month[] {
  return timespans.flatMap(({ month, apart }) => [
    ...apart.filter(({ after }) => after <= 0).map((day) => day.month),
    month,
    ...apart.filter(({ after }) => after > 0).map((day) => day.month),
  ])
}

/**
 * Converts the file's day of a timespan, which counts intercalary days too. With no year, it assumes a common year if
 * that has the day.
 */
export function dayIn(
  timespan: Timespan | undefined,
  day: number,
  year: number | null,
): Omit<CalendarDate, 'year'> | null {
  if (!timespan || day < 1) return null
  const { month, apart } = timespan
  const falls = ({ days, leaps }: Month): boolean =>
    days > 0 || (year === null ? day > month.days : leaps.some(({ years }) => leapsIn(years, year)))
  let own = day
  for (const one of apart.filter((other) => falls(other.month))) {
    if (own === one.after + 1) return { month: one.month.id, day: 1 }
    if (own > one.after) own--
  }
  return { month: month.id, day: own }
}
