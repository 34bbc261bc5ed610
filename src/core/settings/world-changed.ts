import { allSorcerers } from '../campaign/campaign'
import { gameOf, type Transaction } from '../game/game'
import { recordBookkeeping } from '../journal/record'

/** Records a change of clock, calendar or rules, and lets each game update its sorcerers to match. */
export function worldChanged(tx: Transaction, text: string): void {
  recordBookkeeping(tx, {}, text)
  for (const sorcerer of allSorcerers(tx.campaign)) gameOf(tx, sorcerer.system).worldChanged?.(tx, sorcerer)
}
