import { SvelteMap } from 'svelte/reactivity'
import { GAME_SCREENS } from '../systems'
import type { GameScreen } from './game-screen'
import { holdingKeys } from './input/type-ahead'

/** Forgets a game's own types, which the shared screen has no use for. */
export function gameScreen<View, Form>(screen: GameScreen<View, Form>): GameScreen {
  return screen as unknown as GameScreen
}

const loaded = new SvelteMap<string, GameScreen>()

export async function loadGame(system: string): Promise<GameScreen | undefined> {
  const screen = (await GAME_SCREENS[system]?.())?.default
  if (screen && !loaded.has(system)) loaded.set(system, screen)
  return screen
}

/** Undefined until it has loaded. A campaign loads only the games that it plays. */
export function screenOf(system: string | null | undefined): GameScreen | undefined {
  const screen = system ? loaded.get(system) : undefined
  if (system && !screen) void holdingKeys(loadGame(system))
  return screen
}
