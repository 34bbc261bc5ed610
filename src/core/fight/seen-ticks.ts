// A fight by ticks as players take it to be. Secret moves are rolled back along each `trail`.
import type { World } from '../game/game'
import { inheritedSight, isKnown } from '../secrecy/causes'
import { combatantsOf, turnKind } from './combatants'
import type { TickFight, TickPlace } from './fight'

export const isSeen = (world: World, cause: number): boolean => inheritedSight(world, { cause }).visibility === 'public'

/** The moves since the last one that players saw. */
export function movesSince<Move>(trail: Move[] = [], seen: (move: Move) => boolean): Move[] {
  return trail.slice(trail.findLastIndex(seen) + 1)
}

/** Undefined for one who is hidden, or who joined in secret. Whoever last acted in secret seems to be waiting still. */
export function publicPlace(world: World, place: TickPlace): TickPlace | undefined {
  const [unseen] = movesSince(place.trail, ({ cause }) => isSeen(world, cause))
  if (unseen?.absent || !isKnown(world.campaign, place.id)) return undefined
  return unseen ? { ...place, next: unseen.from, opening: unseen.opening ?? null } : place
}

/** Like `turnKind`, but one who joined in secret takes hidden turns. */
export function tickTurnKind(world: World, place: TickPlace): ReturnType<typeof turnKind> {
  const kind = turnKind(world.campaign, place.id)
  return kind === 'open' && !publicPlace(world, place) ? 'hidden' : kind
}

export function publicTicks(world: World, fight: TickFight): TickFight {
  const last = fight.paused?.last
  const combatants = fight.combatants.flatMap((place) => {
    const seen = publicPlace(world, place)
    if (!seen) return []
    if (turnKind(world.campaign, place.id) !== 'open') return { ...seen, next: null }
    return last?.id === place.id ? { ...seen, next: last.next } : seen
  })
  const [unseen] = movesSince(fight.trail, ({ causes }) => causes.some((cause) => isSeen(world, cause)))
  return { ...fight, tick: last?.tick ?? unseen?.from ?? fight.tick, combatants }
}

/** The ids of those whom players know to be in the fight, of either kind. */
export function seenFighting(world: World): Set<string> {
  const { campaign } = world
  if (campaign.fight?.by === 'ticks') return new Set(publicTicks(world, campaign.fight).combatants.map(({ id }) => id))
  return new Set(combatantsOf(campaign).filter((id) => isKnown(campaign, id)))
}
