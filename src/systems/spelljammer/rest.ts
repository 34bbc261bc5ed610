import * as z from 'zod'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { post } from '../../core/gauges/ledger'
import { regain } from '../../core/gauges/line'
import { HOUR } from '../../core/time/minutes'
import { passTime } from '../../core/time/pass-time'
import { LIMITS } from '../../core/words'
import { knownSorcerersOf, record, rulesOf, sorcererOf } from './kit'
import { lapseOffers } from './owed'

export const rest = command(
  'spelljammer.rest',
  'A night’s rest',
  {
    sorcerer: z
      .union([field.id, z.array(field.id).min(1).max(LIMITS.sorcerers)], { error: 'must be an id or a list of ids' })
      .optional()
      .describe('Left out, everyone whom the players know'),
    hours: field.whole(0, 24).optional().describe('Left out, a night passes if everyone rests, and otherwise no time'),
  },
  (tx, { sorcerer, hours }) => {
    const { restHours, restRefillsPoints } = rulesOf(tx)
    const resting = sorcerer ? [...new Set([sorcerer].flat())].map((id) => sorcererOf(tx, id)) : knownSorcerersOf(tx)
    const minutes = (hours ?? (sorcerer ? 0 : restHours)) * HOUR
    if (minutes > 0) passTime(tx, tx.campaign.clock.minute + minutes)
    // An entry each, so that no line the players read depends on who else rested.
    for (const { id } of resting) {
      lapseOffers(tx, id)
      const points = restRefillsPoints ? post(tx, regain(id, 'points', 'all')) : 0
      const pool = post(tx, regain(id, 'pool', 'all'))
      record(tx, { kind: 'time', character: id, personal: true, fact: { type: 'rested', points, pool } })
    }
    return { rested: resting.map(({ id }) => id) }
  },
)
