// Simple Calendar, the Foundry module. Its months and days count from 0.
import * as z from 'zod'
import type { Calendar, CalendarDate, Month } from '../../core/calendar/calendar'
import { dayAt, monthOfYear, weekdayOf } from '../../core/calendar/dates'
import { leapsBefore, leapsIn, modulo, type LeapRule } from '../../core/calendar/leap-years'
import { idMaker } from '../../core/calendar/month-ids'
import { refuse } from '../../core/refusal'
import { folded } from '../../core/time/phrase'
import { phaseName, PHASES } from '../../core/words'
import { fromFoundry } from '../plain-words'
import {
  Draft,
  firstWeekdayFor,
  flag,
  list,
  number,
  parsed,
  ROUND_UP,
  weekdaysOf,
  whole,
  words,
  type Imported,
} from './draft'

const date = z.object({ year: whole, month: whole, day: whole })
const positive = number.pipe(z.number().positive())

const source = z.object({
  id: words,
  name: words,
  currentDate: date,
  leapYear: z
    .object({ rule: z.enum(['none', 'gregorian', 'custom']), customMod: whole.catch(0), startingYear: whole.catch(0) })
    .default({ rule: 'none', customMod: 0, startingYear: 0 }),
  months: z.array(
    z.object({
      name: words,
      numberOfDays: whole,
      numberOfLeapYearDays: whole.nullish(),
      numericRepresentationOffset: whole.catch(0),
      intercalary: flag,
      intercalaryInclude: flag,
      startingWeekday: whole.nullish(),
    }),
  ),
  weekdays: list(z.object({ name: words })),
  year: z.object({
    prefix: words,
    postfix: words,
    firstWeekday: whole.catch(0),
    yearZero: whole.catch(0),
    yearNames: list(words),
  }),
  time: z
    .object({ hoursInDay: positive, minutesInHour: positive, secondsInMinute: positive })
    .default({ hoursInDay: 24, minutesInHour: 60, secondsInMinute: 60 }),
  seasons: list(
    z.object({
      name: words,
      startingMonth: whole,
      startingDay: whole,
      sunriseTime: number.catch(0),
      sunsetTime: number.catch(0),
    }),
  ),
  moons: list(
    z.object({
      name: words,
      cycleLength: number,
      cycleDayAdjust: number.catch(0),
      firstNewMoon: date.extend({ yearReset: words, yearX: whole.catch(0) }),
      phases: list(z.object({ name: words })),
    }),
  ),
})
type Source = z.output<typeof source>

const rights = z.object({ default: number.catch(0) }).nullish()
const note = z.object({
  name: words,
  content: words,
  pages: list(z.object({ text: z.object({ content: words }).nullish() })),
  ownership: rights,
  permission: rights,
  flags: z.record(z.string(), z.object({ noteData: z.unknown().optional() }).catch({})),
})
const moment = date.extend({ hour: whole.catch(0), minute: whole.catch(0) })
const noteData = z.object({
  startDate: moment,
  endDate: moment.nullish(),
  allDay: flag,
  repeats: whole.catch(0),
  categories: list(z.unknown()),
  macro: words,
})

const notes = z.union([z.array(z.unknown()), z.record(z.string(), z.array(z.unknown()))]).nullish()
const file = z.object({ calendar: source.optional(), calendars: list(z.looseObject({ name: words })), notes })

/** Foundry's level of ownership at which a player may read a note. */
const OBSERVER = 2

function leapRule({ rule, customMod, startingYear }: Source['leapYear']): LeapRule {
  const clause = (every: number, leaps: boolean): LeapRule[number] => ({
    every,
    offset: modulo(startingYear, every),
    leaps,
  })
  if (rule === 'gregorian') return [clause(400, true), clause(100, false), clause(4, true)]
  return rule === 'custom' && customMod > 0 ? [clause(customMod, true)] : []
}

/**
 * The days by which Simple Calendar's count, at the start of a year, runs ahead of the days that `months` really have.
 * It counts leap years from the rule's starting year, and adds one for year 0 whether or not that leaps. Its weekdays and
 * moons follow that count.
 */
