import { dateWords, dayOf, timeOfDay, timeWords } from './calendar'
import type { Campaign } from '../campaign/campaign'
import { moonAge, nextPhase, phaseAt } from './moon'
import { capital, count, phaseName, PHASES } from '../words'

/** The date, hour and moon, which everyone may know. */
export interface Sky {
  date: string
  time: string
  timeOfDay: string
  moonAge: number
  /** "Waxing crescent · full in 11 days". */
  moon: string
}

export function skyOf({ clock: { minute }, calendar, moon }: Campaign): Sky {
  const phase = phaseAt(moon, minute)
  const coming = PHASES.indexOf(phase) < 4 ? 'full' : 'new'
  const days = dayOf(nextPhase(moon, coming, minute)) - dayOf(minute)
  return {
    date: dateWords(calendar, minute),
    time: timeWords(minute),
    timeOfDay: timeOfDay(minute),
    moonAge: Math.round(moonAge(moon, minute) * 100) / 100,
    moon: `${capital(phaseName(phase))} · ${coming} in ${count(days, 'day')}`,
  }
}
