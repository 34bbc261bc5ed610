import { company } from '../campaign/campaign'
import { gameOf, type Turn } from '../game/game'
import { keepBooks } from '../journal/record'

/** Notes a change made by hand, and lets each game bring its sorcerers' books into line. */
export function worldChanged(turn: Turn, text: string): void {
  keepBooks(turn, {}, text)
  for (const sorcerer of company(turn.campaign)) gameOf(turn, sorcerer.system).worldChanged?.(turn, sorcerer)
}
