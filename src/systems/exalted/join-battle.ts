// What Exalted adds to the core's fight by ticks: Join Battle, and where a lost spell leaves its caster.
import type { Sum } from '../../core/dice/sum'
import type { Bearer } from '../../core/effects/modifiers'
import { knownIn, losePlace, movedBy, placeOf, ticksIn } from '../../core/fight/ticks'
import type { Transaction, World } from '../../core/game/game'
import { traitPool, type Traits } from './dice'
import { clearOwed, owe, owedOf, sheetOf } from './kit'
import type { Exalt } from './sheet'

export function joinPool(who: Bearer<Traits>, added = 0): Sum {
  return traitPool(who, ['wits', 'awareness'], 'ticks', added)
}

/** Whether they lost a spell, and cannot act until they roll Join Battle again. */
export function mustRejoin(world: World, sorcerer: string): boolean {
  return owedOf(world, 'join', { sorcerer, required: true }).length > 0
}

/**
 * The tick on which a shaping sorcerer is distracted, or null outside a battle. If nobody has acted since their last
 * Shape action, the attacker is taken to be whoever acts next.
 */
export function distractionTick(world: World, sorcerer: string): number | null {
  const [fight, place] = [ticksIn(world), placeOf(world, sorcerer)]
  if (!fight || !place) return null
  const { next: due } = place
  const shaping = sheetOf(world, sorcerer)?.shaping
  if (due === null || !shaping) return fight.tick
  const shaped = due - shaping.rhythm.speed
  if (shaped < fight.tick) return fight.tick
  const others = knownIn(world).filter(({ id }) => id !== sorcerer)
  if (others.some(({ next, speed }) => next === shaped + speed)) return shaped
  const coming = others.flatMap(({ next }) => (next !== null && next >= shaped && next <= due ? next : []))
  return coming.length > 0 ? Math.min(...coming) : shaped
}

/** Outside a battle the roll is only offered, in case the distraction starts one. */
export function oweJoinBattle(tx: Transaction, { id }: Exalt, cause: number, tick: number | null = null): void {
  const place = placeOf(tx, id)
  clearOwed(tx, id, 'join')
  if (place) {
    movedBy(tx, id, () => (losePlace(tx, place), cause), true)
    place.lostAt = tick ?? place.lostAt
  }
  owe(tx, { sorcerer: id, cause, required: Boolean(place), lapses: !place, data: { type: 'join' } })
}
