// When events fall. Nothing records that one has happened, so going back in time arms it again.
import type { Almanac, CalendarEvent, Recurrence } from './almanac'
import { DAY, dayOf, LONGEST_SKIP } from './calendar'
import { dayAt, pagesBetween, type Page } from './dates'
import { modulo } from './leap-years'
import { nextPhase, phasesBetween } from './moon'

type Heavens = Omit<Almanac, 'events'>

/** Finds the days on which something falls within some days, both ends included. The months are laid out once. */
function finder({ calendar, moons }: Heavens, from: number, to: number): (when: Recurrence) => number[] {
  const pages = [...pagesBetween(calendar, from, to)].map((page) => ({ ...page, month: { ...page.month } }))
  const week = calendar.weekdays.length
  return (when) => {
    const found: number[] = []
    const add = (first: number, last = first, step = 1): void => {
      const start = first < from ? from + modulo(first - from, step) : first
      for (let day = start; day <= Math.min(last, to); day += step) found.push(day)
    }
    const addDate = (page: Page, day: number): void => {
      if (day <= page.days) add(page.first + day - 1)
    }
    switch (when.kind) {
      case 'day':
        add(when.day, when.every ? to : when.day, when.every ?? 1)
        break
      case 'once':
        for (const page of pages) if (page.year === when.year && page.month.id === when.month) addDate(page, when.day)
        break
      case 'yearly':
        for (const page of pages) if (page.month.id === when.month) addDate(page, when.day)
        break
      case 'monthly':
        for (const page of pages) if (!page.month.between) addDate(page, when.day)
        break
      case 'weekly': {
        const index = calendar.weekdays.findIndex(({ id }) => id === when.weekday)
        for (const { weekday, first, days } of index < 0 ? [] : pages)
          if (weekday !== null) add(first + modulo(index - weekday, week), first + days - 1, week)
        break
      }
      case 'moon': {
        const moon = moons.find(({ id }) => id === when.moon)
        const times = moon ? phasesBetween(moon, when.phase, from * DAY - 1, to * DAY) : 0
        for (let nth = 1; moon && nth <= times; nth++) add(dayOf(nextPhase(moon, when.phase, from * DAY - 1, nth)))
      }
    }
    return found
  }
}

export interface Occurrences {
  event: CalendarEvent
  /** The minutes at which it begins, in order. One that takes the whole day begins at 00:00. */
  starts: [number, ...number[]]
}

/** Each event that begins in (from, to], soonest first. */
export function eventsBetween(almanac: Almanac, from: number, to: number): Occurrences[] {
  const daysOf = finder(almanac, dayOf(from), dayOf(to))
  return almanac.events
    .map((event) => {
      const hour = event.hour ?? 0
      const minutes = daysOf(event.when).map((day) => day * DAY + hour)
      return { event, starts: minutes.filter((minute) => from < minute && minute <= to) }
    })
    .filter((found): found is Occurrences => found.starts.length > 0)
    .sort((a, b) => a.starts[0] - b.starts[0])
}

/** The events on the calendar for a day, with those that began earlier and still last. */
export function eventsOn(almanac: Almanac, day: number): CalendarEvent[] {
  const longest = Math.max(1, ...almanac.events.map(({ days }) => days))
  const daysOf = finder(almanac, day - longest + 1, day)
  return almanac.events.filter(({ when, days }) => daysOf(when).some((first) => first + days > day))
}

/** The first day from a day on which something falls, within the longest skip. */
export function nextDay(heavens: Heavens, when: Recurrence, from: number): number | null {
  if (when.kind === 'once') {
    const day = dayAt(heavens.calendar, when)
    return day !== null && day >= from ? day : null
  }
  for (const reach of [400, 4_000, dayOf(LONGEST_SKIP)]) {
    const [day] = finder(heavens, from, from + reach)(when)
    if (day !== undefined) return day
  }
  return null
}

/** The events whose date, weekday or moon an almanac does not have. */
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
