import type { Character } from '../characters/character'

export type HealthWord = 'unhurt' | 'hurt' | 'badly hurt' | 'down'

export function isDown({ health }: Character): boolean {
  return health !== null && health.current <= 0
}

/** How many of a mob are still up. Its members share one health total, and fall as that runs down. */
export function membersUp({ health, count }: Character): number {
  return health ? Math.max(0, Math.ceil((health.current * count) / health.max)) : count
}

export function healthWord({ current, max }: NonNullable<Character['health']>): HealthWord {
  return current <= 0 ? 'down' : current >= max ? 'unhurt' : current > max / 3 ? 'hurt' : 'badly hurt'
}