function miscount({ leapYear, year: { yearZero } }: Source, months: Month[], year: number): number {
  if (year < yearZero) return 0
  const rule = leapRule(leapYear)
  const counted = (until: number): number => {
    const leaps = leapsBefore(rule, until + 1) - leapsBefore(rule, leapYear.startingYear + 1)
    return leaps - Number(leaps > 0 && leapsIn(rule, until))
  }
  const theirs = counted(year) - counted(yearZero) + Number(yearZero === 0 && year > 0)
  const leapDays = months.reduce((sum, { leaps }) => sum + (leaps[0]?.days ?? 0), 0)
  return (theirs - leapsBefore(rule, year) + leapsBefore(rule, yearZero)) * leapDays
}

function monthsOf(draft: Draft, { months, leapYear, weekdays }: Source): Month[] {
  const years = [...leapRule(leapYear)]
  const newId = idMaker()
  return months.map((month, index) => {
    const name = draft.name(month.name, `Month ${index + 1}`)
    const days = (month.numberOfLeapYearDays ?? month.numberOfDays) - month.numberOfDays
    const starts =
      month.startingWeekday && weekdays.length > 0 ? modulo(month.startingWeekday - 1, weekdays.length) : 'runs'
    return {
      id: newId(name),
      name,
      days: month.numberOfDays,
      leaps: days !== 0 && years.length > 0 ? [{ days, years }] : [],
      between: month.intercalary,
      week: month.intercalary && !month.intercalaryInclude ? 'waits' : starts,
      firstDay: month.numericRepresentationOffset + 1,
    }
  })
}

function dateIn(
  { months }: Pick<Calendar, 'months'>,
  { year, month, day }: z.output<typeof date>,
): CalendarDate | null {
  const id = months[month]?.id
  return id && day >= 0 ? { year, month: id, day: day + 1 } : null
}

function calendarOf(draft: Draft, given: Source): Calendar {
  const { year, time } = given
  const months = monthsOf(draft, given)
  const [prefix, postfix] = [year.prefix.trim(), year.postfix.trim()]
  if (prefix && postfix) draft.problems.add(`Years are followed by “${postfix}”, and no longer led by “${prefix}”.`)
  if (year.yearNames.length > 0) draft.problems.add(`The names of years, such as “${year.yearNames[0]}”, are left out.`)
  const at = (seconds: number): number => draft.time(0, seconds / time.secondsInMinute)
  const calendar = draft.settle(
    {
      name: draft.name(given.name, 'Calendar'),
      months,
      weekdays: weekdaysOf(
        draft,
        given.weekdays.map(({ name }) => name),
      ),
      firstWeekday: 0,
      yearZero: true,
      eras:
        prefix || postfix
          ? [{ name: draft.name(postfix, prefix), from: null, years: 'calendar', leads: !postfix }]
          : [],
      seasons: given.seasons.flatMap(({ name, startingMonth: month, startingDay: day, sunriseTime, sunsetTime }) =>
        draft.season(name, dateIn({ months }, { year: 0, month, day }), at(sunriseTime), at(sunsetTime)),
      ),
      offset: 0,
    },
    dateIn({ months }, given.currentDate),
  )
  const inWeeks = months.filter(({ week }) => week !== 'waits')
  const weekday = year.firstWeekday + miscount(given, inWeeks, given.currentDate.year)
  return { ...calendar, firstWeekday: firstWeekdayFor(calendar, year.yearZero, weekday) }
}

/**
 * For a moon that the file resets every few years: the year of its last reset, and the fraction of a day gained since.
 */
function lastReset(
  { leapYear, currentDate }: Source,
  { yearReset, yearX }: Source['moons'][number]['firstNewMoon'],
): { year: number; gained: number } | null {
  const rule = leapRule(leapYear)
  const every = yearReset === 'leap-year' ? rule.at(-1)?.every : yearReset === 'x-years' ? yearX : 0
  if (!every) return null
  let since = yearReset === 'x-years' ? modulo(currentDate.year, every) : 0
  while (yearReset === 'leap-year' && since < 2 * every && !leapsIn(rule, currentDate.year - since)) since++
  return { year: currentDate.year - since, gained: since / every }
}

