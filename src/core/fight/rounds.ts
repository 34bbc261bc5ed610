// Going from turn to turn and round to round, and what comes due on the way.
import { inOrder, type Campaign } from '../campaign/campaign'
import { warn, type Transaction } from '../game/game'
import { sufferHarm } from '../gauges/wounds'
import { clockVisibility, fillByRound } from '../progress/filling'
import { isKnown } from '../secrecy/causes'
import { expire } from '../timers/running'
import { timerSight } from '../timers/secrecy'
import type { Timer } from '../timers/timer'
import { combatantsOf } from './combatants'
import type { RoundFight, RoundPlace } from './fight'
import {
  actingIn,
  isInFight,
  isOver,
  isSecretFight,
  isKnownPlace,
  isYetToAct,
  currentRound,
  roundsIn,
  turnsOf,
  turnsToCome,
} from './order'

const isGmOnly = (tx: Transaction, timer: Timer): boolean => timerSight(tx, timer).visibility === 'gm'

function shiftRounds({ ends }: Timer, rounds: number): void {
  if (ends.kind === 'round') Object.assign(ends, { from: ends.from + rounds, at: ends.at + rounds })
}

/**
 * Returns a function that expires finished timers. A public timer that would end on a hidden turn waits for the next
 * known turn.
 */
function timerExpirer(tx: Transaction, ending: RoundPlace[], coming: RoundPlace[]): () => void {
  const { campaign } = tx
  const anySeen = (places: RoundPlace[]): boolean => places.some(({ id }) => isKnown(campaign, id))
  const unseen = !anySeen(coming) && roundsIn(campaign)?.combatants.some((place) => isKnownPlace(campaign, place))
  const secret = isSecretFight(campaign)
  const waits = (timer: Timer): boolean => {
    if (secret) return 'at' in timer.ends && timer.ends.at === (campaign.clock.round ?? 0) && !isGmOnly(tx, timer)
    const tied = timer.ends.kind === 'round' && timer.ends.turn
    const onHiddenTurn = (ending.length > 0 && !anySeen(ending)) || (tied && !isKnown(campaign, tied.of))
    return Boolean(unseen && onHiddenTurn) && !isGmOnly(tx, timer)
  }
  return () => expire(tx, (timer) => isOver(campaign, timer.ends) && !waits(timer))
}

function harmTimers(tx: Transaction, unseen: boolean): Timer[] {
  const { campaign } = tx
  return inOrder(campaign.timers)
    .filter(({ harm, purpose, ends }) => harm !== undefined && purpose === 'working' && !isOver(campaign, ends))
    .filter((timer) => !unseen || isGmOnly(tx, timer))
}

function harmEach(tx: Transaction, harms: Timer[], victims: RoundPlace[]): void {
  for (const timer of harms) sufferHarm(tx, timer, (id) => victims.some((place) => place.id === id))
}

/** Sets everyone to waiting. Drops the places of those who left, unless a timer ends on their turn. */
export function resetOrder(campaign: Campaign): void {
  const fight = roundsIn(campaign)
  if (!fight) return
  const tied = Object.values(campaign.timers).map(({ ends }) => ends.kind === 'round' && ends.turn?.of)
  fight.combatants = fight.combatants.filter((place) => isInFight(place) || tied.includes(place.id))
  for (const place of fight.combatants) place.state = 'waiting'
}

/** Counts a round in which every combatant is hidden. Only secret timers run down, so players see no change. */
function countSecretRound(tx: Transaction, fight: RoundFight): void {
  const { timers, clocks } = tx.campaign
  fight.unseen = (fight.unseen ?? 0) + 1
  const counted = Object.values(timers).filter(({ ends }) => ends.kind === 'round')
  const secret = counted.filter((timer) => isGmOnly(tx, timer))
  for (const timer of secret) shiftRounds(timer, -1)
  const filling = Object.values(clocks).some((clock) => clock.perRound && clockVisibility(tx, clock) === 'public')
  if (secret.length < counted.length || filling)
    warn(tx, 'All in this fight are hidden, so no round passed for the players. “Next round” passes one for all.')
}

