// What a fight by rounds and a fight by ticks have in common.
import { characterIn, type Campaign } from '../campaign/campaign'
import type { Transaction } from '../game/game'
import { refuse } from '../refusal'
import type { Fight } from './fight'

export function fightIn({ fight }: Campaign): Fight {
  return fight ?? refuse('invalid', 'There is no fight. Begin one first.')
}

/** The ids of those in the fight. */
export function combatantsOf({ fight }: Campaign): string[] {
  return (fight?.combatants ?? []).flatMap((one) => ('left' in one && one.left ? [] : one.id))
}

export function notFighting(id: string, field: string): never {
  refuse('not-found', `"${field}" names "${id}", who is not in the fight. Have them join it first.`)
}

/** A character who joins a fight comes off the bench. */
export function bringToTable({ campaign }: Transaction, id: string): void {
  characterIn(campaign, id).presence = 'table'
}
