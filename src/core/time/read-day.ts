import type { Calendar, Month, Recurrence } from '../calendar/calendar'
import { dayAt, monthAt, weekdayOf } from '../calendar/dates'
import { nextDay } from '../calendar/events'
import { eraOf, yearIn } from '../calendar/years'
import { PHASES } from '../words'
import { DAY, dayOf } from './minutes'
import { cuts, folded, inDigits, isName, type TimeContext } from './phrase'

/** A day that a phrase names. */
export interface Day {
  /** The first match on or after `day`. A fixed date is returned even if it is earlier. Null if there is none. */
  from: (day: number) => number | null
  /** The hour to use if the phrase names none. It defaults to the current hour. */
  hour?: number | null
  /** It recurs often, so if its hour has passed today, the next occurrence is meant. */
  frequent?: boolean
}

const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/)

/** "3", "3rd", "the third", "twenty first". */
function dayNumber(said: string): number | null {
  const phrase = said.replace(/^the /, '').replace(/^thirtieth$/, '30')
  const digits = /^(\d{1,4})(?:st|nd|rd|th|\.)?$/.exec(phrase)?.[1]
  if (digits) return Number(digits)
  const [, tens, word = ''] = /^(?:(twenty|thirty) )?(\w+)$/.exec(phrase) ?? []
  return ORDINALS.includes(word) ? ORDINALS.indexOf(word) + 1 + (tens ? (tens === 'twenty' ? 20 : 30) : 0) : null
}

/** "412", "1496 DR", "RY 770". With no era, it is counted as this year is. */
function yearNamed(calendar: Calendar, today: number, phrase: string): number | null {
  const [, before, digits, after] = /^(?:(.+) )??(-?\d{1,6})(?: ?(\D.*))?$/.exec(phrase) ?? []
  if (!digits || (before && after)) return null
  const name = before ?? after
  const era = name
    ? calendar.eras.find((one) => isName(name, one.name))
    : eraOf(calendar, monthAt(calendar, today)?.year ?? 1, today)
  return name && !era ? null : yearIn(calendar, era, Number(digits))
}

const earliestOf = (days: number[]): number | null => (days.length > 0 ? Math.min(...days) : null)

/** What a name may be typed as. "Marpenoth (Leaffall)" is also each of its two parts. */
function spellings(name: string): string[] {
  const [, ...parts] = /^([^()]+)\(([^()]+)\)\s*$/.exec(name) ?? []
  return [name, ...parts].map(folded)
}

