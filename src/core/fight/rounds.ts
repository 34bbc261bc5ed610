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
  isHere,
  isOver,
  isSecretFight,
  isSeen,
  isToAct,
  currentRound,
  roundsIn,
  turnsOf,
  turnsToCome,
} from './order'

const isSecret = (tx: Transaction, timer: Timer): boolean => timerSight(tx, timer).visibility === 'gm'

function shift({ ends }: Timer, rounds: number): void {
  if (ends.kind === 'round') Object.assign(ends, { from: ends.from + rounds, at: ends.at + rounds })
}

/** Ends what is over. What players would see end on a hidden turn waits for the next turn that they know of. */
function expiring(tx: Transaction, ending: RoundPlace[], coming: RoundPlace[]): () => void {
  const { campaign } = tx
  const anySeen = (places: RoundPlace[]): boolean => places.some(({ id }) => isKnown(campaign, id))
  const unseen = !anySeen(coming) && roundsIn(campaign)?.combatants.some((place) => isSeen(campaign, place))
  const secret = isSecretFight(campaign)
  const waits = (timer: Timer): boolean => {
    if (secret) return 'at' in timer.ends && timer.ends.at === (campaign.clock.round ?? 0) && !isSecret(tx, timer)
    const tied = timer.ends.kind === 'round' && timer.ends.turn
    const onHiddenTurn = (ending.length > 0 && !anySeen(ending)) || (tied && !isKnown(campaign, tied.of))
    return Boolean(unseen && onHiddenTurn) && !isSecret(tx, timer)
  }
  return () => expire(tx, (timer) => isOver(campaign, timer.ends) && !waits(timer))
}

function harmsIn(tx: Transaction, unseen: boolean): Timer[] {
  const { campaign } = tx
  return inOrder(campaign.timers)
    .filter(({ harm, purpose, ends }) => harm !== undefined && purpose === 'working' && !isOver(campaign, ends))
    .filter((timer) => !unseen || isSecret(tx, timer))
}

function harmEach(tx: Transaction, harms: Timer[], victims: RoundPlace[]): void {
  for (const timer of harms) sufferHarm(tx, timer, (id) => victims.some((place) => place.id === id))
}

/** Nobody has acted. The place of one who left is kept only while something ends on it. */
export function resetOrder(campaign: Campaign): void {
  const fight = roundsIn(campaign)
  if (!fight) return
  const tied = Object.values(campaign.timers).map(({ ends }) => ends.kind === 'round' && ends.turn?.of)
  fight.combatants = fight.combatants.filter((place) => isHere(place) || tied.includes(place.id))
  for (const place of fight.combatants) place.state = 'waiting'
}

/** A round among the hidden alone passes only for what is secret. All that players can see stands still. */
function countUnseen(tx: Transaction, fight: RoundFight): void {
  const { timers, clocks } = tx.campaign
  fight.unseen = (fight.unseen ?? 0) + 1
  const counted = Object.values(timers).filter(({ ends }) => ends.kind === 'round')
  const secret = counted.filter((timer) => isSecret(tx, timer))
  for (const timer of secret) shift(timer, -1)
  const filling = Object.values(clocks).some((clock) => clock.perRound && clockVisibility(tx, clock) === 'public')
  if (secret.length < counted.length || filling)
    warn(tx, 'All in this fight are hidden, so no round passed for the players. “Next round” passes one for all.')
}

/** The round in hand becomes the players' first, if they were counting none. */
function comeIntoTheOpen(tx: Transaction, fight: RoundFight): void {
  const { campaign } = tx
  const round = currentRound(campaign)
  if (round !== campaign.clock.round)
    for (const timer of Object.values(campaign.timers))
      if (timer.ends.kind === 'round' && (timer.ends.turn || isSecret(tx, timer))) shift(timer, 1)
  campaign.clock.round = round
  delete fight.unseen
  if (fight.combatants.some((place) => isSeen(campaign, place))) fight.witnessed = true
}

function beginRound(tx: Transaction, endWhatIsOver: () => void, counting: boolean, unseen: boolean): void {
  const { campaign } = tx
  const fight = roundsIn(campaign)
  const forAll = !unseen && campaign.clock.round !== null
  if (counting) fillByRound(tx, (clock) => forAll || clockVisibility(tx, clock) !== 'public')
  else delete fight?.unseen
  if (fight && unseen) countUnseen(tx, fight)
  else campaign.clock.round = (campaign.clock.round ?? 0) + 1
  resetOrder(campaign)
  endWhatIsOver()
  const inOrderOfPlay = new Set(fight ? combatantsOf(campaign) : [])
  for (const timer of harmsIn(tx, unseen)) sufferHarm(tx, timer, (id) => !inOrderOfPlay.has(id))
}

/** Passes the places of those who have left, as far as the next turn that someone takes, and gives that. */
function reachNext(campaign: Campaign): RoundPlace[] {
  for (const sharing of turnsOf(campaign)) {
    const due = sharing.filter(isToAct)
    if (due.some(isHere)) return due
    for (const place of due) place.state = 'acted'
  }
  return []
}

/** Ends the turn in hand and begins the next. With `skipping`, the rest of the round goes by first. */
export function nextTurn(tx: Transaction, skipping = false): void {
  const { campaign } = tx
  const fight = roundsIn(campaign)
  const secret = isSecretFight(campaign)
  if (fight && !secret) comeIntoTheOpen(tx, fight)
  const { combatants = [] } = fight ?? {}
  const [counting, unseen] = [currentRound(campaign) !== null, secret && !skipping]
  const ending = combatants.filter(({ state }) => state === 'acting')
  for (const place of ending) place.state = 'acted'
  if (skipping && counting) {
    const skipped = combatants.filter((place) => isHere(place) && place.state === 'waiting')
    harmEach(tx, harmsIn(tx, secret), skipped)
    for (const place of combatants) place.state = 'acted'
  }
  const endWhatIsOver = expiring(tx, ending, turnsToCome(campaign, isHere)[0]?.places ?? [])
  if (!counting || reachNext(campaign).length === 0) {
    if (counting) endWhatIsOver()
    beginRound(tx, endWhatIsOver, counting, unseen)
  }

  const coming = reachNext(campaign)
  endWhatIsOver()
  // Harm comes before what ends as the turn starts, so that three rounds of it are three wounds.
  const harms = harmsIn(tx, unseen)
  const starting = coming.filter((place) => isHere(place) && place.state === 'waiting')
  for (const place of coming) place.state = 'acting'
  harmEach(tx, harms, starting)
  endWhatIsOver()
}

/** Goes on where all who were acting have left or delayed. */
export function fillVacancy(tx: Transaction): void {
  const { campaign } = tx
  if (actingIn(campaign).length > 0) return
  if (combatantsOf(campaign).length > 0) nextTurn(tx)
  else for (const place of roundsIn(campaign)?.combatants ?? []) if (place.state === 'acting') place.state = 'acted'
}

/** Rounds are counted afresh, and each timer keeps the rounds that it had left. */
export function stopCounting(tx: Transaction): void {
  const { campaign } = tx
  expire(tx, ({ ends }) => isOver(campaign, ends))
  const round = campaign.clock.round ?? 0
  for (const timer of Object.values(campaign.timers))
    if (timer.ends.kind === 'round')
      timer.ends = { kind: 'round', from: timer.ends.from - round, at: timer.ends.at - round }
  campaign.clock.round = null
}
