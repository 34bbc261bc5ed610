// What a campaign stores of its calendar, moons and events.
import * as z from 'zod'
import { totalOf } from '../dice/sum'
import * as field from '../fields'
import { LIMITS, PHASES } from '../words'
import { periodOf } from './leap-years'

export const CALENDAR_LIMITS = { months: 100, monthDays: 999, moons: 20, events: 2_000, year: 999_999 } as const

/** Past this, counting a rule's leap years would leave exact arithmetic. */
const LONGEST_PERIOD = 10_000_000

const minuteOfDay = field.whole(0, 24 * 60 - 1)
/** Counted from 1, whatever number the month shows for it. */
const dayOfMonth = field.whole(1, 2 * CALENDAR_LIMITS.monthDays)

function listOf<Item extends z.ZodType<{ id: string }>>(item: Item, most: number): z.ZodArray<Item> {
  return z
    .array(item)
    .max(most)
    .refine((items) => new Set(items.map(({ id }) => id)).size === items.length, 'must not have two with the same id')
}

/**
 * A stored year is continuous through 0, so that years can be subtracted. `yearZero` affects only how they are shown.
 */
export const dateSchema = z.strictObject({
  year: field.whole(-CALENDAR_LIMITS.year, CALENDAR_LIMITS.year),
  month: field.id,
  day: dayOfMonth,
})
export type CalendarDate = z.output<typeof dateSchema>

const leapRule = z
  .array(z.strictObject({ every: field.whole(1, 100_000), offset: field.whole(0, 99_999), leaps: z.boolean() }))
  .max(6)
  .refine(
    (rule) => rule.some(({ every }) => every < 1) || periodOf(rule) <= LONGEST_PERIOD,
    'must repeat within ten million years',
  )

const monthShape = z.strictObject({
  id: field.id,
  name: field.name,
  /** Its days in a common year. 0 for a month that exists only in leap years. */
  days: field.whole(0, CALENDAR_LIMITS.monthDays),
  /** Days that it gains or loses in some years. */
  leaps: z
    .array(
      z.strictObject({ days: field.whole(-CALENDAR_LIMITS.monthDays, CALENDAR_LIMITS.monthDays), years: leapRule }),
    )
    .max(10),
  /** True for days that lie between months, such as a festival. "2 months" does not count them. */
  between: z.boolean(),
  /**
   * `runs`: the week continues through it. `waits`: its days have no weekday. A number: the index of its first weekday.
   */
  week: z.union([z.enum(['runs', 'waits']), field.whole(0, 99)]),
  /** The number that its first day shows. */
  firstDay: field.whole(0, 9_999),
})
export type Month = z.output<typeof monthShape>

function fewestDays({ days, leaps }: Month): number {
  return days + totalOf(leaps.map((leap) => Math.min(0, leap.days)))
}

const eraSchema = z.strictObject({
  name: field.name,
  /** Null for an era with no beginning. Eras are listed earliest first. */
  from: dateSchema.nullable(),
  /** `calendar` shows the calendar's year; `own` counts from 1; `backward` shows years before 1 without their minus. */
  years: z.enum(['calendar', 'own', 'backward']),
  /** Whether its name comes first: "RY 768", not "768 RY". */
  leads: z.boolean(),
})
export type Era = z.output<typeof eraSchema>

const season = z.strictObject({
  name: field.name,
  month: field.id,
  day: dayOfMonth,
  dawn: minuteOfDay,
  dusk: minuteOfDay,
})
export type Season = z.output<typeof season>

export const calendarSchema = z.strictObject({
  name: field.line,
  /** With none, dates read "Day 12". */
  months: listOf(
    monthShape.refine((month) => fewestDays(month) >= 0, 'must not lose more days than it has'),
    CALENDAR_LIMITS.months,
  ).refine(
    (months) => months.length === 0 || months.some((month) => fewestDays(month) > 0),
    'must give every year a day',
  ),
  weekdays: listOf(z.strictObject({ id: field.id, name: field.name }), 100),
  /** The index of the weekday with which year 1 starts. */
  firstWeekday: field.whole(0, 99),
  /** Whether the year before 1 reads 0 or −1. */
  yearZero: z.boolean(),
  eras: z.array(eraSchema).max(100),
  seasons: z.array(season).max(100),
  /** Days from the first day of year 1 to the campaign's Day 1. */
  offset: z.number().int(),
})
export type Calendar = z.output<typeof calendarSchema>

export const orbitSchema = z.object({
  /** Days from one new moon to the next; may be fractional. */
  cycle: z.number().min(1).max(100_000),
  /** The day of the campaign, counted from 0 and perhaps fractional, of some new moon. */
  origin: z.number(),
})
export type Orbit = z.output<typeof orbitSchema>

export const moonSchema = z.strictObject({ id: field.id, name: field.name, ...orbitSchema.shape })
export type Moon = z.output<typeof moonSchema>

/** There is always at least one moon. The first is the default. */
export const moonsSchema = z
  .tuple([moonSchema], moonSchema)
  .check(z.maxLength(CALENDAR_LIMITS.moons))
  .refine((moons) => new Set(moons.map(({ id }) => id)).size === moons.length, 'must not have two with the same id')
export type Moons = z.output<typeof moonsSchema>

const recurrence = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('once'), ...dateSchema.shape }),
  z.strictObject({ kind: z.literal('yearly'), month: field.id, day: dayOfMonth }),
  z.strictObject({ kind: z.literal('monthly'), day: dayOfMonth }),
  z.strictObject({ kind: z.literal('weekly'), weekday: field.id }),
  z.strictObject({ kind: z.literal('moon'), moon: field.id, phase: z.enum(PHASES) }),
  // A day of the campaign, counted from 0, and perhaps every so many days after it. It needs no months.
  z.strictObject({ kind: z.literal('day'), day: z.number().int(), every: field.whole(1, 100_000).nullable() }),
])
export type Recurrence = z.output<typeof recurrence>

export const eventSchema = z.strictObject({
  id: field.id,
  title: field.name,
  /** GM only, even for a public event: an imported note may hold secret passages. */
  notes: z.string().max(LIMITS.text),
  hidden: z.boolean(),
  when: recurrence,
  /** Null if it takes the whole day. */
  hour: minuteOfDay.nullable(),
  /** How many days it is on the calendar. */
  days: field.whole(1, 9_999),
})
export type CalendarEvent = z.output<typeof eventSchema>

export interface Almanac {
  calendar: Calendar
  moons: readonly Moon[]
  events: readonly CalendarEvent[]
}

export function plainCalendar(): Calendar {
  return { name: '', months: [], weekdays: [], firstWeekday: 0, yearZero: true, eras: [], seasons: [], offset: 0 }
}

export function plainMonth(id: string, name: string, days: number): Month {
  return { id, name, days, leaps: [], between: false, week: 'runs', firstDay: 1 }
}

export function plainMoon(): Moon {
  return { id: 'moon', name: 'Moon', cycle: 28, origin: 0 }
}
