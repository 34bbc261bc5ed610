import { allCharacters, allSorcerers, characterIn, lookUp } from '../campaign/campaign'
import { isSorcerer, type Character } from '../characters/character'
import { addCharacter } from '../characters/roster'
import { rollNumber, type Amount } from '../dice/amount'
import { clearSpotlight } from '../display/stakes'
import { warn, type Transaction, type World } from '../game/game'
import { offerRecovery } from '../gauges/healing'
import { record } from '../journal/record'
import { refuse } from '../refusal'
import { initiativeOf } from '../rolls/check'
import { sameName } from '../words'
import { bringToTable, combatantsOf } from './combatants'
import type { TickFight } from './fight'
import { currentRound, isHiddenTurnNext, isSecretFight } from './order'
import { joinRounds, roundPlaceIn } from './placing'
import { advanceIfNobodyActs, settleRounds, stopCounting } from './rounds'
import { isSeen, seenFighting } from './seen-ticks'
import { isRoundless, joinBy, newPlace, notifyPlaced, openTicks, schedule, ticksIn } from './ticks'

export interface Joining {
  /** By ticks, it counts as the successes of a roll to join. */
  initiative?: Amount | undefined
  with?: string | undefined
  tick?: number | undefined
  speed?: number | undefined
}

function joinTicks(tx: Transaction, fight: TickFight, rolled: Map<string, number | null>, given: Joining): void {
  const places = new Map(fight.combatants.map((place) => [place.id, place]))
  for (const [id, successes] of rolled) {
    bringToTable(tx, id)
    const place = places.get(id) ?? newPlace(fight, id)
    place.speed = given.speed ?? place.speed
    delete place.trail
    if (successes !== null) joinBy(tx, place, { successes: Math.max(0, Math.floor(successes)), botch: false })
    else if (!places.has(id) || given.tick !== undefined) schedule(tx, place, fight.tick, given.tick ?? fight.tick)
  }
}

/**
 * Adds characters to the fight, starting one of the kind that the games use if there is none. Dice are rolled for each.
 * Returns the first one's initiative.
 */
export function joinFight(tx: Transaction, who: string | string[], given: Joining): number | null {
  const { campaign } = tx
  const ids = [who].flat().map((id) => characterIn(campaign, id).id)
  const ticks = !campaign.fight && isRoundless(tx) ? openTicks(tx) : ticksIn(tx)
  const fighting = new Set(combatantsOf(campaign))
  const ways = (['initiative', 'with', 'tick'] as const).filter((key) => given[key] !== undefined)
  const wrongField = (ticks ? (['with'] as const) : (['tick', 'speed'] as const)).find(
    (key) => given[key] !== undefined,
  )
  if (wrongField) refuse('invalid', `"${wrongField}" is for a fight by ${ticks ? 'rounds' : 'ticks'}. Leave it out.`)
  if (ways.length > 1) refuse('invalid', `"${ways[0]}" and "${ways[1]}" each give a place. Leave one out.`)
  const joiners = ids.map((id) => {
    const isBlank = !ticks && ways.length === 0 && !fighting.has(id)
    const initiative = isBlank ? initiativeOf(tx, characterIn(campaign, id)) : given.initiative
    const roll = initiative === undefined ? null : rollNumber(tx.roll, initiative, 'initiative')
    return { id, again: fighting.has(id), initiative: roll?.total ?? null, working: roll?.working ?? '' }
  })
  const placed = joiners.filter(({ again, initiative }) => !again || initiative !== null)
  const initiatives = new Map((ticks || given.with ? joiners : placed).map(({ id, initiative }) => [id, initiative]))
  if (ticks) joinTicks(tx, ticks, initiatives, given)
  else joinRounds(tx, initiatives, given.with ? roundPlaceIn(campaign, given.with, 'with') : undefined)
  settleRounds(tx)
  if (ticks && seenFighting(tx.before).size === 0 && seenFighting(tx).size > 0) clearSpotlight(tx)
  for (const { id, ...fact } of placed)
    record(tx, { kind: 'fight', character: id, fact: { type: 'fight-joined', ...fact } })
  return joiners[0]?.initiative ?? null
}

/** Gives a place by rounds for a game's own roll to join, which `entry` tells of. */
export function joinRoundsBy(tx: Transaction, entry: number, id: string, initiative: number): void {
  if (isSeen(tx, entry) || characterIn(tx.campaign, id).hidden) joinRounds(tx, new Map([[id, initiative]]))
  else warn(tx, 'Players see the order of a fight by rounds, so a secret roll gives no place in it.')
}

/** It writes no entry, and does nothing to one who is not in the fight. */
export function leaveFight(tx: Transaction, id: string): void {
  const { fight } = tx.campaign
  if (!fight || !combatantsOf(tx.campaign).includes(id)) return
  notifyPlaced(tx, id)
  if (fight.by === 'ticks') fight.combatants = fight.combatants.filter((one) => one.id !== id)
  else {
    const place = roundPlaceIn(tx.campaign, id)
    place.left = true
    // Taking out a hidden combatant must change nothing for the players, so their turn waits for the GM to go on.
    if (place.state === 'acting' && (!fight.paused || isHiddenTurnNext(tx.campaign))) advanceIfNobodyActs(tx)
  }
}

/** It does nothing where there is no fight. */
export function endFight(tx: Transaction): void {
  const { campaign } = tx
  if (!campaign.fight) return
  for (const { id } of allSorcerers(campaign)) notifyPlaced(tx, id)
  const visibility = seenFighting(tx).size > 0 ? 'public' : 'gm'
  const rounds = (visibility === 'gm' ? currentRound(campaign) : campaign.clock.round) ?? 0
  offerRecovery(tx, record(tx, { kind: 'time', visibility, fact: { type: 'fight-ended', rounds } }).id)
  if (campaign.fight.by === 'rounds' && (campaign.fight.witnessed || !isSecretFight(campaign))) stopCounting(tx)
  campaign.fight = null
}

/** A combatant as a game's own commands describe one. */
export interface Identity {
  name: string
  hidden: boolean
  player: boolean
}

export type Described = { [Key in keyof Identity]?: Identity[Key] | undefined }

/** Not projected, so for the GM's pages only. */
export function identityOf({ campaign }: World, id: string): Identity {
  const { name = '', hidden = true, role } = lookUp(campaign.characters, id) ?? {}
  return { name, hidden, player: role === 'player' }
}

/**
 * Finds or creates the character who is to join; a new one is known by default. A name matches only someone who is not
 * yet fighting and is as hidden as was asked, so a second "Thug" is a new thug and no secret is given away.
 */
export function recruit(tx: Transaction, id: string | undefined, { name, hidden = false, player }: Described): string {
  const { campaign } = tx
  const fighting = combatantsOf(campaign)
  const matches = (one: Character): boolean =>
    sameName(one.name, name ?? '') && one.hidden === hidden && !isSorcerer(one) && !fighting.includes(one.id)
  const found = id ? lookUp(campaign.characters, id) : allCharacters(campaign).find(matches)
  if (found && fighting.includes(found.id)) refuse('taken', `${found.name} is in the fight already.`)
  if (found && found.presence !== 'gone') return found.id
  if (!name) refuse('invalid', '"name" is missing: give one, or the id of a "character".')
  return addCharacter(tx, { id, name, hidden, role: player ? 'player' : 'npc' }).id
}
