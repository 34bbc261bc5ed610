// Forecasts who recovers what on each coming day, by passing the time in a transaction that is thrown away.
import { allSorcerers } from '../campaign/campaign'
import { command } from '../game/action'
import { gameOf, type Transaction, type World } from '../game/game'
import { play } from '../play'
import { DAY, dayOf, LONGEST_SKIP } from '../time/minutes'
import { clockMover, passTime } from '../time/pass-time'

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

  const wait = (tx: Transaction): void => {
    const { clock } = tx.campaign
    passTime(tx, Math.max(now, first * DAY - 1))
    const start = clock.minute
    const watched = allSorcerers(tx.campaign).map((one) => {
      const { id, name, hidden, system, sheet } = one
      const game = gameOf(tx, system)
      const fullAt = game.fullAt?.(tx, one, (end + 1) * DAY) ?? start
      return {
        who: { id, name, hidden },
        fullAt,
        pool: () => game.pool?.(one.sheet),
        had: game.pool?.(sheet)?.current ?? 0,
      }
    })
    const lastDay = Math.min(end, dayOf(Math.max(...watched.map(({ fullAt }) => fullAt))))
    // `passTime` would tally everyone's gauges each day, for an entry that nobody reads.
    const moveTo = clockMover(tx)
    for (let day = dayOf(start + 1); day <= lastDay; day++) {
      moveTo((day + 1) * DAY - 1)
      const recovered = watched.flatMap((one) => {
        const [{ who, fullAt, had }, pool] = [one, one.pool()]
        if (!pool) return fullAt > start && dayOf(fullAt) === day ? { ...who, gain: '', full: true } : []
        one.had = pool.current
        const gained = pool.current - had
        return gained > 0 ? { ...who, gain: `+${gained} ${pool.unit}`, full: pool.current >= pool.max } : []
      })
      found.set(day, recovered)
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
