// How years are displayed: with or without a year 0, and by era.
import { numeral } from '../words'
import type { Calendar, Era } from './calendar'
import { nearestDay, monthOfYear } from './dates'

export function shownYear({ yearZero }: Pick<Calendar, 'yearZero'>, year: number): number {
  return yearZero || year > 0 ? year : year - 1
}

export function countedYear({ yearZero }: Pick<Calendar, 'yearZero'>, shown: number): number {
  return yearZero || shown >= 0 ? shown : shown + 1
}

export function eraOf(calendar: Calendar, year: number, day: number): Era | undefined {
  return calendar.eras.findLast(({ from }) => {
    if (!from || from.year !== year) return !from || from.year < year
    const span = monthOfYear(calendar, year, from.month)
    return !span || nearestDay(span, from.day) <= day
  })
}

/** The stored year for a year as displayed in an era. */
export function yearIn(calendar: Calendar, era: Era | undefined, shown: number): number {
  if (era?.years === 'own' && era.from) return era.from.year + shown - 1
  return countedYear(calendar, era?.years === 'backward' ? -Math.abs(shown) : shown)
}

/** "412", "−3", "1495 DR", "RY 768". */
export function yearWords(calendar: Calendar, year: number, day: number): string {
  const era = eraOf(calendar, year, day)
  const shown = era?.years === 'own' && era.from ? year - era.from.year + 1 : shownYear(calendar, year)
  const number = numeral(era?.years === 'backward' ? Math.abs(shown) : shown)
  return !era ? number : era.leads ? `${era.name} ${number}` : `${number} ${era.name}`
}
