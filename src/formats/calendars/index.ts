import festivals from '../../../resources/calendars/festivals.json'
import gregorian from '../../../resources/calendars/gregorian.json'
import thirteenMoons from '../../../resources/calendars/thirteen-moons.json'
import { calendarSchema, moonsSchema, plainMonth } from '../../core/calendar/calendar'
import { refuse } from '../../core/refusal'
import { jsonOf } from '../json'
import { sourceText } from '../source-text'
import type { Imported } from './draft'
import { readFantasy } from './fantasy'
import { readSimple } from './simple'

export type { Imported }

/** The calendar in an export of Fantasy Calendar or Simple Calendar. One with no name takes `fallbackName`. */
export function readCalendar(source: string | Uint8Array, fallbackName = 'Calendar'): Imported {
  const json = jsonOf(
    sourceText(source, 'Export the calendar with fewer notes.'),
    'a calendar',
    'Export the calendar again.',
  )
  const has = (key: string): boolean => json instanceof Object && key in json
  if (has('static_data')) return readFantasy(json, fallbackName)
  if (has('calendar') || has('calendars')) return readSimple(json, fallbackName)
  return refuse(
    'no-calendar',
    'No calendar was found. Give the JSON that Fantasy Calendar, or Simple Calendar 2 or later, exports.',
  )
}

/** Shifts an imported calendar so that its current date falls on the campaign's day `today`. */
export function placed({ calendar, moons, events, problems }: Imported, today: number): Imported {
  return {
    calendar: { ...calendar, offset: calendar.offset - today },
    moons: moons.map((moon) => ({ ...moon, origin: moon.origin + today })),
    events: events.map((event) =>
      event.when.kind === 'day' ? { ...event, when: { ...event.when, day: event.when.day + today } } : event,
    ),
    problems,
  }
}

/** The calendars that come with Cresset, by id. Their files list only how each month differs from `plainMonth`. */
export const PRESETS: Record<string, Imported> = Object.fromEntries(
  Object.entries({ gregorian, festivals, 'thirteen-moons': thirteenMoons }).map(([id, { moons, ...calendar }]) => {
    const months = calendar.months.map((month) => ({ ...plainMonth(month.id, month.name, month.days), ...month }))
    return [
      id,
      {
        calendar: calendarSchema.parse({ ...calendar, months }),
        moons: moonsSchema.parse(moons),
        events: [],
        problems: [],
      },
    ]
  }),
)
