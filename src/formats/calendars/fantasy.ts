// Fantasy Calendar's export. Its timespans count from 0, and its days from 1.
import * as z from 'zod'
import type { Calendar, CalendarDate, Era, Season } from '../../core/calendar/calendar'
import { dateOf, meanYear, monthsOfYear } from '../../core/calendar/dates'
import { modulo } from '../../core/calendar/leap-years'
import { countedYear } from '../../core/calendar/years'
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
import { addEvent, type FileContext } from './fantasy-events'
import { dayIn, monthsOf, timespansOf, yearData } from './fantasy-months'

const date = z.object({ year: whole, timespan: whole, day: whole })
const time = z.object({ hour: number, minute: number })
const midnight = { hour: 0, minute: 0 }

/** An object that may be missing, as may each of its fields. */
function optional<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((given) => given ?? {}, z.object(shape))
}

const file = z.object({
  name: words,
  dynamic_data: date.extend({ epoch: whole.nullish().catch(null) }),
  static_data: z.object({
    year_data: yearData,
    clock: optional({
      enabled: flag,
      hours: number.pipe(z.number().positive()).catch(24),
      minutes: number.pipe(z.number().positive()).catch(60),
    }),
    settings: optional({ year_zero_exists: flag, hide_events: flag, hide_moons: flag, hide_eras: flag }),
    moons: list(
      z.object({
        name: words,
        cycle: number.catch(0),
        shift: number.catch(0),
        granularity: whole.catch(8),
        cycle_rounding: words,
        custom_phase: flag,
        custom_cycle: words,
        hidden: flag,
      }),
    ),
    eras: list(
      z.object({
        name: words,
        formatting: words,
        date,
        settings: optional({ starting_era: flag, restart: flag, ends_year: flag, use_custom_format: flag }),
      }),
    ),
    seasons: optional({
      data: list(
        z.object({
          name: words,
          time: z.object({ sunrise: time, sunset: time }).catch({ sunrise: midnight, sunset: midnight }),
          timespan: whole.catch(0),
          day: whole.catch(1),
          transition_length: number.catch(0),
          duration: number.catch(0),
        }),
      ),
      locations: list(z.unknown()),
      global_settings: optional({ periodic_seasons: flag, season_offset: number.catch(0), enable_weather: flag }),
    }),
    cycles: optional({ data: list(z.unknown()) }),
  }),
  events: list(z.unknown()),
  categories: list(z.object({ id: words, name: words, category_settings: optional({ hide: flag }) })),
})
type File = z.output<typeof file>
type Static = File['static_data']

function erasOf(
  draft: Draft,
  { eras, settings }: Static,
  dateIn: (given: z.output<typeof date>) => CalendarDate | null,
): Era[] {
  if (settings.hide_eras && eras.length > 0)
    draft.problems.add('Eras are hidden from players in the file, and shown to them here.')
  const start = ({ settings: { starting_era }, date: { year, timespan, day } }: Static['eras'][number]): number =>
    starting_era ? -Number.MAX_SAFE_INTEGER : year * 1e6 + timespan * 1e4 + day
  return eras
    .toSorted((a, b) => start(a) - start(b))
    .flatMap(
      ({ name, formatting, date: begins, settings: { starting_era, restart, ends_year, use_custom_format } }) => {
        const from = starting_era ? null : dateIn(begins)
        if (!from && !starting_era) {
          draft.problems.add(`The era “${name}” is left out: it starts on a date that the calendar does not have.`)
          return []
        }
        if (from && ends_year)
          draft.problems.add(
            `The era “${name}” cuts a year short in the file. Here that year is whole, so weekdays and earlier dates may differ.`,
          )
        const backward = use_custom_format && formatting.includes('abs_year')
        return {
          name: draft.name(name, 'Era'),
          from,
          years: restart && from ? 'own' : backward ? 'backward' : 'calendar',
          leads: false,
        }
      },
    )
}

