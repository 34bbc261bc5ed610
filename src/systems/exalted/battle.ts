// What Exalted adds to the core's fight by ticks: Join Battle, and where a lost spell leaves its caster.
import type { Sum } from '../../core/dice/sum'
import { knownIn, losePlace, placeOf, ticksIn } from '../../core/fight/ticks'
import type { Turn, World } from '../../core/game/game'
import { poolOf, type Traits } from './dice'
import { clearOwed, owe, owedOf } from './kit'
import type { Exalt } from './sheet'
import { SHAPING_SPEED } from './spell'

export function joinPool(sheet: Traits, added = 0): Sum {
  return poolOf(sheet, ['wits', 'awareness'], 'ticks', added)
}

/** Whether a lost spell has put them out of the order of play until they roll. */
export function mustRejoin(world: World, sorcerer: string): boolean {
  return owedOf(world, 'join', { sorcerer, required: true }).length > 0
}

/**
 * The tick on which one who is shaping is distracted, or null outside a battle. If nobody has acted since they
 * did, the blow is that of whoever comes next, though the GM has yet to play it on the track.
 */
export function tickOfBlow(world: World, sorcerer: string): number | null {
  const [fight, place] = [ticksIn(world), placeOf(world, sorcerer)]
  if (!fight || !place) return null
  const { next: due } = place
  if (due === null || due - SHAPING_SPEED < fight.tick) return fight.tick
  const shaped = due - SHAPING_SPEED
  const others = knownIn(world).filter(({ id }) => id !== sorcerer)
  if (others.some(({ next, speed }) => next === shaped + speed)) return shaped
  const coming = others.flatMap(({ next }) => (next !== null && next >= shaped && next <= due ? next : []))
  return coming.length > 0 ? Math.min(...coming) : shaped
}

/** Outside a battle the roll is only offered, in case the distraction starts one. */
export function oweJoinBattle(turn: Turn, { id }: Exalt, cause: number, tick: number | null = null): void {
  const place = placeOf(turn, id)
  clearOwed(turn, id, 'join')
  if (place) {
    losePlace(turn, place)
    place.lostAt = tick ?? place.lostAt
  }
  owe(turn, { sorcerer: id, cause, required: Boolean(place), lapses: !place, data: { type: 'join' } })
}
