import { registerGames } from '../gm/games.svelte'

// The registry of games' screens, each loaded on first use.
registerGames({
  'secret-fire': () => import('./secret-fire'),
  amber: () => import('./amber'),
  exalted: () => import('./exalted'),
  spelljammer: () => import('./spelljammer'),
  homebrew: () => import('./homebrew'),
})
