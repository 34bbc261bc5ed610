// Reading the order of a fight by rounds. The known keep the order that they would have with nobody hidden.
import { lookUp, type Campaign } from '../campaign/campaign'
import { sideOf } from '../characters/roster'
import { isKnown } from '../secrecy/causes'
import type { Ending } from '../timers/timer'
import type { RoundFight, RoundPlace } from './fight'

export function roundsIn({ fight }: Campaign): RoundFight | undefined {
  return fight?.by === 'rounds' ? fight : undefined
}

export const isHere = ({ left }: RoundPlace): boolean => !left
export const isToAct = ({ state }: RoundPlace): boolean => state === 'waiting' || state === 'delayed'

export function isSeen(campaign: Campaign, place: RoundPlace): boolean {
  return isHere(place) && isKnown(campaign, place.id)
}

/** Whether all who are in the order are hidden. */
export function isSecretFight(campaign: Campaign): boolean {
  const here = roundsIn(campaign)?.combatants.filter(isHere) ?? []
  return here.length > 0 && !here.some((place) => isSeen(campaign, place))
}

/** The round as the GM counts it. A secret fight that comes into the open takes up the players' count. */
export function currentRound(campaign: Campaign): number | null {
  const { round } = campaign.clock
  const { unseen = 0, combatants = [] } = roundsIn(campaign) ?? {}
  if (round === null && (unseen === 0 || combatants.every(({ state }) => state === 'waiting'))) return null
  return isSecretFight(campaign) ? (round ?? 0) + unseen : (round ?? 1)
}

/** The one whose place is the place of the whole turn. */
export function leaderOf(campaign: Campaign, sharing: RoundPlace[]): RoundPlace | undefined {
  if (sharing.length === 1) return sharing[0]
  return sharing.find((place) => isSeen(campaign, place)) ?? sharing.find(isHere) ?? sharing[0]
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
  return roundsIn(campaign)?.combatants.filter((place) => place.state === 'acting' && isHere(place)) ?? []
}

export interface Call {
  round: number
  places: RoundPlace[]
}

/** The turns to come of those who `count`, to the end of the next round. */
export function turnsToCome(campaign: Campaign, counts: (place: RoundPlace) => boolean): Call[] {
  const round = campaign.clock.round ?? 1
  const turns = turnsOf(campaign).map((sharing) => sharing.filter(counts))
  return [
    ...turns.map((sharing) => ({ round, places: sharing.filter(isToAct) })),
    ...turns.map((places) => ({ round: round + 1, places })),
  ].filter(({ places }) => places.length > 0)
}

/** The turn that players take to be in hand, and the one after. During a hidden turn, they are already at the next. */
export function publicTurns(campaign: Campaign): { round: number | null; now: RoundPlace[]; next: RoundPlace[] } {
  const acting = actingIn(campaign)
  const now = acting.filter((place) => isSeen(campaign, place))
  const [first, second] = turnsToCome(campaign, (place) => isSeen(campaign, place))
  return first && acting.length > 0 && now.length === 0
    ? { round: first.round, now: first.places, next: (second ?? first).places }
    : { round: first ? currentRound(campaign) : campaign.clock.round, now, next: first?.places ?? [] }
}

/** The turn on which something begins now: its maker's, if they share it. */
export function currentTurn(campaign: Campaign, maker: string | null): string | undefined {
  const acting = actingIn(campaign)
  return (acting.find(({ id }) => id === maker) ?? leaderOf(campaign, acting))?.id
}

/** Whether the moment has come for something counted in rounds. The end of its round is the latest that it can be. */
export function isOver(campaign: Campaign, ends: Ending): boolean {
  if (ends.kind !== 'round') return false
  const { at, turn } = ends
  const round = campaign.clock.round ?? 0
  if (at !== round || !turn) return at < round
  const state = roundsIn(campaign)?.combatants.find(({ id }) => id === turn.of)?.state ?? 'waiting'
  return turn.edge === 'start' ? state !== 'waiting' : state === 'acted'
}
