// A wound offers to drop what a sorcerer is concentrating on. The GM rules, and the offer goes when the workings do.
import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Turn } from '../../core/game/game'
import { endTimer } from '../../core/timers/running'
import { owe, owedOf, settle } from './kit'
import { maintained } from './pay'

export function wounded(turn: Turn, { id: sorcerer }: Sorcerer, { cause }: { cause: number }): void {
  if (maintained(turn, sorcerer).length > 0 && owedOf(turn, 'concentration', { sorcerer }).length === 0)
    owe(turn, { sorcerer, cause, required: false, lapses: true, data: { type: 'concentration' } })
}

export function withdrawOffer(turn: Turn, sorcerer: string): void {
  if (maintained(turn, sorcerer).length > 0) return
  for (const { id } of owedOf(turn, 'concentration', { sorcerer })) turn.owed.set(id, null)
}

export const concentration = command(
  'secret-fire.concentration',
  'Rule on a wounded sorcerer’s concentration',
  { owed: field.id, drop: z.boolean().default(true) },
  (turn, { owed, drop }) => {
    const { sorcerer } = settle(turn, 'concentration', owed)
    for (const timer of drop ? maintained(turn, sorcerer) : []) endTimer(turn, timer, 'dropped')
  },
)
