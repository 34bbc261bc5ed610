// A wound offers to drop what a sorcerer is concentrating on. The GM rules, and the offer goes when the workings do.
import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Transaction } from '../../core/game/game'
import { endTimer } from '../../core/timers/running'
import { owe, owedOf, settle } from './kit'
import { maintained } from './pay'

export function wounded(tx: Transaction, { id: sorcerer }: Sorcerer, { cause }: { cause: number }): void {
  if (maintained(tx, sorcerer).length > 0 && owedOf(tx, 'concentration', { sorcerer }).length === 0)
    owe(tx, { sorcerer, cause, required: false, lapses: true, data: { type: 'concentration' } })
}

export function withdrawOffer(tx: Transaction, sorcerer: string): void {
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
