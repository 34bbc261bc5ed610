// Changing the order of a fight by rounds. Nothing here starts or ends a turn.
import type { Campaign } from '../campaign/campaign'
import type { Transaction } from '../game/game'
import { refuse } from '../refusal'
import { bringToTable, notFighting } from './combatants'
import type { RoundFight, RoundPlace, TurnState } from './fight'
import { isInFight, isKnownPlace, leaderOf, roundsIn, shownState, turnsOf } from './order'

/** The fight by rounds, begun if there is no fight. */
export function openRounds({ campaign }: Transaction): RoundFight {
  campaign.fight ??= { by: 'rounds', sides: false, combatants: [] }
  return roundsIn(campaign) ?? refuse('invalid', 'This fight goes by ticks, so it has no order to change. Set a tick.')
}

export function roundPlaceIn(campaign: Campaign, id: string, field = 'character'): RoundPlace {
  if (campaign.fight?.by === 'ticks')
    refuse('invalid', `"${field}" is for a fight by rounds, and this one goes by ticks.`)
  return roundsIn(campaign)?.combatants.find((place) => place.id === id && isInFight(place)) ?? notFighting(id, field)
}

export function sharingWith(campaign: Campaign, place: RoundPlace): RoundPlace[] {
  return turnsOf(campaign).find((sharing) => sharing.includes(place)) ?? [place]
}

/** A position in the order: before or after a turn, or sharing it. Null is last. */
export type Spot = { before: RoundPlace } | { after: RoundPlace } | { with: RoundPlace } | null

const rankOf = (initiative: number | null): number => initiative ?? -Number.MAX_VALUE

/** The initiative of one who goes last: their own, or the lowest that players know of. */
function lowestKnown(campaign: Campaign, others: RoundPlace[], own: number | null): number | null {
  const known = others.filter((other) => isKnownPlace(campaign, other))
  return known.reduce((lowest, { initiative }) => (rankOf(initiative) < rankOf(lowest) ? initiative : lowest), own)
}

/**
 * Moves one turn, or part of one. The moved take the spot's initiative, so that later newcomers are placed correctly.
 */
export function movePlaces(tx: Transaction, moved: RoundPlace[], spot: Spot): void {
  const { campaign } = tx
  const fight = openRounds(tx)
  const first = leaderOf(campaign, moved)
  const beside = spot ? Object.values(spot)[0] : undefined
  if (!first || (beside && moved.includes(beside))) return
  if (spot && 'with' in spot && fight.sides)
    refuse('invalid', 'This fight goes by sides, so a turn is shared by giving characters the same "side".')
  const others = fight.combatants.filter((place) => !moved.includes(place))
  let shares = moved.length > 1 && !fight.sides ? tx.newId() : null
  let { initiative } = first
  let index = others.length
  if (!spot) initiative = lowestKnown(campaign, others, initiative)
  else if (beside) {
    const sharing = sharingWith(campaign, beside)
    const staying = sharing.filter((place) => !moved.includes(place))
    const [leader = beside, last = beside] = [leaderOf(campaign, staying), staying.at(-1)]
    const within = staying.length < sharing.length
    const neighbor = within ? beside : 'before' in spot || fight.sides ? leader : last
    if ('with' in spot) shares = beside.shares ??= tx.newId()
    else if (within) shares = beside.shares
    initiative = neighbor.initiative
    index = others.indexOf(neighbor) + Number(!('before' in spot))
  }
  for (const place of moved) Object.assign(place, { initiative, shares })
  fight.combatants = others.toSpliced(index, 0, ...moved)
}

/**
 * Puts each after all with an equal or higher initiative, or last if they have none. A known combatant is compared with
 * the known first, so that a hidden one never decides their place.
 */
function placeByInitiative(tx: Transaction, rolled: Map<RoundPlace, number | null>): void {
  const { campaign } = tx
  const fight = openRounds(tx)
  const others = fight.combatants.filter((place) => !rolled.has(place))
  const ranks = others.map((other) => ({ initiative: rankOf(other.initiative), known: isKnownPlace(campaign, other) }))
  const indexFor = (initiative: number, known: boolean): number => {
    const slower = ranks.findIndex((other) => other.initiative < initiative && (!known || other.known))
    return ranks.slice(0, slower < 0 ? undefined : slower).findLastIndex((other) => other.initiative >= initiative) + 1
  }
  // A crowd rolls few different numbers, so each is looked for once.
  const found = new Map<string, number>()
  const fastestFirst = [...rolled].sort(([, a], [, b]) => rankOf(b) - rankOf(a))
  const gaps = Map.groupBy(fastestFirst, ([place, initiative]) => {
    Object.assign(place, { initiative, shares: null })
    if (initiative === null) return others.length
    const known = isKnownPlace(campaign, place)
    const key = `${initiative} ${known}`
    if (!found.has(key)) found.set(key, indexFor(initiative, known))
    return found.get(key)
  })
  const inGap = (index: number): RoundPlace[] => gaps.get(index)?.map(([place]) => place) ?? []
  fight.combatants = [...others.flatMap((other, index) => [...inGap(index), other]), ...inGap(others.length)]
}

/** A newcomer placed before the current turn waits for the next round. */
function catchUp(campaign: Campaign, newcomers: Set<RoundPlace>): void {
  const { paused } = roundsIn(campaign) ?? {}
  const turns = turnsOf(campaign)
  const turnOf = (stateOf: typeof shownState): number =>
    turns.findIndex((sharing) => sharing.some((one) => stateOf(one) === 'acting' && isInFight(one)))
  const [current, shown] = [turnOf(({ state }) => state), turnOf(shownState)]
  for (const [own, sharing] of turns.entries())
    for (const place of sharing.filter((one) => newcomers.has(one))) {
      const stateAt = (turn: number, was: TurnState): TurnState =>
        own > turn || was === 'acted' ? was : own === turn ? 'acting' : 'acted'
      const known = isKnownPlace(campaign, place)
      if (paused) place.shown = stateAt(shown, shownState(place))
      // A hidden turn must not cost a known newcomer theirs.
      if (paused && known && !paused.ahead) place.state = place.shown === 'acting' ? 'acted' : shownState(place)
      else place.state = stateAt(current, place.state)
      if (place.state === 'acting' && (paused || !known)) place.unseen = true
    }
}

/** Adds combatants by their initiatives, or to share another's turn. One who is already in is placed again. */
export function joinRounds(tx: Transaction, initiatives: Map<string, number | null>, sharing?: RoundPlace): void {
  const places = new Map(openRounds(tx).combatants.map((place) => [place.id, place]))
  const [rolled, newcomers] = [new Map<RoundPlace, number | null>(), new Set<RoundPlace>()]
  for (const [id, initiative] of initiatives) {
    bringToTable(tx, id)
    const place = places.get(id) ?? { id, initiative: null, shares: null, state: 'waiting', left: true }
    if (place.left) newcomers.add(place)
    if (place.left && place.state === 'acting') place.state = 'acted'
    if (place.left && place.shown === 'acting') place.shown = 'acted'
    place.left = false
    rolled.set(place, initiative)
  }
  if (sharing) movePlaces(tx, [...rolled.keys()], { with: sharing })
  else placeByInitiative(tx, rolled)
  catchUp(tx.campaign, newcomers)
}
