import type { Transaction } from '../../core/game/game'
import { kit } from '../../core/game/kit'
import { rites } from '../../core/timers/rites'
import type { Due, Fact } from './facts'
import { houseRules, type HouseRules } from './settings'
import type { Sheet } from './sheet'
import { SYSTEM } from './words'

export const { sorcererOf, sheetOf, sorcerersOf, knownSorcerersOf, rulesOf, record, owe, owedOf, settle } = kit<
  Sheet,
  HouseRules,
  Fact,
  Due
>(SYSTEM, houseRules)

export const { beginRite } = rites<null>(SYSTEM, 'a dramatic action')

/** Takes all of a sorcerer's rows of one type out of the tray. */
export function clearOwed(tx: Transaction, sorcerer: string, type: Due['type']): void {
  for (const { id } of owedOf(tx, type, { sorcerer })) settle(tx, type, id)
}
