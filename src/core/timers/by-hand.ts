import { characterIn } from '../campaign/campaign'
import type { Turn } from '../game/game'
import { record } from '../journal/record'
import { endingOf, startTimer, timeFrom, type NewTimer } from './running'
import type { Ending, Span, Timer } from './timer'
import { timeLeft } from './view'

export function lengthOf({ campaign }: Turn, timer: Timer): string {
  return timer.secretLength ? '' : timeLeft(campaign, timer).words
}

/** For a length that the GM gives a timer by hand. No entry quotes it, and a reminder keeps to a date. */
export function endingByHand(
  turn: Turn,
  lasts: Span,
  { purpose, sorcerer }: Pick<NewTimer, 'purpose' | 'sorcerer'>,
): Ending {
  if (lasts.kind !== 'until') return endingOf(turn, lasts, sorcerer ?? null)
  const { kind, at } = timeFrom(turn, lasts.time, 'time', { unquoted: true })
  const dated = kind === 'date' && purpose === 'reminder'
  return { kind: 'clock', from: turn.campaign.clock.minute, at, ...(dated && { dated }) }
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
    fact: { type: 'timer-set', title, on: [], targeted: false, lasts: '', purpose },
  })
  const timer = startTimer(turn, { ...given, cause: entry.id, ends: endingByHand(turn, given.lasts, given) })
  Object.assign(entry.fact, { lasts: lengthOf(turn, timer) })
  return timer
}
