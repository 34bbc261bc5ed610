import { say, type Words } from '../game/wording'
import type { SeenEvents } from '../journal/facts'
import { dateWords, momentWords } from '../time/minutes'
import { listed } from '../words'
import type { Calendar } from './calendar'

const NAMED_IN_STORY = 6

/** Words the events passed in downtime. The details list them all, merging repeats of one event. */
export function narrateEvents({ events }: SeenEvents, calendar: Calendar): Words | null {
  const passed = [...Map.groupBy(events, ({ event, title }) => `${event}\n${title}`).values()].flatMap((parts) =>
    parts.slice(0, 1).map((first) => ({
      ...first,
      times: parts.reduce((sum, { times }) => sum + times, 0),
      last: parts.at(-1)?.last ?? first.last,
    })),
  )
  if (passed.length === 0) return null
  const titles = passed.map(({ title }) => `“${title}”`)
  const more = titles.length - NAMED_IN_STORY
  const named = more > 1 ? [...titles.slice(0, NAMED_IN_STORY), `${more} more events`] : titles
  const details = passed.map(({ title, timed, times, first, last }) => {
    const when = (minute: number): string => (timed ? momentWords : dateWords)(calendar, minute)
    return `${title}: ${times > 1 ? `${times} times, from ${when(first)} to ${when(last)}` : when(first)}`
  })
  return say(`On the calendar: ${listed(named)}.`, details)
}
