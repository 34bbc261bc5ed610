import { DAWN, DAY, dayOf, DUSK, HOUR } from '../time/minutes'
import type { Calendar, Season } from './calendar'
import { dateOf } from './dates'

export type Sun = Pick<Season, 'dawn' | 'dusk'>

/** The most recent season to begin. Early in a year, that is the last of the year before. */
export function seasonOf(calendar: Calendar, day: number): Season | null {
  const today = calendar.seasons.length > 0 && dateOf(calendar, day)
  if (!today) return null
  const monthOf = ({ month }: { month: string }): number => calendar.months.findIndex(({ id }) => id === month)
  const order = (a: Pick<Season, 'month' | 'day'>, b: typeof a): number => monthOf(a) - monthOf(b) || a.day - b.day
  const seasons = calendar.seasons.toSorted(order)
  return seasons.findLast((season) => order(season, today) <= 0) ?? seasons.at(-1) ?? null
}

export function sunOn(calendar: Calendar, day: number): Sun {
  return seasonOf(calendar, day) ?? { dawn: DAWN, dusk: DUSK }
}

/** The hour as someone without a clock would tell it. */
export function timeOfDay(calendar: Calendar, minute: number): string {
  const { dawn, dusk } = sunOn(calendar, dayOf(minute))
  const times: [until: number, words: string][] = [
    [HOUR / 2, 'midnight'],
    [dawn - HOUR, 'the small hours'],
    [dawn + HOUR, 'dawn'],
    [11.5 * HOUR, 'morning'],
    [13 * HOUR, 'noon'],
    [dusk - HOUR / 2, 'afternoon'],
    [dusk + 1.5 * HOUR, 'dusk'],
    [22 * HOUR, 'evening'],
    [23.25 * HOUR, 'night'],
  ]
  return times.find(([until]) => minute % DAY < until)?.[1] ?? 'near midnight'
}
