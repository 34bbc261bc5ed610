import { characterIn } from '../campaign/campaign'
import type { Turn } from '../game/game'
import { record } from '../journal/record'
import { refuse } from '../refusal'
import { rollNumber, type Amount } from './amounts'
import { combatantsOf } from './combatants'
import { joinRounds, roundPlaceIn } from './placing'
import { enterTicks, isRoundless, joinBy, openTicks, schedule, ticksIn } from './ticks'

export interface Joining {
  /** By ticks, it counts as the successes of a roll to join. */
  initiative?: Amount | undefined
  with?: string | undefined
  tick?: number | undefined
  speed?: number | undefined
}

/** Joins the fight, whichever way it goes, and begins one as the games have it if there is none. Gives their initiative. */
export function joinFight(turn: Turn, id: string, given: Joining): number | null {
  const { campaign } = turn
  characterIn(campaign, id)
  const ticks = !campaign.fight && isRoundless(turn) ? openTicks(turn) : ticksIn(turn)
  const again = combatantsOf(campaign).includes(id)
  const ways = (['initiative', 'with', 'tick'] as const).filter((key) => given[key] !== undefined)
  const misfit = (ticks ? (['with'] as const) : (['tick', 'speed'] as const)).find((key) => given[key] !== undefined)
  if (misfit) refuse('invalid', `"${misfit}" is for a fight by ${ticks ? 'rounds' : 'ticks'}. Leave it out.`)
  if (ways.length > 1) refuse('invalid', `"${ways[0]}" and "${ways[1]}" each give a place. Leave one out.`)
  const rolled = given.initiative === undefined ? null : rollNumber(turn.roll, given.initiative, 'initiative')
  if (ticks) {
    const place = enterTicks(turn, id)
    place.speed = given.speed ?? place.speed
    if (rolled) joinBy(turn, place, { successes: Math.max(0, Math.floor(rolled.total)), botch: false })
    else if (!again || given.tick !== undefined) schedule(turn, place, ticks.tick, given.tick ?? ticks.tick)
  } else if (given.with) joinRounds(turn, id, { with: roundPlaceIn(campaign, given.with, 'with') })
  else if (rolled || !again) joinRounds(turn, id, rolled && { initiative: rolled.total })
  const initiative = rolled?.total ?? null
  if (!again || rolled)
    record(turn, {
      kind: 'fight',
      character: id,
      fact: { type: 'fight-joined', again, initiative, working: rolled?.working ?? '' },
    })
  return initiative
}
