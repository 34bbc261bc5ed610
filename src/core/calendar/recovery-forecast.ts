// Forecasts who recovers what on each coming day, by passing the time in a transaction that is thrown away.
import { allSorcerers } from '../campaign/campaign'
import { command } from '../game/action'
import { gameOf, type Transaction, type World } from '../game/game'
import { play } from '../play'
import { DAY, dayOf, LONGEST_SKIP } from '../time/minutes'
import { passTime, pools } from '../time/pass-time'

export interface Recovered {
  id: string
  name: string
  hidden: boolean
  /** "+4 Fire". Empty in a game with no pool. */
  gain: string
  full: boolean
}

/** By day of the campaign, counted from 0. */
export function recoveries(world: World, first: number, last: number): Map<number, Recovered[]> {
  const now = world.campaign.clock.minute
  const found = new Map<number, Recovered[]>()
  const end = Math.min(last, dayOf(now + LONGEST_SKIP))
  const everyone = allSorcerers(world.campaign)

  const wait = (tx: Transaction): void => {
    const { clock } = tx.campaign
    const passTo = (minute: number): unknown => minute > clock.minute && passTime(tx, minute)
    passTo(first * DAY - 1)
    const fullAt = allSorcerers(tx.campaign).map(
      (one) => gameOf(tx, one.system).fullAt?.(tx, one, (end + 1) * DAY) ?? clock.minute,
    )
    const start = clock.minute
    let before = pools(tx)
    for (let day = dayOf(start + 1); day <= Math.min(end, dayOf(Math.max(...fullAt))); day++) {
      passTo((day + 1) * DAY - 1)
      const after = pools(tx)
      const recovered = everyone.flatMap(({ id, name, hidden }, place) => {
        const [pool, at = start] = [after.get(id), fullAt[place]]
        if (!pool) return at > start && dayOf(at) === day ? { id, name, hidden, gain: '', full: true } : []
        const gained = pool.current - (before.get(id)?.current ?? 0)
        return gained > 0 ? { id, name, hidden, gain: `+${gained} ${pool.unit}`, full: pool.current >= pool.max } : []
      })
      found.set(day, recovered)
      before = after
    }
  }

  // Only pools are forecast, so nothing else need recover on each day.
  const characters = Object.fromEntries(
    Object.values(world.campaign.characters).map((one) => [one.id, { ...one, health: null, stats: undefined }]),
  )
  const eventless = { ...world, campaign: { ...world.campaign, events: {}, characters } }
  let ids = 0
  const context = { roll: (sides: number) => sides, newId: () => `outlook-${++ids}` }
  if (end >= dayOf(now)) play(eventless, command('wait', '', {}, wait), { type: 'wait' }, context)
  return found
}
