import { kit } from '../../core/game/kit'
import { rites } from '../../core/timers/rites'
import type { Due, Fact, Ritual } from './facts'
import { houseRules, type HouseRules } from './settings'
import type { Sheet } from './sheet'
import { SYSTEM } from './words'

export const { sorcererOf, sheetOf, sorcerersOf, rulesOf, record, entryOf, owe, owedOf, settle } = kit<
  Sheet,
  HouseRules,
  Fact,
  Due
>(SYSTEM, houseRules)

export const { beginRite, riteIn, ritesOf, closeRite } = rites<Ritual>(SYSTEM, 'a ritual')
