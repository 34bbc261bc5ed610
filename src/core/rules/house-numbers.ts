import type { Game } from '../game/game'
import { patched, type Tree } from '../game/merge-patch'

/** A game's tables of numbers with a campaign's changes; with none, the game's own. */
export function numbersIn(game: Game, changes: Tree = {}): Tree {
  return patched(game.numbers?.parse({}) ?? {}, changes)
}
