// How an event repeats: made from one of its days, put into words, and carried to another calendar.
import { refuse } from '../refusal'
import { dateWords, DAY } from '../time/minutes'
import { folded } from '../time/phrase'
import { count, phaseName, type Repeat } from '../words'
import type { Almanac, Recurrence } from './calendar'
import { dateOf, dayAt, weekdayOf } from './dates'
import { phaseAt } from './moon'

type CalendarAndMoons = Omit<Almanac, 'events'>

export interface Repeating {
  repeats: Repeat
  /** Days apart, where it repeats by `days`. */
  every?: number | undefined
  /** The first, if left out. */
  moon?: string | undefined
}

/** The recurrence that includes `day` and repeats as `how` says, or null if the calendar allows none. */
export function ruleFor({ calendar, moons }: CalendarAndMoons, day: number, how: Repeating): Recurrence | null {
  const date = dateOf(calendar, day)
  switch (how.repeats) {
    case 'never':
      return date ? { kind: 'once', ...date } : { kind: 'day', day, every: null }
    case 'days':
      return { kind: 'day', day, every: how.every ?? refuse('invalid', '"every" is missing: give a number of days.') }
    case 'yearly':
      return date && { kind: 'yearly', month: date.month, day: date.day }
    case 'monthly': {
      const inMonth = calendar.months.some(({ id, between }) => id === date?.month && !between)
      return date && inMonth ? { kind: 'monthly', day: date.day } : null
    }
    case 'weekly': {
      const weekday = weekdayOf(calendar, day)
      return weekday && { kind: 'weekly', weekday: weekday.id }
    }
    case 'moon': {
      const moon = moons.find(({ id }) => id === (how.moon ?? id))
      return moon ? { kind: 'moon', moon: moon.id, phase: phaseAt(moon, day * DAY) } : null
    }
  }
}

export function repeatingOf(when: Recurrence): Repeating {
  if (when.kind === 'day') return when.every ? { repeats: 'days', every: when.every } : { repeats: 'never' }
  if (when.kind === 'moon') return { repeats: 'moon', moon: when.moon }
  return { repeats: when.kind === 'once' ? 'never' : when.kind }
}

const NO_DATE = 'On no day of this calendar'

/** "Every year on 3 Thaw", "Every Restday". */
export function ruleWords({ calendar, moons }: CalendarAndMoons, when: Recurrence): string {
  switch (when.kind) {
    case 'day': {
      const date = dateWords(calendar, when.day * DAY)
      return when.every ? `Every ${when.every === 1 ? 'day' : count(when.every, 'day')} from ${date}` : date
    }
    case 'once': {
      const day = dayAt(calendar, when)
      return day === null ? NO_DATE : dateWords(calendar, day * DAY)
    }
    case 'yearly': {
      const month = calendar.months.find(({ id }) => id === when.month)
      if (!month) return NO_DATE
      const alone = month.between && month.days <= 1 && when.day === 1
      return `Every year on ${alone ? '' : `${when.day + month.firstDay - 1} `}${month.name}`
    }
    case 'monthly':
      return `Every month on day ${when.day}`
    case 'weekly': {
      const weekday = calendar.weekdays.find(({ id }) => id === when.weekday)
      return weekday ? `Every ${weekday.name}` : NO_DATE
    }
    case 'moon': {
      const moon = moons.find(({ id }) => id === when.moon)
      return moon ? `Every ${phaseName(when.phase)}${moons.length > 1 ? ` of ${moon.name}` : ''}` : NO_DATE
    }
  }
}

/** Translates a recurrence to another calendar, matching its month, weekday or moon by name. */
export function translateRecurrence(when: Recurrence, from: CalendarAndMoons, to: CalendarAndMoons): Recurrence {
  const namesake = (
    id: string,
    list: (almanac: CalendarAndMoons) => readonly { id: string; name: string }[],
  ): string => {
    const name = list(from).find((one) => one.id === id)?.name ?? ''
    const alike = list(to).filter((one) => folded(one.name) === folded(name))
    return (alike.find((one) => one.id === id) ?? alike[0])?.id ?? id
  }
  if ('month' in when) return { ...when, month: namesake(when.month, ({ calendar }) => calendar.months) }
  if ('weekday' in when) return { ...when, weekday: namesake(when.weekday, ({ calendar }) => calendar.weekdays) }
  return 'moon' in when ? { ...when, moon: namesake(when.moon, ({ moons }) => moons) } : when
}
