import * as z from 'zod'
import * as field from '../fields'
import { query } from '../game/action'
import { dateWords, DAY, dayOf, timeWords } from '../time/minutes'
import { checkTime } from '../time/read-time'
import { present } from '../words'
import type { CalendarEvent } from './calendar'
import { dateOf, monthAt, weekdayOf } from './dates'
import { almanacOf, nextDays, strandedEvents } from './events'
import { month } from './month-view'
import { phaseAt } from './moon'
import { repeatingOf, ruleWords, type Repeating } from './recurrence'
import { shownYear } from './years'

/** `form` is what `calendar.edit` takes. */
const calendar = query('calendar', {}, ({ campaign: { calendar, moons, clock } }) => {
  const day = dayOf(clock.minute)
  const [span, date] = [monthAt(calendar, day), dateOf(calendar, day)]
  const { offset, firstWeekday, ...kept } = calendar
  const read = <Dated extends { year: number }>(one: Dated): Dated => ({ ...one, year: shownYear(calendar, one.year) })
  return {
    months: calendar.months.map(({ name, days }) => ({ name, days })),
    today: span && { day: day - span.first + 1, month: span.month.name, year: shownYear(calendar, span.year) },
    day: day + 1,
    time: timeWords(clock.minute),
    cycle: moons[0].cycle,
    phase: phaseAt(moons[0], clock.minute),
    form: {
      ...kept,
      eras: calendar.eras.map((era) => ({ ...era, from: era.from && read(era.from) })),
      moons: moons.map(({ origin, ...moon }) => ({ ...moon, phase: phaseAt({ ...moon, origin }, clock.minute) })),
      today: read(date ?? { year: 1, month: '', day: 1 }),
      weekday: weekdayOf(calendar, day)?.id ?? '',
    },
  }
})

export interface ListedEvent extends Omit<CalendarEvent, 'when' | 'hour'>, Repeating {
  /** Empty if it takes the whole day. */
  hour: string
  rule: string
  /** The day of the campaign on which it next begins. */
  next: number | null
  /** The calendar has no day for it. */
  stranded: boolean
}

/** Stranded events come first, and then the soonest. */
const events = query('events', {}, ({ campaign }): ListedEvent[] => {
  const almanac = almanacOf(campaign)
  const next = nextDays(almanac, dayOf(campaign.clock.minute))
  const stranded = new Set(strandedEvents(almanac))
  return almanac.events
    .map((event, index) => {
      const { when, hour, ...rest } = event
      const day = next[index] ?? null
      return {
        ...rest,
        ...repeatingOf(when),
        hour: hour === null ? '' : timeWords(hour),
        rule: ruleWords(almanac, when),
        next: day === null ? null : day + 1,
        stranded: stranded.has(event),
      }
    })
    .sort(
      (a, b) =>
        Number(b.stranded) - Number(a.stranded) ||
        (a.next ?? 1e15) - (b.next ?? 1e15) ||
        a.title.localeCompare(b.title, 'en'),
    )
})

const TIME_USES = ['quoted', 'unquoted', 'day'] as const
export type TimeUse = (typeof TIME_USES)[number]

/** Previews how a time phrase would be read in a field. With `use` as `day`, it may be in the past. */
const time = query(
  'time',
  { phrase: field.name, field: field.name, use: z.enum(TIME_USES) },
  ({ campaign }, { phrase, field: name, use }) => {
    const { calendar } = campaign
    const { at, echo, timed, rolls } = checkTime(campaign, phrase, name, {
      unquoted: use !== 'quoted',
      past: use === 'day',
    })
    const [day, rolled] = [dayOf(at), rolls.length > 0]
    const date = present(weekdayOf(calendar, day)?.name, dateWords(calendar, day * DAY)).join(' ')
    return { day: day + 1, rolled, echo: use === 'day' && !timed && !rolled ? date : echo }
  },
)

export const CALENDAR_QUERIES = [calendar, events, month, time]
