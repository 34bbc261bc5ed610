// Going from turn to turn and round to round, and what comes due on the way.
import type { Campaign } from '../campaign/campaign'
import { clearSpotlight } from '../display/stakes'
import { warn, type Transaction } from '../game/game'
import { trackKnownHealth } from '../gauges/known-health'
import { clockVisibility, fillByRound } from '../progress/filling'
import { expire } from '../timers/running'
import { timerSight } from '../timers/secrecy'
import type { Timer } from '../timers/timer'
import { combatantsOf } from './combatants'
import type { RoundFight, RoundPlace, TurnState } from './fight'
import { owesHarm, sufferHarm } from './harm'
import {
  actingIn,
  currentRound,
  hasKnown,
  isHiddenTurnNext,
  isInFight,
  isOver,
  isSecretFight,
  isYetToAct,
  roundsIn,
  takesOpenTurn,
  takesTurn,
  turnsOf,
} from './order'

const isGmOnly = (tx: Transaction, timer: Timer): boolean => timerSight(tx, timer).visibility === 'gm'
const hasRunOut = (tx: Transaction, timer: Timer): boolean => isOver(tx.campaign, timer.ends) && !owesHarm(tx, timer)

function shiftRounds({ ends }: Timer, rounds: number): void {
  if (ends.kind === 'round') Object.assign(ends, { from: ends.from + rounds, at: ends.at + rounds })
}

/** Ends the timers that have run out. A public one waits while nothing passes for the players. */
function expireTimers(tx: Transaction): void {
  const { campaign } = tx
  const [paused, secret] = [roundsIn(campaign)?.paused, isSecretFight(campaign)]
  const waits = ({ ends }: Timer): boolean =>
    Boolean(paused) || (secret && 'at' in ends && ends.at === (campaign.clock.round ?? 0))
  expire(tx, (timer) => hasRunOut(tx, timer) && (!waits(timer) || isGmOnly(tx, timer)))
}

/** Harms those whose turn begins or is passed. In a fight among the hidden, only secret timers run. */
function harmEach(tx: Transaction, places: RoundPlace[]): void {
  const secret = isSecretFight(tx.campaign)
  const victims = new Set(places.flatMap((place) => (isInFight(place) && place.state === 'waiting' ? place.id : [])))
  if (victims.size > 0) sufferHarm(tx, (victim, timer) => victims.has(victim) && (!secret || isGmOnly(tx, timer)))
}

