import { characterIn } from '../campaign/campaign'
import type { Timer } from '../campaign/timer'
import type { Turn } from '../game/game'
import { record } from '../journal/record'
import { timeLeft } from '../views/timers'
import { startTimer, type NewTimer } from './timers'

export function lengthOf({ campaign }: Turn, timer: Timer): string {
  return timer.secretLength ? '' : timeLeft(campaign, timer).words
}

/** A timer that is the GM's own doing, with the entry that tells of it. */
export function addTimer(turn: Turn, { visibility, ...given }: Omit<NewTimer, 'cause'>): Timer {
  const { title, purpose, sorcerer } = given
  if (sorcerer) characterIn(turn.campaign, sorcerer, 'sorcerer')
  const entry = record(turn, {
    kind: 'timer',
    character: sorcerer,
    visibility: visibility ?? (purpose === 'reminder' ? 'gm' : undefined),
    effect: purpose === 'working' ? given.effect : undefined,
    fact: { type: 'timer-set', title, on: [], targeted: false, lasts: '' },
  })
  const timer = startTimer(turn, { ...given, cause: entry.id })
  Object.assign(entry.fact, { lasts: lengthOf(turn, timer) })
  return timer
}
