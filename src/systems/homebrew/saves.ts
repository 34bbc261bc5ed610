// A spell's save is the base game's roll, made by each target. The cast's own entry holds them all, so that they are
// struck, withheld and rerolled with it.
import type { Character } from '../../core/characters/character'
import { findNumber, statsOf } from '../../core/characters/stat-block'
import type { TypedDice } from '../../core/fields'
import type { Transaction, World } from '../../core/game/game'
import { baseGame } from '../../core/rolls/base-game'
import { checkOf, type Check } from '../../core/rolls/check'
import { throwCheck } from '../../core/rolls/commands'
import { numberOf } from './evaluate'
import type { Cast } from './facts'
import type { Quote } from './quote'

/** Null if the working allows none, or the base game has no dice. Anyone who lacks the number adds nothing. */
export function saveOf(world: World, { working: { save, self }, scope }: Quote, one: Character): Check | null {
  if (!save || self || !baseGame(world).roll) return null
  const { stats } = statsOf(world, one)
  const [name, value] = findNumber(stats, `${save.number} save`) ?? findNumber(stats, save.number) ?? []
  const adds = name && typeof value === 'number' ? [name] : []
  const target = numberOf(save.target, scope)
  return checkOf(world, one, { with: adds, modifier: 0, extraDice: 0, target }, { sums: ['saves'] })
}

export function rollSave(
  tx: Transaction,
  { working }: Quote,
  check: Check,
  dice: TypedDice | undefined,
): Omit<Cast['targets'][number], 'character'> {
  const { roll, needs, succeeded } = throwCheck(tx, check, dice, 'targets.dice')
  const took = !succeeded ? 'full' : working.save?.success === 'half' ? 'lesser' : 'none'
  return { took, saved: Boolean(succeeded), save: { roll, needs } }
}
