import * as z from 'zod'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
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
    for (const { id, sheet } of resting) {
      const fact = { type: 'rested', points: restRefillsPoints ? sheet.pointsSpent : 0, pool: sheet.poolSpent } as const
      sheet.pointsSpent -= fact.points
      sheet.poolSpent = 0
      lapseOffers(tx, id)
      record(tx, { kind: 'time', character: id, personal: true, fact })
    }
    return { rested: resting.map(({ id }) => id) }
  },
)
