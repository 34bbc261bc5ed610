import { kit } from '../../core/game/kit'
import { rites } from '../../core/timers/rites'
import type { Due, Fact, Rite } from './facts'
import { houseRules, type HouseRules } from './settings'
import type { Sheet } from './sheet'
import { SYSTEM } from './words'

export const { sorcererOf, sheetOf, rulesOf, record, entryOf, owe, owedOf, settle } = kit<Sheet, HouseRules, Fact, Due>(
  SYSTEM,
  houseRules,
)

export const { beginRite, isRite, ritesOf, closeRite } = rites<Rite>(SYSTEM, 'a hanging or an unraveling')