/** Switches to the players' round count. If they had none, the current round becomes their first. */
function usePublicRound(tx: Transaction, fight: RoundFight): void {
  const { campaign } = tx
  const round = currentRound(campaign)
  if (round !== campaign.clock.round)
    for (const timer of Object.values(campaign.timers))
      if (timer.ends.kind === 'round' && (timer.ends.turn || isGmOnly(tx, timer))) shiftRounds(timer, 1)
  campaign.clock.round = round
  delete fight.unseen
  if (fight.combatants.some((place) => isKnownPlace(campaign, place))) fight.witnessed = true
}

function beginRound(tx: Transaction, expireTimers: () => void, counting: boolean, unseen: boolean): void {
  const { campaign } = tx
  const fight = roundsIn(campaign)
  const forAll = !unseen && campaign.clock.round !== null
  if (counting) fillByRound(tx, (clock) => forAll || clockVisibility(tx, clock) !== 'public')
  else delete fight?.unseen
  if (fight && unseen) countSecretRound(tx, fight)
  else campaign.clock.round = (campaign.clock.round ?? 0) + 1
  resetOrder(campaign)
  expireTimers()
  const inOrderOfPlay = new Set(fight ? combatantsOf(campaign) : [])
  for (const timer of harmTimers(tx, unseen)) sufferHarm(tx, timer, (id) => !inOrderOfPlay.has(id))
}

/** Skips the places of those who have left, and returns the next turn that someone takes. */
function reachNext(campaign: Campaign): RoundPlace[] {
  for (const sharing of turnsOf(campaign)) {
    const due = sharing.filter(isYetToAct)
    if (due.some(isInFight)) return due
    for (const place of due) place.state = 'acted'
  }
  return []
}

/** Ends the current turn and begins the next. With `skipping`, the rest of the round passes first. */
export function nextTurn(tx: Transaction, skipping = false): void {
  const { campaign } = tx
  const fight = roundsIn(campaign)
  const secret = isSecretFight(campaign)
  if (fight && !secret) usePublicRound(tx, fight)
  const { combatants = [] } = fight ?? {}
  const [counting, unseen] = [currentRound(campaign) !== null, secret && !skipping]
  const ending = combatants.filter(({ state }) => state === 'acting')
  for (const place of ending) place.state = 'acted'
  if (skipping && counting) {
    const skipped = combatants.filter((place) => isInFight(place) && place.state === 'waiting')
    harmEach(tx, harmTimers(tx, secret), skipped)
    for (const place of combatants) place.state = 'acted'
  }
  const expireTimers = timerExpirer(tx, ending, turnsToCome(campaign, isInFight)[0]?.places ?? [])
  if (!counting || reachNext(campaign).length === 0) {
    if (counting) expireTimers()
    beginRound(tx, expireTimers, counting, unseen)
  }

  const coming = reachNext(campaign)
  expireTimers()
  // Harm is dealt before start-of-turn timers expire, so that three rounds of harm are three wounds.
  const harms = harmTimers(tx, unseen)
  const starting = coming.filter((place) => isInFight(place) && place.state === 'waiting')
  for (const place of coming) place.state = 'acting'
  harmEach(tx, harms, starting)
  expireTimers()
}

/** Moves on to the next turn if everyone who was acting has left or delayed. */
export function advanceIfNobodyActs(tx: Transaction): void {
  const { campaign } = tx
  if (actingIn(campaign).length > 0) return
  if (combatantsOf(campaign).length > 0) nextTurn(tx)
  else for (const place of roundsIn(campaign)?.combatants ?? []) if (place.state === 'acting') place.state = 'acted'
}

/** Resets the round count. Each timer keeps the rounds that it had left. */
export function stopCounting(tx: Transaction): void {
  const { campaign } = tx
  expire(tx, ({ ends }) => isOver(campaign, ends))
  const round = campaign.clock.round ?? 0
  for (const timer of Object.values(campaign.timers))
    if (timer.ends.kind === 'round')
      timer.ends = { kind: 'round', from: timer.ends.from - round, at: timer.ends.at - round }
  campaign.clock.round = null
}
