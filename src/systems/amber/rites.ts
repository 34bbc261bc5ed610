// A sorcerer does one rite at a time, so each new hanging or unraveling queues behind the others.
import type { Transaction, World } from '../../core/game/game'
import { lengthWords } from '../../core/time/minutes'
import type { Rite as CoreRite } from '../../core/timers/rites'
import { endTimer, type NewTimer } from '../../core/timers/running'
import type { Timer } from '../../core/timers/timer'
import type { Refund, Rite } from './facts'
import { beginRite, ritesOf } from './kit'
import type { Caster } from './sheet'

export type RiteTimer = CoreRite<Rite>

export function busyWarning(world: World, { id, name }: Caster): string | undefined {
  const [rite] = ritesOf(world, id)
  return rite && `${name} is in the middle of ${rite.data.type} a spell.`
}

export function endOf({ ends }: Timer): number {
  return ends.kind === 'clock' ? ends.at : 0
}

function queueMinutes(world: World, sorcerer: string): number {
  return Math.max(0, ...ritesOf(world, sorcerer).map((rite) => endOf(rite) - world.campaign.clock.minute))
}

/** How long a rite begun now would take, and how long it would wait first, in words. Each is empty if nothing. */
export function timingWords(world: World, sorcerer: string, minutes: number): { length: string; wait: string } {
  const wait = minutes && queueMinutes(world, sorcerer)
  return { length: minutes ? lengthWords(minutes) : '', wait: wait ? lengthWords(wait) : '' }
}

/** Starts a rite at the end of the sorcerer's queue. Returns its timer's id. */
export function queueRite(
  tx: Transaction,
  given: Pick<NewTimer, 'id' | 'title' | 'note'> & Pick<RiteTimer, 'sorcerer' | 'cause' | 'data'>,
): string {
  const minutes = queueMinutes(tx, given.sorcerer) + given.data.minutes
  return beginRite(tx, { ...given, lasts: { kind: 'time', minutes }, secretLength: true }).id
}

export function postpone({ ends }: Timer, by: number): void {
  if (ends.kind === 'clock') ends.at += by
}

export function queuedBehind(world: World, rite: RiteTimer): RiteTimer[] {
  return ritesOf(world, rite.sorcerer).filter((other) => endOf(other) > endOf(rite))
}

/** The minutes of work left in a rite, not counting its wait in the queue. */
export function workLeft({ campaign }: World, rite: RiteTimer): number {
  return Math.max(0, Math.min(rite.data.minutes, endOf(rite) - campaign.clock.minute))
}

/** When a rite is given up, those that waited for it move up. */
export function advanceQueue(tx: Transaction, gone: RiteTimer): Refund['moved'] {
  const by = workLeft(tx, gone)
  const waiting = queuedBehind(tx, gone)
  for (const rite of waiting) postpone(rite, -by)
  return waiting.map(({ id }) => ({ timer: id, by }))
}

/** A spell that has left its rack can no longer be rehung. */
export function stopRehanging(tx: Transaction, sorcerer: string, hung: string): void {
  const rite = ritesOf(tx, sorcerer).find(({ data }) => data.type === 'hanging' && data.hung.id === hung)
  if (rite) endTimer(tx, rite, 'dropped')
}
