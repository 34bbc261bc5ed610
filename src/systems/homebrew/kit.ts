import * as z from 'zod'
import { kit } from '../../core/game/kit'
import type { Due, Fact } from './facts'
import { SYSTEM } from './library'
import type { Sheet } from './sheet'

/** Empty: a game's numbers are all in its document. */
export const houseRules = z.strictObject({})

export const { sorcererOf, sorcerersOf, knownSorcerersOf, record, entryOf, owe, settle } = kit<
  Sheet,
  object,
  Fact,
  Due
>(SYSTEM, houseRules)
