// The base game's roll for each target of a spell: the caster's attack, or the target's save. The cast's own entry holds
// them all, so that they are struck, withheld and rerolled with it.
import type { Character } from '../../core/characters/character'
import { findNumber, statsOf } from '../../core/characters/stat-block'
import type { TypedDice } from '../../core/fields'
import type { Transaction, World } from '../../core/game/game'
import { baseGame } from '../../core/rolls/base-game'
import { aimedAt, checkOf, type Check, type Rolling } from '../../core/rolls/check'
import { throwCheck } from '../../core/rolls/commands'
import { numberOf } from './evaluate'
import type { Cast } from './facts'
import type { Quote } from './quote'

/** Null unless the working is an attack. Where casting needs no roll, a modifier to casting counts in it. */
export function spellAttack({ working, scope, roll }: Quote): Rolling | null {
  if (!working.attack) return null
  return { attack: { name: working.name, bonus: numberOf(working.attack, scope) }, sums: roll ? [] : ['casting'] }
}

/** Null if the working has neither, or the base game has no dice. Anyone who lacks a save's number adds nothing. */
export function checkFor(world: World, caster: Character, quote: Quote, target: Character): Check | null {
  const { working, scope, adjusted } = quote
  const { save, self } = working
  if (self || !baseGame(world).roll) return null
  const attack = spellAttack(quote)
  if (attack) {
    const check = checkOf(world, caster, adjusted, attack)
    return adjusted.target === undefined ? aimedAt(world, check, target) : check
  }
  if (!save) return null
  const stats = statsOf(world, target)
  const [name, value] = findNumber(stats, `${save.number} save`) ?? findNumber(stats, save.number) ?? []
  const adds = name && typeof value === 'number' ? [name] : []
  const needs = adjusted.target ?? numberOf(save.target, scope)
  return checkOf(world, target, { ...adjusted, with: adds, target: needs }, { sums: ['saves'] })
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
