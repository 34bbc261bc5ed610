import type { Sorcerer } from '../../core/characters/character'
import type { Sum } from '../../core/dice/sum'
import type { Card, Meter, PipRow, PlayerCard } from '../../core/game/card'
import type { World } from '../../core/game/game'
import type { Pool } from '../../core/journal/entry'
import { dotted, numeral } from '../../core/words'
import { skillOf } from './rolls'
import { numbersOf } from './settings'
import { pointsOf, poolSize, spellPoolOf, type Sheet } from './sheet'
import { isRanged, spellWords, type Spell } from './spell'

function gaugeOf(label: string, { current, max, unit }: Pool): PipRow {
  const lit = Math.max(0, current)
  return {
    label,
    words: `${numeral(current)} of ${max} ${unit}`,
    runs: [
      { pip: 'lit', count: lit },
      { pip: 'spent', count: max - lit },
    ],
  }
}

function meterOf(world: World, sheet: Sheet): Meter {
  const [points, pool] = [pointsOf(sheet), spellPoolOf(world, sheet)]
  return {
    figure: { value: points.current, of: points.max, unit: points.unit },
    gauges: [gaugeOf('Points', points), gaugeOf('Pool', pool)],
    status: `Spell Pool ${numeral(pool.current)} of ${pool.max}`,
  }
}

export function card(world: World, { sheet, role }: Sorcerer<Sheet>): Card {
  return {
    emblem: 'ship',
    line: dotted(`Sorcery ${sheet.rank}`, `MA ${sheet.ma}`, role === 'npc' && 'NPC'),
    meter: meterOf(world, sheet),
    badge: { flames: 0, text: `Skill ${numeral(skillOf(numbersOf(world), sheet).total)}` },
    doing: '',
  }
}

export function playerCard(): PlayerCard {
  return { emblem: 'ship', line: 'Mage', doing: '', marks: null }
}

export interface MageView {
  skill: Sum
  spellPoints: { current: number; max: number }
  spellPool: { current: number; max: number }
  poolSize: Sum
  spells: (Spell & { id: string; words: string; ranged: boolean })[]
}

export function view(world: World, { sheet }: Sorcerer<Sheet>): MageView {
  const amounts = ({ current, max }: Pool): MageView['spellPool'] => ({ current, max })
  return {
    skill: skillOf(numbersOf(world), sheet),
    spellPoints: amounts(pointsOf(sheet)),
    spellPool: amounts(spellPoolOf(world, sheet)),
    poolSize: poolSize(world, sheet),
    spells: sheet.spells.map((spell) => ({ ...spell, words: spellWords(spell), ranged: isRanged(spell) })),
  }
}
