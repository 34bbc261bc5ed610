// What the GM compares before keeping a change of rules. Amber has no odds, so it gives its totals.
import { unaffected } from '../../core/effects/modifiers'
import type { Prospect, World } from '../../core/game/game'
import { DAY } from '../../core/time/minutes'
import { hangingTime } from './hanging'
import { powerOf, sourcesOf } from './power'
import { unhung } from './racks'
import type { Caster } from './sheet'
import { defenderOf, defenseOf } from './target'
import { STANCE_NAMES, STANCES } from './words'

export function prospects(world: World, { id, sheet }: Caster): Prospect[] {
  const fresh = { world, sheet, lasting: unaffected }
  const totaling = (name: string, total: number): Prospect => ({ name, total, chance: null, castsADay: null })
  const defenses = STANCES.filter((stance) => stance !== 'pattern' || sheet.pattern > 0).map((stance) => {
    const defender = { ...defenderOf(world, { character: id, stance }, 0), character: null }
    return totaling(`Defense, ${STANCE_NAMES[stance]}`, defenseOf(world, defender, []).total)
  })
  // A spell is cast as often as it can be hung again.
  const spells = [...sheet.hung.map(({ spell }) => spell), ...unhung(sheet)].map((spell) => ({
    name: spell.name,
    chance: null,
    castsADay: Math.floor(DAY / hangingTime(world, spell).total),
  }))
  const powers = sourcesOf(sheet).map((source) => totaling(`Power, ${source.name}`, powerOf(fresh, source).total))
  return [...powers, ...defenses, ...spells]
}
