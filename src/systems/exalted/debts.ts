import { inOrder, type Owed } from '../../core/campaign/campaign'
import type { World } from '../../core/game/game'
import { settle, type Turn } from '../../core/journal/record'
import type { Due } from './facts'

type Debt<Type> = Owed<Extract<Due, { type: Type }>>

export function debtsOf<Type extends Due['type']>({ campaign }: World, sorcerer: string, type: Type): Debt<Type>[] {
  return inOrder(campaign.owed).filter(
    (owed): owed is Debt<Type> => owed.sorcerer === sorcerer && (owed.data as Due).type === type,
  )
}

export function clearDebts(turn: Turn, sorcerer: string, type: Due['type']): void {
  for (const { id } of debtsOf(turn, sorcerer, type)) settle(turn, id)
}
