// Spells and shields that stand, each on a timer.
import { deepCopy } from '../../core/campaign/campaign'
import type { Transaction, World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { originOf } from '../../core/secrecy/for-games'
import { endTimer, timerIn, timersOf } from '../../core/timers/running'
import type { Timer } from '../../core/timers/timer'
import { numeral } from '../../core/words'
import type { Ended, Mention, Standing } from './facts'
import { SYSTEM } from './words'

export type StandingTimer = Timer<Standing>

export function isStanding(timer: Timer | undefined): timer is StandingTimer {
  return timer?.system === SYSTEM && timer.purpose === 'working'
}

export function standingIn(world: World, id: string): StandingTimer {
  const timer = timerIn(world, id)
  const { title } = timer
  return isStanding(timer) ? timer : refuse('invalid', `"timer" must be a standing Amber spell, and “${title}” is not.`)
}

export function shieldOf(world: World, sorcerer: string): StandingTimer | undefined {
  return timersOf(world, sorcerer)
    .filter(isStanding)
    .find(({ data }) => data.type === 'shield')
}

/** What one cast, or one placing, left standing. */
export function standingFrom({ campaign }: World, cause: number): StandingTimer[] {
  return Object.values(campaign.timers)
    .filter(isStanding)
    .filter((timer) => timer.cause === cause)
}

export function shieldNote(strength: number): string {
  return `strength ${numeral(strength)}`
}

export function mention(world: World, timer: Timer): Mention {
  const { title, effect, cause, visibility } = timer
  return { title, seen: { ...originOf(world, timer), title }, felt: effect ? { cause, visibility, effect } : null }
}

/** Gives what a strike needs to bring it back. */
export function endStanding(
  tx: Transaction,
  standing: StandingTimer,
  how: 'ended' | 'dropped' = 'ended',
): Ended[number] {
  const timer = deepCopy(standing)
  endTimer(tx, standing, how)
  return { timer, entry: tx.history.lastId() }
}
