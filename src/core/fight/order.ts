// Reads the order of a fight by rounds. Hidden combatants never affect the order of the known ones.
import { lookUp, type Campaign } from '../campaign/campaign'
import { sideOf } from '../characters/roster'
import { isKnown } from '../secrecy/causes'
import type { Ending } from '../timers/timer'
import { turnKind } from './combatants'
import type { RoundFight, RoundPlace, TurnState } from './fight'

export function roundsIn({ fight }: Campaign): RoundFight | undefined {
  return fight?.by === 'rounds' ? fight : undefined
}

export const isInFight = ({ left }: RoundPlace): boolean => !left
export const isYetToAct = ({ state }: Pick<RoundPlace, 'state'>): boolean => state === 'waiting' || state === 'delayed'
export const shownState = ({ shown, state }: RoundPlace): TurnState => shown ?? state

export function isKnownPlace(campaign: Campaign, place: RoundPlace): boolean {
  return isInFight(place) && isKnown(campaign, place.id)
}

export function takesTurn(campaign: Campaign, place: RoundPlace): boolean {
  return isInFight(place) && turnKind(campaign, place.id) !== 'none'
}

export function takesOpenTurn(campaign: Campaign, place: RoundPlace): boolean {
  return isInFight(place) && turnKind(campaign, place.id) === 'open'
}

/** Whether players know anyone in the order. */
export function hasKnown(campaign: Campaign): boolean {
  return roundsIn(campaign)?.combatants.some((place) => isKnownPlace(campaign, place)) ?? false
}

/** Whether all who are in the order are hidden. */
export function isSecretFight(campaign: Campaign): boolean {
  return !hasKnown(campaign) && (roundsIn(campaign)?.combatants.some(isInFight) ?? false)
}

/** The round that timers count from. It is ahead of the clock's while the hidden open a round. */
function timerRound(campaign: Campaign): number {
  return (campaign.clock.round ?? 0) + Number(roundsIn(campaign)?.paused?.ahead ?? false)
}

/** The round as the GM counts it, or null before the first. */
export function currentRound(campaign: Campaign): number | null {
  const { unseen = 0, combatants = [] } = roundsIn(campaign) ?? {}
  const begun = campaign.clock.round !== null || combatants.some(({ state }) => state !== 'waiting')
  return timerRound(campaign) + (begun ? unseen : 0) || null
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

interface ComingTurn {
  nextRound: boolean
  places: RoundPlace[]
}

/** The coming turns of the combatants that pass `counts`, to the end of the next round. */
export function turnsToCome(
  campaign: Campaign,
  counts: typeof takesTurn,
  stateOf = ({ state }: RoundPlace): TurnState => state,
): ComingTurn[] {
  const turns = turnsOf(campaign).map((sharing) => sharing.filter((place) => counts(campaign, place)))
  const isDue = (place: RoundPlace): boolean => isYetToAct({ state: stateOf(place) })
  return [
    ...turns.map((sharing) => ({ nextRound: false, places: sharing.filter(isDue) })),
    ...turns.map((places) => ({ nextRound: true, places })),
  ].filter(({ places }) => places.length > 0)
}

/** Whether the coming turn is one that players must not notice, in a fight that they know of. */
export function isHiddenTurnNext(campaign: Campaign, skipping = false): boolean {
  const turn = turnsToCome(campaign, takesTurn).find(({ nextRound }) => nextRound || !skipping)
  // With all the known ones down, the hidden still get no more than one round ahead.
  if (!turn || !hasKnown(campaign) || (turn.nextRound && roundsIn(campaign)?.paused?.ahead)) return false
  return !turn.places.some((place) => takesOpenTurn(campaign, place))
}

/** The round, and the current and next turns, as players see them. */
export function publicTurns(campaign: Campaign): { round: number | null; now: RoundPlace[]; next: RoundPlace[] } {
  const { round } = campaign.clock
  const { combatants = [] } = roundsIn(campaign) ?? {}
  const now = combatants.filter(
    (place) => shownState(place) === 'acting' && !place.unseen && isKnownPlace(campaign, place),
  )
  const [first, second] = turnsToCome(campaign, takesOpenTurn, shownState)
  // One who has left or delayed cannot keep the marker, and a gap would tell of the hidden turn that follows.
  const givenUp = now.length === 0 && combatants.some((place) => ['acting', 'delayed'].includes(shownState(place)))
  return first && givenUp && round !== null
    ? { round: round + Number(first.nextRound), now: first.places, next: (second ?? first).places }
    : { round, now, next: first?.places ?? [] }
}

/** The point in the rounds from which a new timer counts. */
export interface TurnInHand {
  round: number
  /** Its maker if they are acting, or else the turn's leader. */
  of: string | undefined
  stateOf: typeof shownState
}

/** A timer that players see counts from the turn that they see, or its end would tell them of a hidden one. */
export function turnInHand(
  campaign: Campaign,
  maker: string | null | undefined,
  isOpen: (marked: string[]) => boolean,
): TurnInHand {
  const shown = roundsIn(campaign)?.paused && publicTurns(campaign)
  const seen = shown && isOpen(shown.now.map(({ id }) => id)) && shown
  const acting = seen ? seen.now : actingIn(campaign)
  const of = (acting.find(({ id }) => id === maker) ?? leaderOf(campaign, acting))?.id
  if (!seen) return { round: timerRound(campaign), of, stateOf: ({ state }) => state }
  return { round: seen.round ?? 0, of, stateOf: (place) => (acting.includes(place) ? 'acting' : shownState(place)) }
}

/** Whether a timer counted in rounds has run out: at its turn if it has one, and at the round's end at the latest. */
export function isOver(campaign: Campaign, ends: Ending): boolean {
  if (ends.kind !== 'round') return false
  const { at, turn } = ends
  const round = timerRound(campaign)
  if (at !== round || !turn) return at < round
  const state = roundsIn(campaign)?.combatants.find(({ id }) => id === turn.of)?.state ?? 'waiting'
  return turn.edge === 'start' ? state !== 'waiting' : state === 'acted'
}
