import type { Transaction } from '../game/game'
import type { EventsPassed } from '../journal/facts'
import { coreFact } from '../journal/reading'
import { record, revise } from '../journal/record'
import { almanacOf, eventsBetween } from './events'

/** Records the events passed since `from`, and returns their titles. `cause` is the downtime's entry. */
export function announceEvents(tx: Transaction, from: number, cause: number): string[] {
  // Passing time changes no event, and the draft is slow to read.
  const passed = eventsBetween(almanacOf(tx.before.campaign), from, tx.campaign.clock.minute)
  for (const secret of [false, true]) {
    const events = passed
      .filter(({ event }) => event.hidden === secret)
      .map(({ event: { id, title, hour }, ...when }) => ({ event: id, title, timed: hour !== null, ...when, cause }))
    if (events.length > 0)
      record(tx, { kind: 'time', cause, visibility: secret ? 'gm' : null, fact: { type: 'events', events } })
  }
  return passed.map(({ event }) => event.title)
}

/** Hiding an event hides its past, as hiding a character does. */
export function hidePast(tx: Transaction, id: string): void {
  const isIt = ({ event }: EventsPassed['events'][number]): boolean => event === id
  for (const entry of tx.history.search({ kind: 'time' })) {
    const fact = coreFact(entry)
    if (fact?.type !== 'events' || !fact.events.some(isIt)) continue
    for (const passed of (revise(tx, entry.id).fact as EventsPassed).events.filter(isIt)) passed.visibility = 'gm'
  }
}
