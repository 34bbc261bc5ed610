import { kit } from '../../core/kit'
import type { Turn } from '../../core/turn'
import { present } from '../../core/words'
import type { Fact } from './facts'
import { houseRules, type HouseRules } from './house-rules'
import type { Sheet } from './sheet'

export const SYSTEM = 'exalted'

export const { sorcererOf, sorcerersOf, rulesOf, tell } = kit<Sheet, HouseRules, Fact>(SYSTEM, houseRules)

/** Notes a change to a sheet, which players never read. */
export function keepBooks(turn: Turn, sorcerer: string, story: string, ...details: (string | false)[]): void {
  const fact: Fact = { type: 'bookkeeping', story, details: present(...details) }
  tell(turn, { kind: 'sheet', sorcerer, visibility: 'gm', fact })
}
