import { characterIn, allCharacters, lookUp } from '../campaign/campaign'
import { isSorcerer, type Character } from '../characters/character'
import { addCharacter, sorcererAndGame } from '../characters/roster'
import { rollNumber, type Amount } from '../dice/amount'
import type { Transaction, World } from '../game/game'
import { record } from '../journal/record'
import { refuse } from '../refusal'
import { isKnown } from '../secrecy/causes'
import { sameName } from '../words'
import { combatantsOf } from './combatants'
import { isSecretFight, currentRound } from './order'
import { joinRounds, roundPlaceIn } from './placing'
import { advanceIfNobodyActs, stopCounting } from './rounds'
import { enterTicks, isRoundless, joinBy, openTicks, updateReactionCount, schedule, ticksIn } from './ticks'

export interface Joining {
  /** By ticks, it counts as the successes of a roll to join. */
  initiative?: Amount | undefined
  with?: string | undefined
  tick?: number | undefined
  speed?: number | undefined
}

/**
 * Adds a character to the fight, starting one of the kind that the games use if there is none. Returns their
 * initiative.
 */
export function joinFight(tx: Transaction, id: string, given: Joining): number | null {
  const { campaign } = tx
  characterIn(campaign, id)
  const ticks = !campaign.fight && isRoundless(tx) ? openTicks(tx) : ticksIn(tx)
  const again = combatantsOf(campaign).includes(id)
  const ways = (['initiative', 'with', 'tick'] as const).filter((key) => given[key] !== undefined)
  const wrongField = (ticks ? (['with'] as const) : (['tick', 'speed'] as const)).find(
    (key) => given[key] !== undefined,
  )
  if (wrongField) refuse('invalid', `"${wrongField}" is for a fight by ${ticks ? 'rounds' : 'ticks'}. Leave it out.`)
  if (ways.length > 1) refuse('invalid', `"${ways[0]}" and "${ways[1]}" each give a place. Leave one out.`)
  const rolled = given.initiative === undefined ? null : rollNumber(tx.roll, given.initiative, 'initiative')
  if (ticks) {
    const place = enterTicks(tx, id)
    place.speed = given.speed ?? place.speed
    if (rolled) joinBy(tx, place, { successes: Math.max(0, Math.floor(rolled.total)), botch: false })
    else if (!again || given.tick !== undefined) schedule(tx, place, ticks.tick, given.tick ?? ticks.tick)
  } else if (given.with) joinRounds(tx, id, { with: roundPlaceIn(campaign, given.with, 'with') })
  else if (rolled || !again) joinRounds(tx, id, rolled && { initiative: rolled.total })
  const initiative = rolled?.total ?? null
  if (!again || rolled)
    record(tx, {
      kind: 'fight',
      character: id,
      fact: { type: 'fight-joined', again, initiative, working: rolled?.working ?? '' },
    })
  return initiative
}

function left(tx: Transaction, id: string): void {
  const player = sorcererAndGame(tx, id)
  player?.game.fight?.left?.(tx, player.sorcerer)
}

/** It writes no entry, and does nothing to one who is not in the fight. */
export function leaveFight(tx: Transaction, id: string): void {
  const { fight } = tx.campaign
  if (!fight || !combatantsOf(tx.campaign).includes(id)) return
  left(tx, id)
  if (fight.by === 'ticks') fight.combatants = fight.combatants.filter((one) => one.id !== id)
  else {
    const place = roundPlaceIn(tx.campaign, id)
    place.left = true
    if (place.state === 'acting') advanceIfNobodyActs(tx)
  }
  if (isKnown(tx.campaign, id)) updateReactionCount(tx)
}

/** It does nothing where there is no fight. */
export function endFight(tx: Transaction): void {
  const { campaign } = tx
  if (!campaign.fight) return
  const fighting = combatantsOf(campaign)
  for (const id of fighting) left(tx, id)
  for (const game of tx.games) game.fight?.ended?.(tx)
  const visibility = fighting.some((id) => isKnown(campaign, id)) ? 'public' : 'gm'
  record(tx, { kind: 'time', visibility, fact: { type: 'fight-ended', rounds: currentRound(campaign) ?? 0 } })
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