/** Makes a parser of days. It indexes the calendar's names once, however many phrases it is given. */
export function dayReader(context: TimeContext): (phrase: string) => Day | null {
  const { calendar, moons } = context
  const today = dayOf(context.clock.minute)
  const key = (name: string): string => name.replace(/^the /, '')
  const byName = <Item>(items: readonly Item[], name: (item: Item) => string): ((phrase: string) => Item[]) => {
    const entries = items.flatMap((item) => spellings(name(item)).map((said, nth) => ({ item, said, nth })))
    const groups = Map.groupBy(entries, ({ said }) => key(said))
    return (phrase) => {
      const found = groups.get(key(phrase)) ?? []
      const whole = found.filter(({ nth }) => nth === 0)
      return (whole.length > 0 ? whole : found).map(({ item }) => item)
    }
  }
  const months = byName(calendar.months, ({ name }) => name)
  const weekdays = byName(calendar.weekdays, ({ name }) => name)
  const moonsNamed = byName(moons, ({ name }) => name)
  const seasons = byName(calendar.seasons, ({ name }) => name)
  const events = byName(Object.values(context.events ?? {}), ({ title }) => title)

  const soonest = (choices: Recurrence[]): Day => ({
    from: (from) => earliestOf(choices.flatMap((when) => nextDay(context, when, from) ?? [])),
  })

  function date(named: Month[], shown: number | null, year: string): Day | null {
    const dates = named.map(({ id, firstDay }) => ({ month: id, day: shown === null ? 1 : shown - firstDay + 1 }))
    const possible = dates.filter(({ day }) => day >= 1)
    if (dates.length === 0) return null
    if (!year) return soonest(possible.map((one) => ({ kind: 'yearly', ...one })))
    const counted = yearNamed(calendar, today, year)
    if (counted === null) return null
    const days = possible.flatMap((one) => dayAt(calendar, { ...one, year: counted }) ?? [])
    return { from: (from) => days.find((day) => day >= from) ?? days[0] ?? null }
  }

  function dated(phrase: string): Day | null {
    for (const [head, rest] of cuts(phrase)) {
      const named = months(head)
      const number = dayNumber(head)
      if (named.length === 0 && number === null) continue
      const oneDay = named.every(({ between, days }) => between && days <= 1)
      for (const [next, year] of cuts(rest)) {
        const shown = oneDay ? null : dayNumber(next)
        const found =
          (number !== null && date(months(next.replace(/^of /, '')), number, year)) ||
          // "March 2024" names a year, since no month is so long.
          (shown !== null && (shown < 1_000 || year) && date(named, shown, year))
        if (found) return found
      }
      const whole = date(named, null, rest)
      if (whole) return whole
    }
    return null
  }

  /** "full moon", "last quarter", "Ral is full", "full Ral". */
  function moonPhaseDay(phrase: string): Day | null {
    for (const phase of PHASES) {
      const words = phase.replace('-', ' ')
      const match = new RegExp(`^(?:(.+?) (?:is )?)?${words}(?: moon)?(?: (?:of )?(.+))?$`).exec(phrase)
      if (!match || (match[1] && match[2])) continue
      const name = match[1] ?? match[2] ?? 'moon'
      const [moon] = [...moonsNamed(name), ...moonsNamed(name.replace(/s$/, '')), ...(name === 'moon' ? moons : [])]
      if (moon) return { ...soonest([{ kind: 'moon', moon: moon.id, phase }]), hour: 0, frequent: true }
    }
    return null
  }

  /** "Friday", or "Friday 3 March" if that is a Friday. */
  function weekdayDay(phrase: string): Day | null {
    for (const [head, rest] of cuts(phrase)) {
      const [weekday] = weekdays(head)
      if (weekday && !rest) return { ...soonest([{ kind: 'weekly', weekday: weekday.id }]), frequent: true }
      const found = weekday && dated(rest)
      if (!found) continue
      const onIt = (day: number | null): number | null =>
        day !== null && weekdayOf(calendar, day)?.id === weekday.id ? day : null
      return { from: (from) => onIt(found.from(from)) }
    }
    return null
  }

  /** An event's title. If several events share it, the next to begin. */
  function eventDay(phrase: string): Day | null {
    const coming = events(phrase).map(({ when, hour }) => {
      const day = nextDay(context, when, today * DAY + (hour ?? 0) > context.clock.minute ? today : today + 1)
      return { hour, day, at: day === null ? Number.MAX_VALUE : day * DAY + (hour ?? 0) }
    })
    const [first] = coming.sort((a, b) => a.at - b.at)
    return first ? { from: () => first.day, hour: first.hour } : null
  }

  /** The day on which a season next begins. */
  function seasonDay(phrase: string): Day | null {
    const named = seasons(phrase.replace(/^(?:start|beginning) of /, ''))
    return named.length > 0 ? soonest(named.map(({ month, day }) => ({ kind: 'yearly', month, day }))) : null
  }

  /** "the day after the fair", "3 days before Midwinter". Days after an event count from its last. */
  function dayBeside(phrase: string): Day | null {
    const [, many = '1', side, rest = ''] = /^(?:(?:a|(.+?)) )??days? (after|before) (.+)$/.exec(key(phrase)) ?? []
    if (!side || !/^\d{1,4}$/.test(inDigits(many))) return null
    const by = Number(inDigits(many)) * (side === 'after' ? 1 : -1)
    const happenings = events(rest).map(({ when, days }) => ({ day: soonest([when]), by: by > 0 ? by + days - 1 : by }))
    const day = happenings.length === 0 ? dayIn(rest) : null
    const moved = day ? [{ day, by }] : happenings
    if (moved.length === 0) return null
    const from: Day['from'] = (earliest) =>
      earliestOf(moved.map(({ day, by }) => (day.from(earliest - by) ?? NaN) + by).filter(Number.isFinite))
    return { from, frequent: day?.frequent ?? !day }
  }

  function dayIn(phrase: string): Day | null {
    const ahead = ['today', 'tomorrow'].indexOf(key(phrase))
    if (ahead >= 0) return { from: () => today + ahead }
    const numbered = /^day (\d{1,7})$/.exec(phrase)?.[1]
    if (numbered) return { from: () => Number(numbered) - 1 }
    const ordinal = calendar.months.length > 0 && /\D$/.test(phrase) ? dayNumber(phrase) : null
    const monthly = ordinal ? soonest([{ kind: 'monthly', day: ordinal }]) : null
    return (
      moonPhaseDay(phrase) ??
      dated(phrase) ??
      weekdayDay(phrase) ??
      eventDay(phrase) ??
      seasonDay(key(phrase)) ??
      dayBeside(phrase) ??
      monthly
    )
  }

  return dayIn
}
