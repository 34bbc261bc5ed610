import { allSorcerers } from '../campaign/campaign'
import { gameOf, type Transaction } from '../game/game'
import { recordBookkeeping } from '../journal/record'

/** Notes a change made by hand, and lets each game bring its sorcerers' books into line. */
export function worldChanged(tx: Transaction, text: string): void {
  recordBookkeeping(tx, {}, text)
  for (const sorcerer of allSorcerers(tx.campaign)) gameOf(tx, sorcerer.system).worldChanged?.(tx, sorcerer)
}
