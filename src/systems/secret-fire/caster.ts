import type { House } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import type { Term } from '../../core/dice/sum'
import { lastingTerms } from '../../core/effects/modifiers'
import type { World } from '../../core/game/game'
import { numbersOf } from './house-numbers'
import { rulesOf } from './kit'
import type { Numbers, Sheet } from './sheet'
import type { Caster } from './working'

type Lasting = (names: readonly string[], roll?: boolean) => { dice: Term[]; flat: Term[] }

export function casterFrom(world: { campaign: House }, sheet: Numbers, lying: Lasting): Caster {
  const { dice, flat: roll } = lying(['casting', 'sorcery'])
  const lasting = { dice, roll, price: lying(['price'], false).flat, costs: lying(['costs', 'cost'], false).flat }
  return { sheet, numbers: numbersOf(world), rules: rulesOf(world), lasting }
}

export function casterOf(world: World, { id, sheet }: Sorcerer<Sheet>): Caster {
  return casterFrom(world, sheet, (names, roll) => lastingTerms(world, id, names, roll))
}

/** With nothing lying on them, for looking ahead. */
export function freshCaster(world: { campaign: House }, sheet: Numbers): Caster {
  return casterFrom(world, sheet, () => ({ dice: [], flat: [] }))
}
