import { parse, type ParseError } from 'jsonc-parser'
import { refuse } from '../../core/refusal'
import { sourceText } from '../source-text'
import type { Imported } from './draft'
import { readFantasy } from './fantasy'
import { readSimple } from './simple'

export type { Imported }

function jsonOf(text: string): unknown {
  const errors: ParseError[] = []
  let json: unknown
  try {
    json = parse(text, errors, { allowTrailingComma: true })
  } catch {
    refuse('broken-json', 'This JSON is nested too deeply to be a calendar. Export the calendar again.')
  }
  if (!errors[0] || !text.trimStart().startsWith('{')) return json
  const line = text.slice(0, errors[0].offset).split('\n').length
  return refuse('broken-json', `This JSON is broken at line ${line}. Export the calendar again.`)
}

/** The calendar in an export of Fantasy Calendar or Simple Calendar. One with no name takes `fallbackName`. */
export function readCalendar(source: string | Uint8Array, fallbackName = 'Calendar'): Imported {
  const json = jsonOf(sourceText(source, 'Export the calendar with fewer notes.'))
  const has = (key: string): boolean => json instanceof Object && key in json
  if (has('static_data')) return readFantasy(json, fallbackName)
  if (has('calendar') || has('calendars')) return readSimple(json, fallbackName)
  return refuse(
    'no-calendar',
    'No calendar was found. Give the JSON that Fantasy Calendar, or Simple Calendar 2 or later, exports.',
  )
}

/** The same calendar for a campaign, with its today on one of the campaign's days. */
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
