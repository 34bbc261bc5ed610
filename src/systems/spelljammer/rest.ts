import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Transaction, type World } from '../../core/game/game'
import { afterRest } from '../../core/gauges/healing'
import { post } from '../../core/gauges/ledger'
import { regain } from '../../core/gauges/line'
import { HOUR } from '../../core/time/minutes'
import { passRest, through } from '../../core/time/rest'
import { endTimer } from '../../core/timers/running'
import type { Timer } from '../../core/timers/timer'
import { LIMITS } from '../../core/words'
import { knownSorcerersOf, record, ritesOf, rulesOf, sorcererOf } from './kit'
import { lapseOffers } from './owed'

function lapse(tx: Transaction, rite: Timer): void {
  warn(tx, `“${rite.title}” was begun and never rolled, and is lost.`)
  endTimer(tx, rite, 'dropped')
}

/** A cast begun with Increase Range waits an hour for its roll, once it is ready. */
const lapsesAt = ({ ends }: Timer): number => (ends.kind === 'clock' ? ends.at + HOUR : Infinity)

export function nextLapse(world: World, { id }: Sorcerer): number {
  return Math.min(
    ...ritesOf(world, id)
      .map(lapsesAt)
      .filter((at) => at > world.campaign.clock.minute),
  )
}

export function lapseBegunCasts(tx: Transaction, { id }: Sorcerer, from: number, to: number): void {
  for (const rite of ritesOf(tx, id)) if (lapsesAt(rite) <= from && from < to) lapse(tx, rite)
}

export const rest = command(
  'spelljammer.rest',
  'A night’s rest',
  {
    sorcerer: z
      .union([field.id, z.array(field.id).min(1).max(LIMITS.sorcerers)], { error: 'must be an id or a list of ids' })
      .optional()
      .describe('Left out, everyone whom the players know'),
    hours: field.whole(0, 24).optional().describe('Left out, a night passes if everyone rests, and otherwise no time'),
    through,
  },
  (tx, { sorcerer, hours, through: goOn }) => {
    const { restHours, restRefillsPoints } = rulesOf(tx)
    const resting = sorcerer ? [...new Set([sorcerer].flat())].map((id) => sorcererOf(tx, id)) : knownSorcerersOf(tx)
    const minutes = (hours ?? (sorcerer ? 0 : restHours)) * HOUR
    for (const rite of resting.flatMap(({ id }) => ritesOf(tx, id))) lapse(tx, rite)
    const { stopped } = passRest(tx, minutes, goOn)
    if (stopped) return { rested: [], stopped }
    // An entry each, so that no line the players read depends on who else rested.
    for (const { id } of resting) {
      lapseOffers(tx, id)
      const points = restRefillsPoints ? post(tx, regain(id, 'points', 'all')) : 0
      const pool = post(tx, regain(id, 'pool', 'all'))
      record(tx, { kind: 'time', character: id, personal: true, fact: { type: 'rested', points, pool } })
    }
    afterRest(tx, resting, (hours ?? restHours) * HOUR)
    return { rested: resting.map(({ id }) => id) }
  },
)
