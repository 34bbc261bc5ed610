// Shared by the calendar importers: a calendar under construction, and the list of what could not be imported.
import * as z from 'zod'
import {
  CALENDAR_LIMITS,
  calendarSchema,
  eventSchema,
  moonSchema,
  type Calendar,
  type CalendarDate,
  type CalendarEvent,
  type Moon,
  type Season,
} from '../../core/calendar/calendar'
import { anchored, dateOf, nearestDay, monthOfYear, monthsOfYear } from '../../core/calendar/dates'
import { strandedEvents } from '../../core/calendar/events'
import { modulo } from '../../core/calendar/leap-years'
import { idMaker } from '../../core/calendar/month-ids'
import { refuse } from '../../core/refusal'
import { DAWN, DAY, DUSK, HOUR } from '../../core/time/minutes'
import { LIMITS } from '../../core/words'

/** An imported calendar, in which the file's current date is day 0. It may have no moon. */
export interface Imported {
  calendar: Calendar
  moons: Moon[]
  events: CalendarEvent[]
  problems: string[]
}

/** Both source programs save some numbers as text. */
export const number = z.union(
  [
    z.number(),
    z
      .string()
      .trim()
      .regex(/^-?\d+(\.\d+)?$/)
      .transform(Number),
  ],
  'must be a number',
)
export const whole = number.pipe(z.number().int())
export const words = z
  .union([z.string(), z.number().transform(String)])
  .nullish()
  .transform((text) => text ?? '')
export const flag = z.boolean().catch(false)

/** A list that may be left out. */
export function list<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? [])
}

export function parsed<Output>(schema: z.ZodType<Output>, input: unknown, lead: string): Output {
  const { data, error } = schema.safeParse(input)
  const [issue] = error?.issues ?? []
  return issue ? refuse('broken-calendar', `${lead}: "${issue.path.join('.')}" (${issue.message}).`) : (data as Output)
}

/** Just under a day. Added to a moon's origin where the source program shows each phase from the following midnight. */
export const ROUND_UP = 0.999

export class Draft {
  readonly problems = new Set<string>()
  readonly #moons: Moon[] = []
  readonly #events: CalendarEvent[] = []
  readonly #moonId = idMaker()
  readonly #eventId = idMaker()
  readonly #clock: { hours: number; minutes: number }

  constructor(clock: { hours: number; minutes: number }) {
    this.#clock = clock
    if (clock.hours !== 24 || clock.minutes !== HOUR)
      this.problems.add(
        `A day has ${clock.hours} hours of ${clock.minutes} minutes in the file, and 24 hours of 60 minutes here. Times are scaled to fit.`,
      )
  }

  /** Scales a time in the file's day to minutes in a 24-hour day. */
  time(hour: number, minute: number): number {
    const { hours, minutes } = this.#clock
    return Math.max(0, Math.min(DAY - 1, Math.round(((hour * minutes + minute) * DAY) / (hours * minutes))))
  }

  name(given: string, fallback: string): string {
    const name = given.replace(/\s+/g, ' ').trim() || fallback
    if (name.length > LIMITS.name)
      this.problems.add(`The name “${name.slice(0, 40)}…” is cut to ${LIMITS.name} characters.`)
    return name.slice(0, LIMITS.name).toWellFormed()
  }

  /** A file that sets no dawn or dusk gives both as 0. */
  season(name: string, date: Omit<CalendarDate, 'year'> | null, dawn: number, dusk: number): Season[] {
    if (!date)
      this.problems.add(`The season “${name}” is left out: it starts on a date that the calendar does not have.`)
    else if (dusk < dawn)
      this.problems.add(`In “${name}” the sun sets before it rises, so dawn is 06:00 and dusk 18:00.`)
    const sun = dawn < dusk ? { dawn, dusk } : { dawn: DAWN, dusk: DUSK }
    return date ? [{ name: this.name(name, 'Season'), month: date.month, day: date.day, ...sun }] : []
  }

  /** Validates the calendar, and offsets it so that `today` is day 0. */
  settle(given: Calendar, today: CalendarDate | null): Calendar {
    const calendar = parsed(calendarSchema, given, 'This calendar is past what Cresset can keep')
    const span = today && Math.abs(today.year) <= CALENDAR_LIMITS.year && monthOfYear(calendar, today.year, today.month)
    if (!span)
      refuse('broken-calendar', 'The file’s current date is not in its calendar. Set the date, and export it again.')
    const exact = anchored(calendar, today, 0)
    if (exact) return exact
    const nearest = { ...calendar, offset: calendar.offset + nearestDay(span, today.day) }
    const date = dateOf(nearest, 0)
    const month = calendar.months.find(({ id }) => id === date?.month)
    this.problems.add(`The file’s current date is not in its calendar, so today is day ${date?.day} of ${month?.name}.`)
    return nearest
  }

  /** Returns the moon's id, or null if it cannot be imported. */
  addMoon(given: string, cycle: number, origin: number): string | null {
    const name = this.name(given, 'Moon')
    const { data: moon } = moonSchema.safeParse({ id: this.#moonId(name), name, cycle, origin: origin % cycle })
    const room = this.#moons.length < CALENDAR_LIMITS.moons
    if (moon && room) {
      this.#moons.push(moon)
      return moon.id
    }
    this.problems.add(
      `The moon “${name}” is left out: ${room ? 'it needs a first new moon, and a cycle of 1 to 100,000 days' : `a calendar has at most ${CALENDAR_LIMITS.moons}`}.`,
    )
    return null
  }

  addEvent({ title: given, notes, ...rest }: Omit<CalendarEvent, 'id'>): void {
    if (this.#events.length >= CALENDAR_LIMITS.events)
      refuse('limit', `This calendar has over ${CALENDAR_LIMITS.events} events. Export it with fewer.`)
    const title = this.name(given, 'Event')
    if (notes.length > LIMITS.text) this.problems.add(`The notes of “${title}” are cut to ${LIMITS.text} characters.`)
    const { data } = eventSchema.safeParse({
      ...rest,
      id: this.#eventId(title),
      title,
      notes: notes.slice(0, LIMITS.text),
    })
    if (data) this.#events.push(data)
    else this.dropEvent(title, 'its date or length is out of range')
  }

  dropEvent(title: string, reason = 'the calendar does not have its date'): void {
    this.problems.add(`The event “${this.name(title, 'Event')}” is left out: ${reason}.`)
  }

  finish(calendar: Calendar): Imported {
    const almanac = {
      calendar: parsed(calendarSchema, calendar, 'This calendar is past what Cresset can keep'),
      moons: this.#moons,
      events: this.#events,
    }
    const stranded = new Set(strandedEvents(almanac))
    for (const { title } of stranded) this.dropEvent(title)
    return { ...almanac, events: this.#events.filter((event) => !stranded.has(event)), problems: [...this.problems] }
  }
}

export function weekdaysOf(draft: Draft, names: string[]): Calendar['weekdays'] {
  const newId = idMaker()
  return names
    .map((given, index) => draft.name(given, `Weekday ${index + 1}`))
    .map((name) => ({ id: newId(name), name }))
}

/** The first weekday of year 1, given the first weekday of another year. */
export function firstWeekdayFor(calendar: Calendar, year: number, weekday: number): number {
  const months = calendar.months.filter(({ week }) => week !== 'waits')
  const days = monthsOfYear({ ...calendar, months, offset: 0 }, year)[0]?.first ?? 0
  return modulo(weekday - days, calendar.weekdays.length || 1)
}
