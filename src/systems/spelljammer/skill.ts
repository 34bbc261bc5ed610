import { chanceOf, oddsOver } from '../../core/dice/odds'
import { rule, sum, type Sum } from '../../core/dice/sum'
import { LEVELS, type Level } from './words'

export interface Mage {
  ma: number
  rank: number
}

export function skillOf({ ma, rank }: Mage): Sum {
  return sum([rule('MA bonus', (ma - 15) * 3, 'skill'), rule('Rank bonus', rank * 5, 'skill')])
}

const LEAST_TOTAL: Record<Level, number> = {
  'absolute-success': 176,
  success: 111,
  near: 91,
  partial: 76,
  failure: 6,
  'absolute-failure': -24,
  blunder: -Infinity,
}

export function levelOf(total: number): Level {
  return LEVELS.find((level) => total >= LEAST_TOTAL[level]) ?? 'blunder'
}

/** Whether the Sorcery works in some measure. */
export function works(level: Level | undefined): boolean {
  return level !== undefined && LEAST_TOTAL[level] >= LEAST_TOTAL.partial
}

export const D100 = oddsOver<number>(1, 100, 0, (_, face) => face)

export function levelChance(skill: number, level: Level): number {
  return chanceOf(D100, (face) => levelOf(face + skill) === level)
}
