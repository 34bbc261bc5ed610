// Going from turn to turn and round to round, and what comes due on the way.
import { inOrder, type Campaign } from '../campaign/campaign'
import type { RoundPlace } from '../campaign/fight'
import type { Timer } from '../campaign/timer'
import type { Turn } from '../game/game'
import { fillByRound } from '../rules/clocks'
import { expire } from '../rules/timers'
import { isKnown } from '../viewers/causes'
import { timerSight } from '../viewers/timers'
import { combatantsOf } from './combatants'
import { actingIn, isHere, isOver, isSeen, isToAct, roundsIn, turnsOf, turnsToCome } from './order'
import { sufferHarm } from './wounds'

/** Ends what is over. What players would see end on a hidden turn waits for the next turn that they know of. */
function expiring(turn: Turn, ending: RoundPlace[], coming: RoundPlace[]): () => void {
  const { campaign } = turn
  const anySeen = (places: RoundPlace[]): boolean => places.some(({ id }) => isKnown(campaign, id))
  const unseen = !anySeen(coming) && roundsIn(campaign)?.combatants.some((place) => isSeen(campaign, place))
  const waits = (timer: Timer): boolean => {
    const tied = timer.ends.kind === 'round' && timer.ends.turn
    const onHiddenTurn = (ending.length > 0 && !anySeen(ending)) || (tied && !isKnown(campaign, tied.of))
    return Boolean(unseen && onHiddenTurn) && timerSight(turn, timer).visibility !== 'gm'
  }
  return () => expire(turn, (timer) => isOver(campaign, timer.ends) && !waits(timer))
}

function harmsIn(campaign: Campaign): Timer[] {
  return inOrder(campaign.timers).filter(
    ({ harm, purpose, ends }) => harm !== undefined && purpose === 'working' && !isOver(campaign, ends),
  )
}

function harmEach(turn: Turn, harms: Timer[], victims: RoundPlace[]): void {
  for (const timer of harms) sufferHarm(turn, timer, (id) => victims.some((place) => place.id === id))
}

/** Nobody has acted. The place of one who left is kept only while something ends on it. */
export function resetOrder(campaign: Campaign): void {
  const fight = roundsIn(campaign)
  if (!fight) return
  const tied = Object.values(campaign.timers).map(({ ends }) => ends.kind === 'round' && ends.turn?.of)
  fight.combatants = fight.combatants.filter((place) => isHere(place) || tied.includes(place.id))
  for (const place of fight.combatants) place.state = 'waiting'
}

function beginRound(turn: Turn, endWhatIsOver: () => void): void {
  const { campaign } = turn
  if (campaign.clock.round !== null) fillByRound(turn)
  campaign.clock.round = (campaign.clock.round ?? 0) + 1
  resetOrder(campaign)
  endWhatIsOver()
  const inOrderOfPlay = new Set(roundsIn(campaign) ? combatantsOf(campaign) : [])
  for (const timer of harmsIn(campaign)) sufferHarm(turn, timer, (id) => !inOrderOfPlay.has(id))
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
export function nextTurn(turn: Turn, skipping = false): void {
  const { campaign } = turn
  const { combatants = [] } = roundsIn(campaign) ?? {}
  const counting = campaign.clock.round !== null
  const ending = combatants.filter(({ state }) => state === 'acting')
  for (const place of ending) place.state = 'acted'
  if (skipping && counting) {
    const skipped = combatants.filter((place) => isHere(place) && place.state === 'waiting')
    harmEach(turn, harmsIn(campaign), skipped)
    for (const place of combatants) place.state = 'acted'
  }
  const endWhatIsOver = expiring(turn, ending, turnsToCome(campaign, isHere)[0]?.places ?? [])
  if (!counting || reachNext(campaign).length === 0) {
    if (counting) endWhatIsOver()
    beginRound(turn, endWhatIsOver)
  }

  const coming = reachNext(campaign)
  endWhatIsOver()
  // Harm comes before what ends as the turn starts, so that three rounds of it are three wounds.
  const harms = harmsIn(campaign)
  const starting = coming.filter((place) => isHere(place) && place.state === 'waiting')
  for (const place of coming) place.state = 'acting'
  harmEach(turn, harms, starting)
  endWhatIsOver()
}

/** Goes on where all who were acting have left or delayed. */
export function fillVacancy(turn: Turn): void {
  const { campaign } = turn
  if (actingIn(campaign).length > 0) return
  if (combatantsOf(campaign).length > 0) nextTurn(turn)
  else for (const place of roundsIn(campaign)?.combatants ?? []) if (place.state === 'acting') place.state = 'acted'
}

/** Rounds are counted afresh, and each timer keeps the rounds that it had left. */
export function stopCounting(turn: Turn): void {
  const { campaign } = turn
  expire(turn, ({ ends }) => isOver(campaign, ends))
  const round = campaign.clock.round ?? 0
  for (const timer of Object.values(campaign.timers))
    if (timer.ends.kind === 'round')
      timer.ends = { kind: 'round', from: timer.ends.from - round, at: timer.ends.at - round }
  campaign.clock.round = null
}
