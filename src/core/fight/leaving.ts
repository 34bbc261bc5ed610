import type { Turn } from '../game/game'
import { record } from '../journal/record'
import { isKnown } from '../viewers/causes'
import { combatantsOf, playing } from './combatants'
import { isSecretFight, roundInHand } from './order'
import { roundPlaceIn } from './placing'
import { fillVacancy, stopCounting } from './rounds'
import { recount } from './ticks'

function left(turn: Turn, id: string): void {
  const player = playing(turn, id)
  player?.game.fight?.left?.(turn, player.sorcerer)
}

/** It writes no entry, and does nothing to one who is not in the fight. */
export function leaveFight(turn: Turn, id: string): void {
  const { fight } = turn.campaign
  if (!fight || !combatantsOf(turn.campaign).includes(id)) return
  left(turn, id)
  if (fight.by === 'ticks') fight.combatants = fight.combatants.filter((one) => one.id !== id)
  else {
    const place = roundPlaceIn(turn.campaign, id)
    place.left = true
    if (place.state === 'acting') fillVacancy(turn)
  }
  if (isKnown(turn.campaign, id)) recount(turn)
}

/** It does nothing where there is no fight. */
export function endFight(turn: Turn): void {
  const { campaign } = turn
  if (!campaign.fight) return
  const fighting = combatantsOf(campaign)
  for (const id of fighting) left(turn, id)
  for (const game of turn.games) game.fight?.ended?.(turn)
  const visibility = fighting.some((id) => isKnown(campaign, id)) ? 'public' : 'gm'
  record(turn, { kind: 'time', visibility, fact: { type: 'fight-ended', rounds: roundInHand(campaign) ?? 0 } })
  if (campaign.fight.by === 'rounds' && (campaign.fight.witnessed || !isSecretFight(campaign))) stopCounting(turn)
  campaign.fight = null
}
