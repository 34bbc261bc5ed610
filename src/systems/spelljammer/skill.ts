import { chanceOf, oddsOver } from '../../core/dice/odds'
import { sum, type Sum } from '../../core/dice/sum'
import { termOf, type MageNumbers } from './house-numbers'
import { LEVELS, type Level } from './words'

export interface Mage {
  ma: number
  rank: number
}

export function skillOf(numbers: MageNumbers, { ma, rank }: Mage): Sum {
  return sum([
    termOf(numbers, 'MA bonus', ({ skill }) => (ma - skill.average) * skill.perMa, 'skill'),
    termOf(numbers, 'Rank bonus', ({ skill }) => rank * skill.perRank, 'skill'),
  ])
}

export function levelOf({ bands }: MageNumbers, total: number): Level {
  return LEVELS.find((level) => level !== 'blunder' && total >= bands[level]) ?? 'blunder'
}

/** Whether the Sorcery works in some measure. */
export function works(level: Level | undefined): level is keyof MageNumbers['displacement'] {
  return level !== undefined && LEVELS.indexOf(level) <= LEVELS.indexOf('partial')
}

export const D100 = oddsOver<number>(1, 100, 0, (_, face) => face)

export function levelChance(numbers: MageNumbers, skill: number, level: Level): number {
  return chanceOf(D100, (face) => levelOf(numbers, face + skill) === level)
}
