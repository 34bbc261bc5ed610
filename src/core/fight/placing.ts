// Changing the order of a fight by rounds. Nothing here starts or ends a turn.
import type { Campaign } from '../campaign/campaign'
import type { Transaction } from '../game/game'
import { refuse } from '../refusal'
import { bringToTable, notFighting } from './combatants'
import type { RoundFight, RoundPlace } from './fight'
import { isInFight, isKnownPlace, leaderOf, roundsIn, turnsOf } from './order'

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

/**
 * The index after all with equal or higher initiative. A known combatant is compared with the known first, so that a
 * hidden one never decides their place.
 */
function indexFor(campaign: Campaign, others: RoundPlace[], place: RoundPlace): number {
  const isSlower = (other: RoundPlace): boolean => other.initiative < place.initiative
  const known = isKnownPlace(campaign, place)
  const slower = others.findIndex((other) => isSlower(other) && (!known || isKnownPlace(campaign, other)))
  return others.slice(0, slower < 0 ? undefined : slower).findLastIndex((other) => !isSlower(other)) + 1
}

/** A position in the order: by initiative, before or after a turn, or sharing it. Null is last. */
export type Spot = { initiative: number } | { before: RoundPlace } | { after: RoundPlace } | { with: RoundPlace } | null

/**
 * Moves one turn, or part of one. The moved take the spot's initiative, so that later newcomers are placed correctly.
 */
export function movePlaces(tx: Transaction, moved: RoundPlace[], spot: Spot): void {
  const { campaign } = tx
  const fight = openRounds(tx)
  const first = leaderOf(campaign, moved)
  const beside = spot && !('initiative' in spot) ? Object.values(spot)[0] : undefined
  if (!first || (beside && moved.includes(beside))) return
  if (spot && 'with' in spot && fight.sides)
    refuse('invalid', 'This fight goes by sides, so a turn is shared by giving characters the same "side".')
  const others = fight.combatants.filter((place) => !moved.includes(place))
  let shares = moved.length > 1 && !fight.sides ? tx.newId() : null
  let { initiative } = first
  let index = others.length
  if (!spot) {
    for (const other of others)
      if (other.initiative < initiative && isKnownPlace(campaign, other)) ({ initiative } = other)
  } else if ('initiative' in spot) {
    first.initiative = initiative = spot.initiative
    index = indexFor(campaign, others, first)
  } else if (beside) {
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
 * Adds a combatant, or moves one who is already in. A newcomer placed before the current turn waits for the next round.
 */
export function joinRounds(tx: Transaction, id: string, spot: Spot): RoundPlace {
  const { campaign } = tx
  bringToTable(tx, id)
  const { combatants } = openRounds(tx)
  const before = combatants.find((place) => place.id === id)
  const place = before ?? { id, initiative: 0, shares: null, state: 'waiting', left: false }
  const isNew = !before || before.left
  place.left = false
  movePlaces(tx, [place], spot)
  if (place.state === 'acting' && isNew) place.state = 'acted'
  if (!isNew || place.state === 'acted') return place
  const turns = turnsOf(campaign)
  const current = turns.findIndex((sharing) => sharing.some((other) => other.state === 'acting' && isInFight(other)))
  const own = turns.findIndex((sharing) => sharing.some((other) => other.id === id))
  if (own <= current) place.state = own === current ? 'acting' : 'acted'
  return place
}
