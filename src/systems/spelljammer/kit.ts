import { kit } from '../../core/game/kit'
import { rites } from '../../core/timers/rites'
import type { Due, Fact } from './facts'
import { houseRules, type HouseRules } from './settings'
import type { Sheet } from './sheet'
import { SYSTEM } from './words'

export const { sorcererOf, knownSorcerersOf, rulesOf, record, entryOf, owe, owedOf, settle } = kit<
  Sheet,
  HouseRules,
  Fact,
  Due
>(SYSTEM, houseRules)

/** The timers of casts that take longer because of Increase Range. */
export const { beginRite, ritesOf, closeRite } = rites<null>(SYSTEM, 'a cast')