/** Seasons defined by their lengths are given the dates on which they start this year. */
function seasonsOf(
  draft: Draft,
  { seasons }: Static,
  { calendar, timespans, epoch }: Omit<FileContext, 'moons' | 'shows'>,
): Season[] {
  const { periodic_seasons: periodic, season_offset: offset, enable_weather: weather } = seasons.global_settings
  if (weather || seasons.locations.length > 0) draft.problems.add('Weather and locations are left out.')
  const lengths = seasons.data.map((season) => (season.transition_length || 90) + season.duration)
  const before = (index: number): number => lengths.slice(0, index).reduce((sum, length) => sum + length, 0)
  const round = before(lengths.length)
  if (periodic && lengths.length > 0 && Math.abs(round - meanYear(calendar)) > 0.01)
    draft.problems.add('The seasons drift through the year in the file. Here they keep the dates that they have now.')
  const began = -modulo(epoch - offset, round)
  return seasons.data.flatMap(({ name, time: { sunrise, sunset }, timespan, day }, index) => {
    const first = Math.ceil(began + before(index))
    const starts = !periodic
      ? dayIn(timespans[timespan], day, null)
      : Math.abs(first) < 1e6
        ? dateOf(calendar, first)
        : null
    return draft.season(name, starts, draft.time(sunrise.hour, sunrise.minute), draft.time(sunset.hour, sunset.minute))
  })
}

/** A phase falls on the day nearest to its moment, unless the moon rounds another way. */
const ROUNDINGS = new Map([
  ['floor', ROUND_UP],
  ['ceil', 0],
])

function addMoons(draft: Draft, { moons, settings }: Static, epoch: number): FileContext['moons'] {
  return moons.map(({ name, cycle, shift, granularity, cycle_rounding, custom_phase, custom_cycle, hidden }) => {
    const phases = custom_cycle.split(',').map(Number)
    const id = custom_phase
      ? draft.addMoon(name, phases.length, Math.max(0, phases.indexOf(0)) - epoch)
      : draft.addMoon(name, cycle, shift + (ROUNDINGS.get(cycle_rounding) ?? 0.5) - epoch)
    if (id && custom_phase)
      draft.problems.add(
        `The moon “${name}” has its own list of phases in the file. Here it runs evenly through as many days.`,
      )
    if (id && (hidden || settings.hide_moons))
      draft.problems.add(`The moon “${name}” is hidden from players in the file, and shown to them here.`)
    return { id, granularity }
  })
}

/** An event names its category by id or, in a preset, by its name in lowercase with dashes. */
function categoryVisibility({ categories, static_data }: File): FileContext['shows'] {
  const hidden = new Set(
    categories
      .filter(({ category_settings }) => category_settings.hide)
      .flatMap(({ id, name }) => [id, name.toLowerCase().replace(/\s+/g, '-')]),
  )
  return (category) => !static_data.settings.hide_events && !(category && hidden.has(category))
}

export function readFantasy(json: unknown, fallbackName: string): Imported {
  const given = parsed(file, json, 'This Fantasy Calendar file cannot be read')
  const { year_data: year, clock, settings, cycles, eras } = given.static_data
  const draft = new Draft(clock.enabled ? clock : { hours: 24, minutes: 60 })
  const yearZero = settings.year_zero_exists
  const timespans = timespansOf(draft, year, yearZero)
  const dateIn = ({ year: shown, timespan, day }: z.output<typeof date>): CalendarDate | null => {
    const counted = countedYear({ yearZero }, shown)
    const found = dayIn(timespans[timespan], day, counted)
    return found && { year: counted, ...found }
  }
  const settled = draft.settle(
    {
      name: draft.name(given.name, fallbackName),
      months: monthsOf(timespans),
      weekdays: weekdaysOf(draft, year.global_week),
      firstWeekday: 0,
      yearZero,
      eras: erasOf(draft, given.static_data, dateIn),
      seasons: [],
      offset: 0,
    },
    dateIn(given.dynamic_data),
  )
  // The file counts days and weekdays from its first year, which is 0 if there is one.
  const firstYear = yearZero ? 0 : 1
  const calendar: Calendar = { ...settled, firstWeekday: firstWeekdayFor(settled, firstYear, year.first_day - 1) }
  const counted = -(monthsOfYear(calendar, firstYear)[0]?.first ?? 0)
  const epoch = eras.some((era) => era.settings.ends_year) ? (given.dynamic_data.epoch ?? counted) : counted
  const context = {
    calendar,
    timespans,
    epoch,
    moons: addMoons(draft, given.static_data, epoch),
    shows: categoryVisibility(given),
  }
  if (cycles.data.length > 0) draft.problems.add('Cycles, such as a zodiac, are left out.')
  if (given.categories.length > 0) draft.problems.add('The categories of events are left out.')
  for (const event of given.events) addEvent(draft, context, event)
  return draft.finish({ ...calendar, seasons: seasonsOf(draft, given.static_data, context) })
}
