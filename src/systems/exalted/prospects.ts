// What the GM compares before keeping a change of rules.
import { unaffected, type Bearer } from '../../core/effects/modifiers'
import type { Prospect, World } from '../../core/game/game'
import { DAY, HOUR } from '../../core/time/minutes'
import { count } from '../../core/words'
import { oddsOn } from './dice'
import { chanceToHold } from './distraction'
import { progressFrom, researchPool } from './invention'
import { totalMotes } from './motes'
import { hourlyRate } from './recovery'
import { numbersOf } from './settings'
import type { Exalt, Sheet } from './sheet'

const LEVELS_COMPARED = [0, 2]

export function prospects(world: World, exalt: Exalt): Prospect[] {
  const { sheet } = exalt
  const fresh: Bearer<Sheet> = { world, sheet, lasting: unaffected }
  const motesInDay = totalMotes(sheet) + (hourlyRate(world, sheet) * DAY) / HOUR
  const spells = sheet.spells.map(({ id, name, circle, motes }): Prospect => {
    const { willpower } = numbersOf(world).circles[circle]
    const byMotes = motes > totalMotes(sheet) ? 0 : motes > 0 ? motesInDay / motes : Infinity
    const casts = Math.floor(Math.min(byMotes, sheet.willpower / willpower))
    return { id: `spell ${id}`, name, chance: null, castsADay: Number.isFinite(casts) ? casts : null }
  })
  const holding = LEVELS_COMPARED.map((lost): Prospect => {
    const name = `Holding a spell, ${lost === 0 ? 'unhurt' : `${count(lost, 'level')} lost`}`
    return { name, chance: chanceToHold(fresh, lost), castsADay: null }
  })
  const research = sheet.projects.map((project): Prospect => {
    const odds = oddsOn(world, researchPool(world, exalt, project, 0))
    const chance = odds((result) => progressFrom(world, project, result) > 0)
    return { id: `project ${project.id}`, name: `Progress on ${project.spell.name}`, chance, castsADay: null }
  })
  return [...spells, ...holding, ...research]
}
