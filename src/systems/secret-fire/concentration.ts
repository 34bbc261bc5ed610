// A wound asks the GM, in the owed tray, whether the sorcerer drops concentration. The question is removed once nothing
// is maintained.
import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Transaction, World } from '../../core/game/game'
import { endTimer, timersOf } from '../../core/timers/running'
import type { Timer } from '../../core/timers/timer'
import { owe, owedOf, settle } from './kit'

export function wounded(tx: Transaction, { id: sorcerer }: Sorcerer, { cause }: { cause: number }): void {
  if (maintained(tx, sorcerer).length > 0 && owedOf(tx, 'concentration', { sorcerer }).length === 0)
    owe(tx, { sorcerer, cause, required: false, lapses: true, data: { type: 'concentration' } })
}

export function clearConcentrationPrompt(tx: Transaction, sorcerer: string): void {
  if (maintained(tx, sorcerer).length > 0) return
  for (const { id } of owedOf(tx, 'concentration', { sorcerer })) tx.owed.set(id, null)
}

export const concentration = command(
  'secret-fire.concentration',
  'Rule on a wounded sorcerer’s concentration',
  { owed: field.id, drop: z.boolean().default(true) },
  (tx, { owed, drop }) => {
    const { sorcerer } = settle(tx, 'concentration', owed)
    for (const timer of drop ? maintained(tx, sorcerer) : []) endTimer(tx, timer, 'dropped')
  },
)

/** The timers that bar a sorcerer from other sorcery: rituals in progress, and workings held by concentration. */
export function blockingTimers(world: World, sorcerer: string): Timer[] {
  return timersOf(world, sorcerer).filter(
    ({ hold, purpose }) => purpose === 'rite' || (hold === 'concentration' && purpose === 'working'),
  )
}

/** The workings that last only while they concentrate. */
export function maintained(world: World, sorcerer: string): Timer[] {
  return blockingTimers(world, sorcerer).filter(({ purpose }) => purpose !== 'rite')
}
