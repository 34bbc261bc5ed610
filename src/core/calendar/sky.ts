import { dateWords, dayOf, timeWords } from '../time/minutes'
import type { TimeContext } from '../time/phrase'
import { capital, count, phaseName, PHASES } from '../words'
import type { Calendar, Moons, Orbit } from './calendar'
import { weekdayOf } from './dates'
import { eventsOn, inDayOrder } from './events'
import { moonAge, nextPhase, phaseAt } from './moon'
import { seasonOf, timeOfDay } from './seasons'

interface MoonSeen {
  moonAge: number
  /** "Waxing crescent · full in 11 days". */
  moon: string
}

/** The date, hour and moons, which everyone may know. `moon` and `moonAge` are the first moon's. */
export interface Sky extends MoonSeen {
  date: string
  weekday: string | null
  season: string | null
  time: string
  timeOfDay: string
  moons: (MoonSeen & { name: string })[]
}

function moonSeen(moon: Orbit, minute: number): MoonSeen {
  const phase = phaseAt(moon, minute)
  const coming = PHASES.indexOf(phase) < 4 ? 'full' : 'new'
  const days = dayOf(nextPhase(moon, coming, minute)) - dayOf(minute)
  return {
    moonAge: Math.round(moonAge(moon, minute) * 100) / 100,
    moon: `${capital(phaseName(phase))} · ${coming} in ${count(days, 'day')}`,
  }
}

export function skyOf({
  clock,
  calendar,
  moons,
}: {
  clock: { minute: number }
  calendar: Calendar
  moons: Moons
}): Sky {
  const { minute } = clock
  return {
    date: dateWords(calendar, minute),
    weekday: weekdayOf(calendar, dayOf(minute))?.name ?? null,
    season: seasonOf(calendar, dayOf(minute))?.name ?? null,
    time: timeWords(minute),
    timeOfDay: timeOfDay(calendar, minute),
    ...moonSeen(moons[0], minute),
    moons: moons.map((moon) => ({ name: moon.name, ...moonSeen(moon, minute) })),
  }
}

export interface PublicEvent {
  title: string
  /** Null if it takes the whole day. */
  time: string | null
}

export function publicEvents({ clock, calendar, moons, events = {} }: TimeContext): PublicEvent[] {
  const open = Object.values(events).filter(({ hidden }) => !hidden)
  return eventsOn({ calendar, moons, events: open }, dayOf(clock.minute))
    .sort(inDayOrder)
    .map(({ title, hour }) => ({
      title,
      time: hour === null ? null : timeWords(hour),
    }))
}
