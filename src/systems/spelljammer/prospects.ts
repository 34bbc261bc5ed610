// What the GM compares before keeping a change of rules.
import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { unaffected } from '../../core/effects/modifiers'
import type { Prospect, World } from '../../core/game/game'
import { declared, planFor, type Declared } from './plan'
import { spellPoolOf, type Sheet } from './sheet'
import { isRanged, spell as spellSchema, type Spell } from './spell'
import { termsOf, type Terms } from './terms'

const DEFAULTS = z.object(declared).parse({ sorcerer: 'anyone', spell: 'Any' })
const SURE_SPELL = spellSchema.parse({ name: 'Any', chance: 100 })

const SORCERY: Record<string, Partial<Declared>> = {
  'Modify or Displacement': { modify: true },
  'Split in two': { split: 2 },
  'Split in three': { split: 3 },
  Trickery: { trickery: true },
  Double: { triad: 2 },
  Triad: { triad: 3 },
  'Two uses': { modify: true, displacement: true },
  'Three uses': { modify: true, displacement: true, trickery: true },
}

export function prospects(world: World, { sheet }: Sorcerer<Sheet>): Prospect[] {
  const fresh = { world, sheet, lasting: unaffected }
  const pool = spellPoolOf(world, sheet).max
  const termsWith = (spell: Spell, given: Partial<Declared>): Terms =>
    termsOf(world, pool, planFor(fresh, spell, { ...DEFAULTS, ...given }), {})
  const spells = sheet.spells.flatMap((spell) => {
    const row = (how: string, given: Partial<Declared> = {}, saving = false): Prospect => {
      const { odds, overall, price } = termsWith(spell, given)
      const castsADay = price.total > 0 ? Math.floor(sheet.spellPoints / price.total) : null
      return {
        id: spell.id + how,
        name: spell.name + how,
        chance: overall.works + (saving ? odds.saved : 0),
        castsADay,
      }
    }
    return [
      row(', with the Spell Pool', {}, true),
      ...(isRanged(spell) ? [row(', at double range', { increaseRange: 2 })] : []),
      ...(isRanged(spell) && spell.damage ? [row(', as a Triad', { triad: 3 })] : []),
    ]
  })
  const uses = Object.entries(SORCERY).map(([name, given]) => ({
    name,
    chance: termsWith(SURE_SPELL, given).overall.works,
    castsADay: null,
  }))
  return [...uses, ...spells]
}
