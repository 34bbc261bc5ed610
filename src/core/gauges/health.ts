import type { Character } from '../characters/character'
import { membersLeft } from './line'

/** The key of the gauge that anyone may have. A game's own keys never begin with a colon. */
export const HEALTH = ':health'

/** Temporary health has a maximum of 0, so what they have of it is spent below nothing. */
export const TEMPORARY = ':temporary'

export const isHealth = (key: string): boolean => key === HEALTH || key === TEMPORARY

export type HealthWord = 'unhurt' | 'hurt' | 'badly hurt' | 'down'

export function isDown({ health }: Character): boolean {
  return health !== null && health.current <= 0
}

/** How many of a mob are still up. */
export function membersUp({ health, count }: Character): number {
  return health ? membersLeft(count, health.max, health.max - health.current) : count
}

export function healthWord({ current, max }: NonNullable<Character['health']>): HealthWord {
  return current <= 0 ? 'down' : current >= max ? 'unhurt' : current > max / 3 ? 'hurt' : 'badly hurt'
}

/** With the health that players take them to have. Not for the party, whose figures are always true. */
export function asKnown(one: Character): Character {
  const { health, knownLost } = one
  return health && knownLost !== undefined ? { ...one, health: { ...health, current: health.max - knownLost } } : one
}