function addMoons(draft: Draft, given: Source, calendar: Calendar): void {
  for (const { name, cycleLength, cycleDayAdjust, firstNewMoon, phases } of given.moons) {
    const reset = lastReset(given, firstNewMoon)
    const { months } = calendar
    const year = reset?.year ?? firstNewMoon.year
    // Simple Calendar takes a month or a day that is out of range for the nearest that is not.
    const month = months[Math.max(0, Math.min(firstNewMoon.month, months.length - 1))]
    const ahead = miscount(given, months, given.currentDate.year) - miscount(given, months, year)
    const first = (monthOfYear(calendar, year, month?.id ?? '')?.first ?? NaN) + Math.max(0, firstNewMoon.day) - ahead
    if (!draft.addMoon(name, cycleLength, first - cycleDayAdjust - (reset?.gained ?? 0) + ROUND_UP)) continue
    if (reset)
      draft.problems.add(
        `The moon “${name}” is reset every few years in the file. Here it runs on evenly from today’s phase.`,
      )
    const usual = PHASES.map(phaseName).join()
    if (phases.length > 0 && phases.map((phase) => folded(phase.name)).join() !== usual)
      draft.problems.add(`The moon “${name}” has the usual eight phases here, in place of its own.`)
  }
}

function addNote(draft: Draft, calendar: Calendar, given: unknown): void {
  const { data: entry } = note.safeParse(given)
  const { data } = noteData.safeParse(Object.values(entry?.flags ?? {}).find((flags) => flags.noteData)?.noteData)
  const title = z.object({ name: words }).safeParse(given).data?.name ?? ''
  if (!entry || !data) return draft.dropEvent(title, 'its date cannot be read')
  const start = dateIn(calendar, data.startDate)
  if (!start) return draft.dropEvent(title)
  const end = data.endDate && dateIn(calendar, data.endDate)
  const [first, last] = [dayAt(calendar, start), end ? dayAt(calendar, end) : null]
  const weekday = first === null ? null : weekdayOf(calendar, first)
  const { month, day } = start
  const when = [
    { kind: 'once' as const, ...start },
    weekday && { kind: 'weekly' as const, weekday: weekday.id },
    { kind: 'monthly' as const, day },
    { kind: 'yearly' as const, month, day },
  ][data.repeats]
  if (!when) return draft.dropEvent(title, 'the way that it repeats cannot be kept')
  if (data.categories.length > 0) draft.problems.add('The categories of events are left out.')
  if (data.macro && data.macro !== 'none') draft.problems.add(`The macro of “${title}” is left out.`)
  if (
    !data.allDay &&
    data.endDate &&
    (data.endDate.hour !== data.startDate.hour || data.endDate.minute !== data.startDate.minute)
  )
    draft.problems.add('The hours at which events end are left out.')
  draft.addEvent({
    title,
    notes: fromFoundry([entry.content, ...entry.pages.map(({ text }) => text?.content ?? '')].join(' ')),
    hidden: ((entry.ownership ?? entry.permission)?.default ?? 0) < OBSERVER,
    when,
    hour: data.allDay ? null : draft.time(data.startDate.hour, data.startDate.minute),
    days: first === null || last === null ? 1 : Math.max(1, last - first + 1),
  })
}

export function readSimple(json: unknown, fallbackName: string): Imported {
  const lead = 'This Simple Calendar file cannot be read'
  const { calendar: single, calendars, notes: all } = parsed(file, json, lead)
  const [first, ...others] = calendars
  if (!single && !first)
    refuse('no-calendar', 'This Simple Calendar export holds no calendar. Export it again with one ticked.')
  const given = single ?? parsed(source, first, lead)
  const draft = new Draft({ hours: given.time.hoursInDay, minutes: given.time.minutesInHour })
  for (const { name } of others)
    draft.problems.add(`The calendar “${name}” is left out: only the file’s first is read.`)
  const calendar = calendarOf(draft, { ...given, name: given.name.trim() || fallbackName })
  addMoons(draft, given, calendar)
  const own = Array.isArray(all)
    ? all
    : Object.entries(all ?? {}).flatMap(([id, some]) => (id === given.id || others.length === 0 ? some : []))
  for (const one of own) addNote(draft, calendar, one)
  return draft.finish(calendar)
}
