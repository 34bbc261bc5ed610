// What a fight by rounds and a fight by ticks have in common.
import { characterIn, lookUp, type Campaign } from '../campaign/campaign'
import { allies } from '../characters/roster'
import type { Transaction } from '../game/game'
import { asKnown, isDown } from '../gauges/health'
import { refuse } from '../refusal'
import type { Fight } from './fight'

export function fightIn({ fight }: Campaign): Fight {
  return fight ?? refuse('invalid', 'There is no fight. Begin one first.')
}

/** The ids of those in the fight. */
export function combatantsOf({ fight }: Campaign): string[] {
  return (fight?.combatants ?? []).flatMap((one) => ('left' in one && one.left ? [] : one.id))
}

/**
 * The kind of turn that a character takes. An NPC who is down takes none, and for one whom players know that goes by
 * what they know: downed in secret they keep an open turn, and healed in secret they take a hidden one.
 */
export function turnKind(campaign: Campaign, id: string): 'open' | 'hidden' | 'none' {
  const one = lookUp(campaign.characters, id)
  if (!one) return 'none'
  const known = one.knownLost === undefined || allies(campaign)(one) ? one : asKnown(one)
  if (!one.hidden && (one.role === 'player' || !isDown(known))) return 'open'
  return one.role === 'player' || !isDown(one) ? 'hidden' : 'none'
}

/** Whether "everyone joins" takes them. One whom players take to be down stays out, or they would learn otherwise. */
export function isFitToJoin(campaign: Campaign, id: string): boolean {
  const { presence, hidden } = characterIn(campaign, id)
  return presence === 'table' && turnKind(campaign, id) === (hidden ? 'hidden' : 'open')
}

export function notFighting(id: string, field: string): never {
  refuse('not-found', `"${field}" names "${id}", who is not in the fight. Have them join it first.`)
}

/** A character who joins a fight comes off the bench. */
export function bringToTable({ campaign }: Transaction, id: string): void {
  characterIn(campaign, id).presence = 'table'
}
