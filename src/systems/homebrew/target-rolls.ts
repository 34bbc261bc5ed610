// The base game's roll for each target of a spell: the caster's attack, or the target's save. The cast's own entry holds
// them all, so that they are struck, withheld and rerolled with it.
import type { Character } from '../../core/characters/character'
import { findNumber, statsOf } from '../../core/characters/stat-block'
import type { TypedDice } from '../../core/fields'
import type { Transaction, World } from '../../core/game/game'
import { baseGame } from '../../core/rolls/base-game'
import { aimedAt, checkOf, type Check } from '../../core/rolls/check'
import { throwCheck } from '../../core/rolls/commands'
import { numberOf } from './evaluate'
import type { Cast } from './facts'
import type { Quote } from './quote'

/** Null if the working has neither, or the base game has no dice. Anyone who lacks a save's number adds nothing. */
export function checkFor(world: World, caster: Character, { working, scope }: Quote, target: Character): Check | null {
  const { attack, save, self } = working
  if (self || !baseGame(world).roll) return null
  const plain = { with: [], modifier: 0, extraDice: 0 }
  if (attack) {
    const spell = { name: working.name, bonus: numberOf(attack, scope) }
    return aimedAt(world, checkOf(world, caster, plain, { attack: spell }), target)
  }
  if (!save) return null
  const stats = statsOf(world, target)
  const [name, value] = findNumber(stats, `${save.number} save`) ?? findNumber(stats, save.number) ?? []
  const adds = name && typeof value === 'number' ? [name] : []
  return checkOf(world, target, { ...plain, with: adds, target: numberOf(save.target, scope) }, { sums: ['saves'] })
}

/** `from` is the field that real dice came in. */
export function rollForTarget(
  tx: Transaction,
  { working }: Quote,
  check: Check,
  dice: TypedDice | undefined,
  from: string,
): Omit<Cast['targets'][number], 'character'> {
  const { roll, needs, defense, succeeded, critical } = throwCheck(tx, check, dice, from)
  if (check.attack)
    return { took: succeeded === false ? 'none' : 'full', hit: succeeded, critical, attack: roll, defense }
  const took = !succeeded ? 'full' : working.save?.success === 'half' ? 'lesser' : 'none'
  return { took, saved: Boolean(succeeded), save: { roll, needs } }
}
