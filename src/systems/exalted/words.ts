// Word lists. Pages may import this file, so it holds no rules.
import { count, TICK_SCALES } from '../../core/words'

export const SYSTEM = 'exalted'

export const ARTS = ['sorcery', 'necromancy'] as const
export type Art = (typeof ARTS)[number]

export const CIRCLES_OF = {
  sorcery: ['terrestrial', 'celestial', 'solar'],
  necromancy: ['shadowlands', 'labyrinth', 'void'],
} as const
export const CIRCLES = [...CIRCLES_OF.sorcery, ...CIRCLES_OF.necromancy] as const
export type Circle = (typeof CIRCLES)[number]

export const SCALES = [...TICK_SCALES, 'dramatic'] as const
export const SCALE_NAMES: Record<(typeof SCALES)[number], string> = {
  ticks: 'Ticks',
  'long-ticks': 'Long ticks',
  dramatic: 'A dramatic action',
}

/** Those that a stat block and a seat show. */
export const TRAITS = ['essence', 'wits', 'intelligence', 'occult', 'lore', 'awareness'] as const

export const POOLS = ['personal', 'peripheral'] as const
export type PoolName = (typeof POOLS)[number]

export const PACES = ['active', 'ease', 'rest'] as const
export type Pace = (typeof PACES)[number]
export const PACE_NAMES: Record<Pace, string> = { active: 'Active', ease: 'At ease', rest: 'At rest' }

export const TRIALS = [
  'humility',
  'tutelage',
  'journey',
  'fear',
  'sacrifice',
  'second-sacrifice',
  'third-sacrifice',
] as const
export type Trial = (typeof TRIALS)[number]

export function trialName(trial: Trial): string {
  return trial.replace('-', ' ')
}

export function successWords({ successes, botch }: { successes: number; botch: boolean }): string {
  return botch ? 'a botch' : count(successes, 'success', 'successes')
}

export function diceCount(dice: number): string {
  return count(dice, 'die', 'dice')
}
