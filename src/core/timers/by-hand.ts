import { characterIn } from '../campaign/campaign'
import type { Transaction } from '../game/game'
import { record } from '../journal/record'
import { endingOf, startTimer, timeFrom, type NewTimer } from './running'
import type { Ending, Span, Timer } from './timer'
import { timeLeft } from './view'

export function lengthOf({ campaign }: Transaction, timer: Timer): string {
  return timer.secretLength ? '' : timeLeft(campaign, timer).words
}

/** For a length that the GM gives a timer by hand. No entry quotes it, and a reminder keeps to a date. */
export function endingByHand(
  tx: Transaction,
  lasts: Span,
  { purpose, sorcerer }: Pick<NewTimer, 'purpose' | 'sorcerer'>,
): Ending {
  if (lasts.kind !== 'until') return endingOf(tx, lasts, sorcerer ?? null)
  const { kind, at } = timeFrom(tx, lasts.time, 'time', { unquoted: true })
  const dated = kind === 'date' && purpose === 'reminder'
  return { kind: 'clock', from: tx.campaign.clock.minute, at, ...(dated && { dated }) }
}

/** A timer that is the GM's own doing, with the entry that tells of it. */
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
  const timer = startTimer(tx, { ...given, cause: entry.id, ends: endingByHand(tx, given.lasts, given) })
  Object.assign(entry.fact, { lasts: lengthOf(tx, timer) })
  return timer
}