/** Sets everyone to waiting. Drops the places of those who left, unless a timer ends on their turn. */
export function resetOrder(campaign: Campaign): void {
  const fight = roundsIn(campaign)
  if (!fight) return
  unpause(fight)
  const tied = Object.values(campaign.timers).map(({ ends }) => ends.kind === 'round' && ends.turn?.of)
  fight.combatants = fight.combatants.filter((place) => isInFight(place) || tied.includes(place.id))
  for (const place of fight.combatants) {
    place.state = 'waiting'
    delete place.unseen
  }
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

/** Where the hidden have got to in a round that has not yet begun for the players. */
type HeadStart = Map<RoundPlace, TurnState>

function beginRound(tx: Transaction, skipping: boolean, headStart?: HeadStart): void {
  const { campaign } = tx
  const fight = roundsIn(campaign)
  const unseen = Boolean(fight?.paused) || (isSecretFight(campaign) && !skipping)
  const forAll = !unseen && campaign.clock.round !== null
  if (currentRound(campaign) === null) delete fight?.unseen
  else fillByRound(tx, (clock) => (clockVisibility(tx, clock) === 'public' ? forAll : !headStart))
  if (fight?.paused) {
    fight.paused.ahead = true
    for (const place of fight.combatants) place.state = 'waiting'
    return
  }
  if (fight && unseen) countSecretRound(tx, fight)
  else campaign.clock.round = (campaign.clock.round ?? 0) + 1
  resetOrder(campaign)
  expireTimers(tx)
  const inOrderOfPlay = new Set(fight ? combatantsOf(campaign) : [])
  sufferHarm(tx, (victim, timer) => !inOrderOfPlay.has(victim) && (!unseen || isGmOnly(tx, timer)))
  for (const [place, state] of headStart ?? []) place.state = state
}

/** Marks these turns as over. While the fight is paused their harm waits, since they will be passed again. */
function passOver(tx: Transaction, places: RoundPlace[]): void {
  if (!roundsIn(tx.campaign)?.paused) harmEach(tx, places)
  for (const place of places) place.state = 'acted'
}

/** Passes over those who have left or are down, and returns the next turn that someone takes. */
function reachNext(tx: Transaction): RoundPlace[] {
  const { campaign } = tx
  const stopsAt = roundsIn(campaign)?.paused || isSecretFight(campaign) ? takesTurn : takesOpenTurn
  const due = turnsOf(campaign).map((sharing) => sharing.filter(isYetToAct))
  const next = due.findIndex((sharing) => sharing.some((place) => stopsAt(campaign, place)))
  passOver(tx, due.slice(0, next < 0 ? undefined : next).flat())
  return due[next] ?? []
}

function advance(tx: Transaction, skipping: boolean, headStart?: HeadStart): void {
  const { campaign } = tx
  const { combatants = [] } = roundsIn(campaign) ?? {}
  const counting = currentRound(campaign) !== null
  for (const place of combatants) if (place.state === 'acting') place.state = 'acted'
  if (skipping && counting) passOver(tx, combatants)
  let coming = counting ? reachNext(tx) : []
  if (coming.length === 0) {
    if (counting) expireTimers(tx)
    beginRound(tx, skipping, headStart)
    coming = reachNext(tx)
  }
  expireTimers(tx)
  const turns = coming.map((place) => ({
    place,
    acts: takesTurn(campaign, place),
    open: takesOpenTurn(campaign, place),
  }))
  harmEach(tx, coming)
  for (const { place, acts, open } of turns) {
    place.state = acts ? 'acting' : 'acted'
    if (acts && !open) place.unseen = true
  }
  expireTimers(tx)
}

// Going on to a hidden turn pauses the fight for the players. At the next turn that they know of, it is put back as they
// last saw it and advanced once, so they get just what a fight with nobody hidden would have given them.

function pause(fight: RoundFight): NonNullable<RoundFight['paused']> {
  if (!fight.paused) for (const place of fight.combatants) place.shown = place.state
  return (fight.paused ??= { ahead: false, skipping: false })
}

/** Puts the order back as players last saw it, but for the hidden turns that have been taken. */
function unpause(fight: RoundFight): void {
  if (!fight.paused) return
  for (const place of fight.combatants) {
    if (!place.unseen) place.state = place.shown ?? place.state
    else if (fight.paused.ahead) place.state = 'acted'
    delete place.shown
  }
  delete fight.paused
}

function resume(tx: Transaction, fight: RoundFight, skipping: boolean): void {
  const { ahead = false, skipping: skipped = false } = fight.paused ?? {}
  for (const place of fight.combatants) if (place.state === 'acting') place.state = 'acted'
  const headStart = new Map(fight.combatants.flatMap((place) => (place.unseen ? [[place, place.state] as const] : [])))
  unpause(fight)
  advance(tx, skipping || skipped || ahead, ahead ? headStart : undefined)
}

/** Ends the current turn and begins the next. With `skipping`, the rest of the round passes first. */
export function nextTurn(tx: Transaction, skipping = false): void {
  const { campaign } = tx
  const fight = roundsIn(campaign)
  if (skipping && fight?.paused?.ahead) resume(tx, fight, false)
  if (fight && isHiddenTurnNext(campaign, skipping)) pause(fight).skipping ||= skipping
  else if (fight?.paused) return resume(tx, fight, skipping)
  advance(tx, skipping)
}

/** Moves on to the next turn if everyone who was acting has left or delayed. */
export function advanceIfNobodyActs(tx: Transaction): void {
  const { campaign } = tx
  if (actingIn(campaign).length > 0) return
  if (combatantsOf(campaign).length > 0) nextTurn(tx)
  else for (const place of roundsIn(campaign)?.combatants ?? []) if (place.state === 'acting') place.state = 'acted'
}

function restartCount({ clock, timers }: Campaign): void {
  for (const timer of Object.values(timers)) shiftRounds(timer, -(clock.round ?? 0))
  clock.round = null
}

/** Resets the round count. Each timer keeps the rounds that it had left. */
export function stopCounting(tx: Transaction): void {
  const { campaign } = tx
  const fight = roundsIn(campaign)
  if (fight) unpause(fight)
  expire(tx, (timer) => hasRunOut(tx, timer))
  for (const { ends } of Object.values(campaign.timers)) if (ends.kind === 'round') delete ends.turn
  restartCount(campaign)
}

/** The players' first sight of a fight. It counts from round 1, which is the round in hand if the hidden have begun. */
function comeIntoTheOpen(tx: Transaction, fight: RoundFight): void {
  const { campaign } = tx
  clearSpotlight(tx)
  restartCount(campaign)
  if (fight.combatants.every(({ state }) => state === 'waiting')) return
  for (const timer of Object.values(campaign.timers))
    if (timer.ends.kind === 'round' && (timer.ends.turn || isGmOnly(tx, timer))) shiftRounds(timer, 1)
  pause(fight).ahead = true
  for (const place of fight.combatants) {
    place.shown = 'waiting'
    if (place.state !== 'waiting') place.unseen = true
  }
}

/** Keeps the fight in step with who is known, which a command of any kind may change. */
export function settleRounds(tx: Transaction): void {
  const { campaign } = tx
  const fight = roundsIn(campaign)
  if (!fight) return
  if (!hasKnown(campaign)) {
    if (fight.paused?.ahead) countSecretRound(tx, fight)
    if (fight.paused) for (const place of fight.combatants) delete place.shown
    return void delete fight.paused
  }
  if (!fight.witnessed && !hasKnown(tx.before.campaign)) comeIntoTheOpen(tx, fight)
  fight.witnessed = true
  delete fight.unseen
  if (fight.paused) trackKnownHealth(tx)
  const acting = actingIn(campaign)
  const revealed = acting.filter((place) => place.unseen && takesOpenTurn(campaign, place))
  if (revealed.length > 0 && fight.paused) {
    // A delayed turn is taken up again without beginning twice.
    for (const place of acting) place.state = 'delayed'
    resume(tx, fight, false)
  }
  for (const place of revealed) delete place.unseen
}
