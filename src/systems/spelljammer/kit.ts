import { kit } from '../../core/kit/kit'
import type { Fact } from './facts'
import { houseRules, type HouseRules } from './house-rules'
import type { Sheet } from './sheet'

export const SYSTEM = 'spelljammer'

export const { sorcererOf, sorcerersOf, rulesOf, tell } = kit<Sheet, HouseRules, Fact>(SYSTEM, houseRules)
