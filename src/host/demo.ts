import type { Game } from '../core/game/game'
import { refuse } from '../core/refusal'
import { listed } from '../core/words'
import { games } from './rulebook'

export function demoOf(system: string): Game['demo'] {
  const ids = games.map(({ id }) => id)
  const game = games.find(({ id }) => id === system)
  return game?.demo ?? refuse('invalid', `There is no demo of "${system}". Choose ${listed(ids, 'or')}.`)
}
