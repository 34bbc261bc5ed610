import { inOrder, lookUp, nextOrder } from '../campaign/campaign'
import type { Transaction, World } from '../game/game'
import { record } from '../journal/record'
import { refuse } from '../refusal'
import { sightOf } from '../secrecy/causes'
import { LIMITS, type Visibility } from '../words'
import type { NewClock, Progress } from './clock'

export function startClock(tx: Transaction, { visibility, ...given }: NewClock, id = tx.newId()): string {
  const { clocks } = tx.campaign
  const { name, segments, filled } = given
  if (lookUp(clocks, id)) refuse('taken', `"id" names "${id}", which another clock has. Choose another.`)
  if (Object.keys(clocks).length >= LIMITS.clocks)
    refuse('limit', `A campaign runs at most ${LIMITS.clocks} clocks at once. Remove some first.`)
  if (filled > segments) refuse('invalid', `"filled" must be at most ${segments}, as many as it has segments.`)
  const fact = { type: 'progress', change: 'set', name, segments, filled } as const
  const cause = record(tx, { kind: 'timer', visibility, fact }).id
  clocks[id] = { ...given, id, order: nextOrder(clocks), cause, visibility: null }
  return id
}

export function clockIn({ campaign }: World, id: string): Progress {
  return lookUp(campaign.clocks, id) ?? refuse('not-found', `"clock" names "${id}", which is not running.`)
}

export function clockVisibility(world: World, { cause, visibility }: Progress): Visibility {
  return sightOf(world, { cause, visibility }).visibility
}

export function recordClock(tx: Transaction, clock: Progress, change: 'set' | 'filled' | 'emptied' | 'removed'): void {
  const { name, segments, filled, cause, visibility } = clock
  record(tx, { kind: 'timer', cause, visibility, fact: { type: 'progress', change, name, segments, filled } })
}

export function removeClock(tx: Transaction, clock: Progress): void {
  recordClock(tx, clock, 'removed')
  delete tx.campaign.clocks[clock.id]
}

export function fillClock(tx: Transaction, clock: Progress, by: number): void {
  const was = clock.filled
  clock.filled = Math.max(0, Math.min(clock.segments, was + by))
  if (clock.filled !== was) recordClock(tx, clock, by > 0 ? 'filled' : 'emptied')
}

export function fillByRound(tx: Transaction, runs: (clock: Progress) => boolean): void {
  for (const clock of inOrder(tx.campaign.clocks).filter(runs)) fillClock(tx, clock, clock.perRound)
}
