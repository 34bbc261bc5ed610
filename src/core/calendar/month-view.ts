import * as z from 'zod'
import { nameOf } from '../characters/roster'
import { query } from '../game/action'
import { dateWords, DAY, dayOf, timeWords } from '../time/minutes'
import { timerSight } from '../timers/secrecy'
import type { Purpose } from '../timers/timer'
import { soonestFirst } from '../timers/view'
import { capital, phaseName, PHASES } from '../words'
import { plainMonth, type Calendar } from './calendar'
import { monthAt, yearsAfter, type MonthSpan } from './dates'
import { almanacOf, eventsByDay, inDayOrder } from './events'
import { moonAge, phaseAt, phasesBetween } from './moon'
import { recoveries, type Recovered } from './recovery-forecast'
import { seasonOf, sunOn } from './seasons'
import { yearWords } from './years'

export interface MonthDay {
  /** The day of the campaign, counted from 1. */
  day: number
  /** The day's number in its month. */
  number: number
  date: string
  weekday: string
  season: string
  seasonBegins: boolean
  dawn: string
  dusk: string
  /** `turns` is the new or full moon that begins that day. */
  moons: { id: string; name: string; age: number; phase: string; turns: 'new' | 'full' | null }[]
  events: { id: string; title: string; time: string; hidden: boolean }[]
  endings: { id: string; title: string; purpose: Purpose; who: string; time: string; hidden: boolean }[]
  recovered: Recovered[]
}

const PLAIN_WEEK = 7
const PLAIN_MONTH = 28

/** A month with the days that lie between it and the next. With no named months, four weeks. */
function spansAt(calendar: Calendar, day: number): [MonthSpan, ...MonthSpan[]] {
  const here = monthAt(calendar, day)
  if (!here) {
    const first = Math.floor(day / PLAIN_MONTH) * PLAIN_MONTH
    const month = { ...plainMonth('', `Days ${first + 1} to ${first + PLAIN_MONTH}`, PLAIN_MONTH), firstDay: first + 1 }
    return [{ year: 1, month, first, days: PLAIN_MONTH, weekday: null }]
  }
  let head = here
  for (let left = calendar.months.length; head.month.between && left > 0; left--)
    head = monthAt(calendar, head.first - 1) ?? head
  if (head.month.between) return [here]
  const spans: [MonthSpan, ...MonthSpan[]] = [head]
  for (let last = head; spans.length <= calendar.months.length;) {
    const next = monthAt(calendar, last.first + last.days)
    if (!next?.month.between) break
    spans.push((last = next))
  }
  return spans
}

/** The month that holds a day of the campaign, or else today. */
export const month = query('month', { day: z.number().int().min(-1e7).max(1e7).optional() }, (world, given) => {
  const { campaign } = world
  const { calendar, moons, clock } = campaign
  const today = dayOf(clock.minute)
  const shown = given.day === undefined ? today : given.day - 1
  const spans = spansAt(calendar, shown)
  const [head] = spans
  const first = head.first
  const last = first + spans.reduce((sum, { days }) => sum + days, 0) - 1
  const events = eventsByDay(almanacOf(campaign), first, last)
  const recovered = recoveries(world, first, last)
  const endings = Map.groupBy(
    soonestFirst(campaign).flatMap((timer) => (timer.ends.kind === 'clock' ? { timer, at: timer.ends.at } : [])),
    ({ at }) => dayOf(at),
  )

  const dayIn = (span: MonthSpan, index: number): MonthDay => {
    const day = span.first + index
    const [minute, season, { dawn, dusk }] = [day * DAY, seasonOf(calendar, day), sunOn(calendar, day)]
    const weekday =
      span.weekday === null ? undefined : calendar.weekdays[(span.weekday + index) % calendar.weekdays.length]
    return {
      day: day + 1,
      number: span.month.firstDay + index,
      date: dateWords(calendar, minute),
      weekday: weekday?.name ?? '',
      season: season?.name ?? '',
      seasonBegins: season !== seasonOf(calendar, day - 1),
      dawn: timeWords(dawn),
      dusk: timeWords(dusk),
      moons: moons.map((moon) => {
        const turns = (['full', 'new'] as const).find((phase) => phasesBetween(moon, phase, minute - 1, minute) > 0)
        const age = turns ? PHASES.indexOf(turns) / 8 : Math.round(moonAge(moon, minute) * 100) / 100
        return {
          id: moon.id,
          name: moon.name,
          age,
          phase: capital(phaseName(phaseAt(moon, minute))),
          turns: turns ?? null,
        }
      }),
      events: (events[day - first] ?? []).sort(inDayOrder).map(({ id, title, hour, hidden }) => ({
        id,
        title,
        hidden,
        time: hour === null ? '' : timeWords(hour),
      })),
      endings: (endings.get(day) ?? []).map(({ timer, at }) => ({
        id: timer.id,
        title: timer.title,
        purpose: timer.purpose,
        who: nameOf(campaign, timer.sorcerer),
        time: timeWords(at),
        hidden: timerSight(world, timer).visibility === 'gm',
      })),
      recovered: recovered.get(day) ?? [],
    }
  }

  const around = (other: number): { first: number; length: number } => {
    const [span] = spansAt(calendar, other)
    return { first: span.first + 1, length: span.days }
  }
  const named = calendar.months.length > 0
  return {
    year: named && (head.year !== 1 || calendar.name) ? yearWords(calendar, head.year, shown) : '',
    weekdays: named ? calendar.weekdays.map(({ name }) => name) : [],
    columns: (named && calendar.weekdays.length) || PLAIN_WEEK,
    /**
     * The month, and then each run of days between months. `lead` is the number of blank cells before the first day.
     */
    parts: spans.map((span) => ({
      name: span.month.name,
      lead: span.weekday ?? 0,
      days: Array.from({ length: span.days }, (_, index) => dayIn(span, index)),
    })),
    steps: {
      previous: around(first - 1),
      next: around(last + 1),
      lastYear: around(yearsAfter(calendar, first, -1)),
      nextYear: around(yearsAfter(calendar, first, 1)),
    },
  }
})
