import type { GameScreen } from '../gm/games.svelte'

/** The registry of games' screens, each loaded on first use. */
export const GAME_SCREENS: Record<string, () => Promise<{ default: GameScreen }>> = {
  'secret-fire': () => import('./secret-fire'),
  amber: () => import('./amber'),
  exalted: () => import('./exalted'),
  spelljammer: () => import('./spelljammer'),
  homebrew: () => import('./homebrew'),
}
