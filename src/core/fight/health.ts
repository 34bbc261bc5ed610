import type { Campaign } from '../campaign/campaign'
import { isPresent, type Character } from '../campaign/character'
import { folded } from '../words'

export type HealthWord = 'unhurt' | 'hurt' | 'badly hurt' | 'down'

export function isDown({ health }: Character): boolean {
  return health !== null && health.current <= 0
}

/** A mob's health is one pool, and its members fall as that runs down. */
export function stillStanding({ health, count }: Character): number {
  return health ? Math.max(0, Math.ceil((health.current * count) / health.max)) : count
}

export function healthWord({ current, max }: NonNullable<Character['health']>): HealthWord {
  return current <= 0 ? 'down' : current >= max ? 'unhurt' : current > max / 3 ? 'hurt' : 'badly hurt'
}

const PARTY = 'party'

/** Those with no side are the party, or its foes. */
export function sideOf({ side, role }: Character): string {
  return folded(side).replace(/^the /, '') || (role === 'player' ? PARTY : 'foes')
}

/** Tells who is on the players' side. */
export function allies({ characters }: Campaign): (one: Character) => boolean {
  const players = Object.values(characters).filter((one) => one.role === 'player' && !one.hidden && isPresent(one))
  const sides = new Set([PARTY, ...players.map(sideOf)])
  return (one) => one.role === 'player' || sides.has(sideOf(one))
}
