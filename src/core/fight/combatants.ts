// What a fight by rounds and a fight by ticks have in common.
import { characterIn, lookUp, type Campaign } from '../campaign/campaign'
import { isSorcerer, type Sorcerer } from '../campaign/character'
import type { Fight } from '../campaign/fight'
import { gameOf, type Game, type Turn, type World } from '../game/game'
import { refuse } from '../refusal'

export function fightIn({ fight }: Campaign): Fight {
  return fight ?? refuse('invalid', 'There is no fight. Begin one first.')
}

/** The ids of those in the fight. */
export function combatantsOf({ fight }: Campaign): string[] {
  return (fight?.combatants ?? []).flatMap((one) => ('left' in one && one.left ? [] : one.id))
}

export function nameOf({ characters }: Campaign, id: string): string {
  return lookUp(characters, id)?.name ?? ''
}

export function notFighting(id: string, field: string): never {
  refuse('not-found', `"${field}" names "${id}", who is not in the fight. Have them join it first.`)
}

/** Whoever fights is at the table. */
export function bringToTable({ campaign }: Turn, id: string): void {
  characterIn(campaign, id).presence = 'table'
}

/** A character as a sorcerer, with their game, if they have one. */
export function playing(world: World, id: string): { game: Game; sorcerer: Sorcerer } | undefined {
  const one = lookUp(world.campaign.characters, id)
  return one && isSorcerer(one) ? { game: gameOf(world, one.system), sorcerer: one } : undefined
}
