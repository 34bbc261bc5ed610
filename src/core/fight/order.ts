// Reads the order of a fight by rounds. Hidden combatants never affect the order of the known ones.
import { lookUp, type Campaign } from '../campaign/campaign'
import { sideOf } from '../characters/roster'
import { isKnown } from '../secrecy/causes'
import type { Ending } from '../timers/timer'
import type { RoundFight, RoundPlace } from './fight'

export function roundsIn({ fight }: Campaign): RoundFight | undefined {
  return fight?.by === 'rounds' ? fight : undefined
}

export const isInFight = ({ left }: RoundPlace): boolean => !left
export const isYetToAct = ({ state }: RoundPlace): boolean => state === 'waiting' || state === 'delayed'

export function isKnownPlace(campaign: Campaign, place: RoundPlace): boolean {
  return isInFight(place) && isKnown(campaign, place.id)
}

/** Whether all who are in the order are hidden. */
export function isSecretFight(campaign: Campaign): boolean {
  const here = roundsIn(campaign)?.combatants.filter(isInFight) ?? []
  return here.length > 0 && !here.some((place) => isKnownPlace(campaign, place))
}

/** The round as the GM counts it. Once a secret fight has a known combatant, it uses the players' count. */
export function currentRound(campaign: Campaign): number | null {
  const { round } = campaign.clock
  const { unseen = 0, combatants = [] } = roundsIn(campaign) ?? {}
  if (round === null && (unseen === 0 || combatants.every(({ state }) => state === 'waiting'))) return null
  return isSecretFight(campaign) ? (round ?? 0) + unseen : (round ?? 1)
}

/** The combatant whose position in the list decides where a shared turn comes. A known one is preferred. */
export function leaderOf(campaign: Campaign, sharing: RoundPlace[]): RoundPlace | undefined {
  if (sharing.length === 1) return sharing[0]
  return sharing.find((place) => isKnownPlace(campaign, place)) ?? sharing.find(isInFight) ?? sharing[0]
}

/** The turns of a round, each with all who share it. */
export function turnsOf(campaign: Campaign): RoundPlace[][] {
  const { combatants = [], sides } = roundsIn(campaign) ?? {}
  const turns = Map.groupBy(combatants, (place) => {
    const one = sides && lookUp(campaign.characters, place.id)
    return one ? sideOf(one) : (place.shares ?? place)
  })
  const led = new Map(turns.values().map((sharing) => [leaderOf(campaign, sharing), sharing]))
  return combatants.flatMap((place) => (led.has(place) ? [led.get(place) ?? []] : []))
}

export function actingIn(campaign: Campaign): RoundPlace[] {
  return roundsIn(campaign)?.combatants.filter((place) => place.state === 'acting' && isInFight(place)) ?? []
}

export interface ComingTurn {
  round: number
  places: RoundPlace[]
}

/** The coming turns of the combatants that pass `counts`, to the end of the next round. */
export function turnsToCome(campaign: Campaign, counts: (place: RoundPlace) => boolean): ComingTurn[] {
  const round = campaign.clock.round ?? 1
  const turns = turnsOf(campaign).map((sharing) => sharing.filter(counts))
  return [
    ...turns.map((sharing) => ({ round, places: sharing.filter(isYetToAct) })),
    ...turns.map((places) => ({ round: round + 1, places })),
  ].filter(({ places }) => places.length > 0)
}

/** The current and next turns as players see them. During a hidden turn, the next known turn is shown as current. */
export function publicTurns(campaign: Campaign): { round: number | null; now: RoundPlace[]; next: RoundPlace[] } {
  const acting = actingIn(campaign)
  const now = acting.filter((place) => isKnownPlace(campaign, place))
  const [first, second] = turnsToCome(campaign, (place) => isKnownPlace(campaign, place))
  return first && acting.length > 0 && now.length === 0
    ? { round: first.round, now: first.places, next: (second ?? first).places }
    : { round: first ? currentRound(campaign) : campaign.clock.round, now, next: first?.places ?? [] }
}

/** The character whose turn a new timer counts from: its maker if they are acting, or else the turn's leader. */
export function currentTurn(campaign: Campaign, maker: string | null): string | undefined {
  const acting = actingIn(campaign)
  return (acting.find(({ id }) => id === maker) ?? leaderOf(campaign, acting))?.id
}

/** Whether a timer counted in rounds has run out: at its turn if it has one, and at the round's end at the latest. */
export function isOver(campaign: Campaign, ends: Ending): boolean {
  if (ends.kind !== 'round') return false
  const { at, turn } = ends
  const round = campaign.clock.round ?? 0
  if (at !== round || !turn) return at < round
  const state = roundsIn(campaign)?.combatants.find(({ id }) => id === turn.of)?.state ?? 'waiting'
  return turn.edge === 'start' ? state !== 'waiting' : state === 'acted'
}
