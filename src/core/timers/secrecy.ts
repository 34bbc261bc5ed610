import { lookUp } from '../campaign/campaign'
import { isKnown, sightOf, type Records, type Sight } from '../secrecy/causes'
import { passes, whoIs, type Viewer } from '../secrecy/project'
import type { Who } from '../secrecy/readers'
import type { Visibility } from '../words'
import type { Timer } from './timer'

export function timerSight(world: Records, timer: Timer): Sight {
  const sight = sightOf(world, { cause: timer.cause, visibility: timer.visibility, character: timer.sorcerer })
  const unseen =
    sight.visibility === 'effect'
      ? !timer.effect
      : timer.targeted && !timer.on.some((id) => isKnown(world.campaign, id, sight))
  return unseen ? { ...sight, visibility: 'gm' } : sight
}

export interface SeenTimer {
  visibility: Visibility
  title: string
  whose: Who | undefined
  on: Who[]
  /** Whether the viewer may know how long it has left. */
  timed: boolean
}

/** What a player may know of a timer, or null if nothing. */
export function seenTimer(world: Records, viewer: Exclude<Viewer, 'gm'>, timer: Timer): SeenTimer | null {
  const { campaign } = world
  const sight = timerSight(world, timer)
  const { visibility } = sight
  if (visibility === 'gm' || (visibility === 'effect' && timer.purpose !== 'working')) return null
  if (visibility === 'effect') return { visibility, title: timer.effect, whose: undefined, on: [], timed: false }
  return {
    visibility,
    title: timer.title,
    whose: whoIs(campaign, viewer, timer.sorcerer, sight),
    on: timer.targeted ? timer.on.flatMap((id) => whoIs(campaign, viewer, id, sight) ?? []) : [],
    timed: !timer.secretLength && passes(campaign, viewer, 'table', lookUp(campaign.characters, timer.sorcerer)),
  }
}
