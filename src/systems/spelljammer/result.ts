import type { Span } from '../../core/timers/timer'
import type { Levels, Plan, Result, Share } from './facts'
import { works, type Mage } from './rolls'
import type { MageNumbers } from './settings'
import { damageOf } from './spell'
import { shareCount } from './targets'
import type { Level } from './words'

export function failedResult(fate: 'fails' | 'backfires'): Result {
  return { fate, shares: [], displaced: null, arc: null, losses: {} }
}

function displacementOf(numbers: MageNumbers, { ma, rank }: Mage, level: Level | undefined): Result['displaced'] {
  if (!works(level)) return null
  const { perRank, arc } = numbers.displacement[level]
  const aptitude = { 'absolute-success': ma, success: Math.max(0, ma - numbers.skill.average), near: 0, partial: 0 }
  return { feet: (rank * perRank) / 2 + aptitude[level], arc }
}

function lossesOf({ losses }: MageNumbers, levels: Levels, ruled: number | undefined): Result['losses'] {
  const degrading = (['triad', 'split'] as const).flatMap((use) => {
    const level = levels[use]
    return level === 'near' || level === 'partial' ? [[use, ruled ?? losses[level]] as const] : []
  })
  return Object.fromEntries(degrading)
}

/** One of `many` parts of a whole number, with the remainder going to the first. */
function partOf(whole: number, many: number, index: number): number {
  const size = Math.abs(whole)
  const part = Math.floor(size / many) + Number(index < size % many)
  return whole < 0 ? 0 - part : part
}

/** A duration that is not counted, such as the scene, cannot be divided. */
function resized(lasts: Span, size: (whole: number) => number): Span {
  if (lasts.kind === 'rounds') return { kind: 'rounds', rounds: Math.max(1, size(lasts.rounds)) }
  return lasts.kind === 'time' ? { kind: 'time', minutes: Math.max(1, size(lasts.minutes)) } : lasts
}

/** A Split has a share for each target, and a Triad one for each of its spells. */
function sharesOf(plan: Plan, levels: Levels, losses: Result['losses']): Share[] {
  const { spell, split, triad } = plan
  const parts = works(levels.split) ? split : 1
  const copies = works(levels.triad) ? triad : 1
  const many = parts > 1 ? parts : copies
  const degraded = (whole: number): number =>
    Object.values(losses).reduce((left, loss) => left - Math.trunc((left * loss) / 100), whole)
  const damage = damageOf(spell)
  const aimed = plan.targets.map(({ character }) => character)
  // What is left of a failed Split all goes to the first target.
  const targetIndex = (index: number): number => (split > 1 && parts === 1 ? 0 : index)
  return Array.from({ length: many }, (_, index) => ({
    on: shareCount(plan) > 1 ? aimed.slice(targetIndex(index), targetIndex(index) + 1) : aimed,
    damage: damage && {
      dice: partOf(degraded(damage.dice * copies), many, index),
      sides: damage.sides,
      bonus: partOf(degraded(damage.bonus * copies), many, index),
    },
    // An attack loses dice; any other spell loses time.
    lasts: spell.duration && resized(spell.duration, (whole) => Math.floor((damage ? whole : degraded(whole)) / parts)),
  }))
}

/** What a spell that was cast does, given the level of each use. `degradation` stands in for the suggested loss. */
export function resultOf(numbers: MageNumbers, plan: Plan, levels: Levels, degradation?: number): Result {
  const all = Object.values(levels)
  if (all.includes('blunder')) return failedResult('backfires')
  if (all.includes('absolute-failure')) return failedResult('fails')
  const losses = lossesOf(numbers, levels, degradation)
  const { base, perRank, most } = numbers.arc
  return {
    fate: 'works',
    shares: sharesOf(plan, levels, losses),
    displaced: displacementOf(numbers, plan.mage, levels.displacement),
    arc: works(levels.split) && plan.spell.damage ? Math.min(most, base + perRank * plan.mage.rank) : null,
    losses,
  }
}
