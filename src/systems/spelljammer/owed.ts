import { inOrder, type Owed, type Sorcerer } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { settle, type Turn } from '../../core/journal/record'
import type { Due } from './facts'
import { sorcererOf } from './kit'
import type { Sheet } from './sheet'

type DueOf<Type> = Extract<Due, { type: Type }>

export const owing = { sorcerer: field.id, owed: field.id.optional().describe('Left out, the latest that is owed') }

/** Oldest first. */
export function owedBy<Type extends Due['type']>(
  { campaign }: World,
  sorcerer: string,
  type: Type,
): Owed<DueOf<Type>>[] {
  const all = inOrder(campaign.owed).filter((owed) => owed.sorcerer === sorcerer && (owed.data as Due).type === type)
  return all as Owed<DueOf<Type>>[]
}

const NONE_OWED: Record<Due['type'], string> = {
  pool: 'no miss that the Spell Pool could save. It must cover the shortfall, and never saves a backfire or a ritual',
  sorcery: 'no Sorcery rolls to make. They follow a successful cast',
  backfire: 'no backfire waiting in the owed tray',
}

/** Takes one thing out of the owed tray. */
export function settleDue<Type extends Due['type']>(
  turn: Turn,
  given: { sorcerer: string; owed?: string | undefined },
  type: Type,
): { sorcerer: Sorcerer<Sheet>; due: DueOf<Type> } {
  const sorcerer = sorcererOf(turn, given.sorcerer)
  const owed = owedBy(turn, sorcerer.id, type).findLast(({ id }) => id === (given.owed ?? id))
  if (!owed) refuse('not-found', `"${given.owed ? 'owed' : 'sorcerer'}": ${sorcerer.name} has ${NONE_OWED[type]}.`)
  return { sorcerer, due: settle(turn, owed.id).data as DueOf<Type> }
}

/** An offer of the Spell Pool lapses once the mage has moved on. */
export function lapseOffers(turn: Turn, sorcerer: string): void {
  for (const { id } of owedBy(turn, sorcerer, 'pool')) settle(turn, id)
}
