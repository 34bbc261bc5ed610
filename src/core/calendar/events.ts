// Finds when events fall. Nothing records that one has happened, so it happens again if the clock is set back.
import { DAY, dayOf, LONGEST_SKIP } from '../time/minutes'
import type { Almanac, CalendarEvent, Recurrence } from './calendar'
import { dayAt, monthsBetween, type MonthSpan } from './dates'
import { modulo } from './leap-years'
import { nextPhase, phasesBetween } from './moon'

type CalendarAndMoons = Omit<Almanac, 'events'>

/** A lazy list of days in order, since a long skip may pass millions. */
interface Days {
  length: number
  nth(index: number): number
}

const daysIn = (list: number[]): Days => ({ length: list.length, nth: (index) => list[index] ?? NaN })

function stepping(first: number, last: number, step: number): Days {
  return { length: Math.max(0, Math.floor((last - first) / step) + 1), nth: (index) => first + index * step }
}

const listOf = ({ length, nth }: Days): number[] => Array.from({ length }, (_, index) => nth(index))

/** Returns a function that finds a recurrence's days from `from` to `to`, inclusive. It lays the months out once. */
function dayFinder({ calendar, moons }: CalendarAndMoons, from: number, to: number): (when: Recurrence) => Days {
  const spans = [...monthsBetween(calendar, from, to)]
  const byMonth = Map.groupBy(spans, ({ month }) => month.id)
  const week = calendar.weekdays.length
  const within = (days: number[]): Days => daysIn(days.filter((day) => from <= day && day <= to))
  const dated = (among: MonthSpan[] | undefined, day: number): Days =>
    within((among ?? []).filter(({ days }) => day <= days).map(({ first }) => first + day - 1))
  const known = new Map<string | number, Days>()
  const cached = (key: string | number, find: () => Days): Days => {
    const days = known.get(key) ?? find()
    known.set(key, days)
    return days
  }
  const weekly = (index: number): number[] =>
    spans.flatMap(({ weekday, first, days }) =>
      weekday === null ? [] : listOf(stepping(first + modulo(index - weekday, week), first + days - 1, week)),
    )
  return (when) => {
    switch (when.kind) {
      case 'day': {
        const { day, every } = when
        return every ? stepping(day < from ? from + modulo(day - from, every) : day, to, every) : within([day])
      }
      case 'once':
        return dated(
          byMonth.get(when.month)?.filter(({ year }) => year === when.year),
          when.day,
        )
      case 'yearly':
        return dated(byMonth.get(when.month), when.day)
      case 'monthly':
        return cached(when.day, () =>
          dated(
            spans.filter(({ month }) => !month.between),
            when.day,
          ),
        )
      case 'weekly':
        return cached(when.weekday, () => {
          const index = calendar.weekdays.findIndex(({ id }) => id === when.weekday)
          return within(index < 0 ? [] : weekly(index))
        })
      case 'moon': {
        const moon = moons.find(({ id }) => id === when.moon)
        if (!moon) return daysIn([])
        return {
          length: phasesBetween(moon, when.phase, from * DAY - 1, to * DAY),
          nth: (index) => dayOf(nextPhase(moon, when.phase, from * DAY - 1, index + 1)),
        }
      }
    }
  }
}

export function almanacOf({
  calendar,
  moons,
  events,
}: CalendarAndMoons & { events: Record<string, CalendarEvent> }): Almanac {
  return { calendar, moons, events: Object.values(events) }
}

/** By hour and then by title, so that the order in which they were made gives nothing away. */
export function inDayOrder(a: CalendarEvent, b: CalendarEvent): number {
  return (a.hour ?? -1) - (b.hour ?? -1) || Number(a.title > b.title) - Number(a.title < b.title)
}

export interface Occurrences {
  event: CalendarEvent
  times: number
  /** The minutes at which it begins. One that takes the whole day begins at 00:00. */
  first: number
  last: number
}

/** Each event that begins in (from, to], soonest first. */
export function eventsBetween(almanac: Almanac, from: number, to: number): Occurrences[] {
  if (almanac.events.length === 0) return []
  const daysOf = dayFinder(almanac, dayOf(from), dayOf(to))
  return almanac.events
    .flatMap((event) => {
      const { length, nth } = daysOf(event.when)
      if (length === 0) return []
      const start = (index: number): number => nth(index) * DAY + (event.hour ?? 0)
      const [first, last] = [Number(start(0) <= from), length - 1 - Number(start(length - 1) > to)]
      return first > last ? [] : { event, times: last - first + 1, first: start(first), last: start(last) }
    })
    .sort((a, b) => a.first - b.first || inDayOrder(a.event, b.event))
}

/** The events on each day of a range, including those that began earlier and are still going on. */
export function eventsByDay(almanac: Almanac, from: number, to: number): CalendarEvent[][] {
  const found = Array.from({ length: to - from + 1 }, (): CalendarEvent[] => [])
  const longest = Math.max(1, ...almanac.events.map(({ days }) => days))
  const daysOf = dayFinder(almanac, from - longest + 1, to)
  for (const event of almanac.events) {
    const { length, nth } = daysOf(event.when)
    for (let index = length - 1, until = to; index >= 0 && until >= from; index--) {
      const first = nth(index)
      if (first + event.days <= from) break
      for (let day = Math.min(until, first + event.days - 1); day >= Math.max(first, from); day--)
        found[day - from]?.push(event)
      until = first - 1
    }
  }
  return found
}

export function eventsOn(almanac: Almanac, day: number): CalendarEvent[] {
  return eventsByDay(almanac, day, day).flat()
}

/** For each event, the first day from `from` on which it begins. Repeating events are searched for 4,000 days. */
export function nextDays(almanac: Almanac, from: number): (number | null)[] {
  const daysOf = dayFinder(almanac, from, from + 4_000)
  return almanac.events.map(({ when }) => {
    if (when.kind === 'once') return nextDay(almanac, when, from)
    const { length, nth } = daysOf(when)
    return length > 0 ? nth(0) : when.kind === 'day' && when.day >= from ? when.day : null
  })
}

/** The first day from `from` on which a recurrence falls, searching as far as the longest skip. */
export function nextDay(almanac: CalendarAndMoons, when: Recurrence, from: number): number | null {
  if (when.kind === 'once') {
    const day = dayAt(almanac.calendar, when)
    return day !== null && day >= from ? day : null
  }
  for (const reach of [400, 4_000, dayOf(LONGEST_SKIP)]) {
    const { length, nth } = dayFinder(almanac, from, from + reach)(when)
    if (length > 0) return nth(0)
  }
  return null
}

/** The events that refer to a date, weekday or moon that the calendar does not have. */
export function strandedEvents({ calendar, moons, events }: Almanac): CalendarEvent[] {
  const fits = (day: number, id?: string): boolean =>
    calendar.months.some(
      (month) =>
        (id ? month.id === id : !month.between) &&
        day <= month.leaps.reduce((most, leap) => most + Math.max(0, leap.days), month.days),
    )
  return events.filter(({ when }) => {
    switch (when.kind) {
      case 'day':
        return false
      case 'once':
        return dayAt(calendar, when) === null
      case 'yearly':
        return !fits(when.day, when.month)
      case 'monthly':
        return !fits(when.day)
      case 'weekly':
        return !calendar.weekdays.some(({ id }) => id === when.weekday)
      case 'moon':
        return !moons.some(({ id }) => id === when.moon)
    }
  })
}
