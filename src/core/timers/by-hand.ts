import { characterIn } from '../campaign/campaign'
import type { Transaction } from '../game/game'
import { record } from '../journal/record'
import { endingOf, startTimer, timeFrom, type NewTimer, type Starting } from './running'
import type { Ending, Span, Timer } from './timer'
import { timeLeft } from './view'

export function publicTimeLeft({ campaign }: Transaction, timer: Timer): string {
  return timer.secretLength ? '' : timeLeft(campaign, timer).words
}

/**
 * The end of a timer whose length the GM typed. No entry quotes the text, and a reminder set for a date stays on it.
 */
export function endingByHand(tx: Transaction, lasts: Span, timer: Starting & Pick<NewTimer, 'purpose'>): Ending {
  if (lasts.kind !== 'until') return endingOf(tx, lasts, timer)
  const { kind, at } = timeFrom(tx, lasts.time, 'time', { unquoted: true })
  const dated = kind === 'date' && timer.purpose === 'reminder'
  return { kind: 'clock', from: tx.campaign.clock.minute, at, ...(dated && { dated }) }
}

/** Starts a timer that the GM added by hand, and records its entry. */
export function addTimer(tx: Transaction, { visibility, ...given }: Omit<NewTimer, 'cause'>): Timer {
  const { title, purpose, sorcerer } = given
  if (sorcerer) characterIn(tx.campaign, sorcerer, 'sorcerer')
  const entry = record(tx, {
    kind: 'timer',
    character: sorcerer,
    visibility: visibility ?? (purpose === 'reminder' ? 'gm' : undefined),
    effect: purpose === 'working' ? given.effect : undefined,
    fact: { type: 'timer-set', title, on: [], targeted: false, lasts: '', purpose },
  })
  const caused = { ...given, cause: entry.id }
  const timer = startTimer(tx, { ...caused, ends: endingByHand(tx, given.lasts, caused) })
  Object.assign(entry.fact, { lasts: publicTimeLeft(tx, timer) })
  return timer
}
