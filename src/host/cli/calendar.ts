import { parse } from 'node:path'
import { monthAt, weekdayOf } from '../../core/calendar/dates'
import { eventsOn } from '../../core/calendar/events'
import { phaseAt } from '../../core/calendar/moon'
import { shownYear } from '../../core/calendar/years'
import { dateWords, DAY } from '../../core/time/minutes'
import { readCalendar } from '../../formats/calendars'
import { readSource } from './source'

export async function printCalendar(source: string, day: number): Promise<void> {
  const almanac = readCalendar(await readSource(source), parse(source).name)
  const { calendar, moons, problems } = almanac
  const page = monthAt(calendar, day)
  const today = page && {
    year: shownYear(calendar, page.year),
    month: page.month.name,
    day: day - page.first + 1,
    weekday: weekdayOf(calendar, day)?.name ?? null,
    text: dateWords(calendar, day * DAY),
  }
  const phases = moons.map((moon) => ({ name: moon.name, phase: phaseAt(moon, day * DAY) }))
  const events = eventsOn(almanac, day).map(({ title }) => title)
  console.log(JSON.stringify({ name: calendar.name, today, moons: phases, events, problems }, null, 2))
}
