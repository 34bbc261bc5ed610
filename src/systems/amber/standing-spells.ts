// Standing spells: the spells and shields that last, each on a timer.
import { nameOf } from '../../core/characters/roster'
import type { Transaction, World } from '../../core/game/game'
import { revise } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { originOf } from '../../core/secrecy/for-games'
import { lengthWords } from '../../core/time/minutes'
import { endTimer, expire, timerIn, timersOf } from '../../core/timers/running'
import type { Timer } from '../../core/timers/timer'
import { numeral, possessive } from '../../core/words'
import type { Ended, Mention, StandingSpell } from './facts'
import { entryOf, isRite } from './kit'
import { endOf, postpone, queuedBehind, workLeft, type RiteTimer } from './rites'
import { numbersOf } from './settings'
import { SYSTEM } from './words'

export type StandingTimer = Timer<StandingSpell>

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

/** The standing spells that one entry started. */
export function standingSpellsOf({ campaign }: World, cause: number): StandingTimer[] {
  return Object.values(campaign.timers)
    .filter(isStanding)
    .filter((timer) => timer.cause === cause)
}

export function shieldNote(strength: number): string {
  return `strength ${numeral(strength)}`
}

export function mentionOf(world: World, timer: Timer): Mention {
  const { title, effect, cause, visibility } = timer
  return { title, seen: { ...originOf(world, timer), title }, felt: effect ? { cause, visibility, effect } : null }
}

/** Ends a standing spell, and returns what a strike needs to bring it and its parts back. */
export function endStanding(
  tx: Transaction,
  standing: StandingTimer,
  how: 'ended' | 'dropped' = 'ended',
  by?: number,
): Ended {
  return endTimer(tx, standing, how, by) as Ended
}

export function unravelingsOf({ campaign }: World, { id }: Timer): RiteTimer[] {
  return Object.values(campaign.timers)
    .filter(isRite)
    .filter(({ data }) => data.type === 'unraveling' && data.timer === id)
}

type StandingNumbers = { [Key in 'power' | 'skill' | 'circle']?: StandingSpell[Key] | undefined }

/** Changes an unraveling's length to suit a new Circle. The time already spent counts. */
function retimeUnraveling(tx: Transaction, rite: RiteTimer, circle: number): string {
  const minutes = circle * numbersOf(tx).unraveling.minutes
  const by = Math.max(minutes - rite.data.minutes, -workLeft(tx, rite))
  for (const one of [rite, ...queuedBehind(tx, rite)]) postpone(one, by)
  rite.data.minutes = minutes
  if (entryOf(tx, rite.cause, 'unraveling')) Object.assign(revise(tx, rite.cause).fact, { circle, minutes })
  return `${possessive(nameOf(tx.campaign, rite.sorcerer))} unraveling takes ${lengthWords(minutes)} in all.`
}

/** Corrects standing spells' numbers, and retimes any unravelings of them. Returns a sentence for each of those. */
export function correctStanding(tx: Transaction, spells: StandingTimer[], given: StandingNumbers): string[] {
  for (const spell of spells) {
    const { data } = spell
    for (const key of ['power', 'skill', 'circle'] as const) data[key] = given[key] ?? data[key]
    if (data.type === 'shield') spell.note = shieldNote(data.power)
  }
  const { circle } = given
  if (!circle) return []
  const rites = spells
    .flatMap((spell) => unravelingsOf(tx, spell))
    .filter(
      ({ data }) =>
        data.type === 'unraveling' && !data.byHand && data.minutes !== circle * numbersOf(tx).unraveling.minutes,
    )
  const changes = rites.map((rite) => retimeUnraveling(tx, rite, circle))
  expire(tx, (timer) => rites.some(({ id }) => id === timer.id) && endOf(timer) <= tx.campaign.clock.minute)
  return changes
}
