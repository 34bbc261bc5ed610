import { announceEvents } from '../calendar/announce-events'
import { allSorcerers } from '../campaign/campaign'
import { clearSpotlight } from '../display/stakes'
import { endFight } from '../fight/join-and-leave'
import { resetOrder } from '../fight/rounds'
import { gameOf, type Transaction, type World } from '../game/game'
import { recoverOn, regainedSince, spentNow } from '../gauges/healing'
import type { Entry, Pool } from '../journal/entry'
import type { Downtime } from '../journal/facts'
import { sceneName, visibilityOf } from '../journal/reading'
import { record } from '../journal/record'
import { expire, timerDue } from '../timers/running'
import type { Timer } from '../timers/timer'
import { DueTimers, LazyRecovery } from './skip-schedule'

const inRounds = ({ ends }: Timer): boolean => ends.kind === 'round'

export function nameScene(tx: Transaction, name: string): void {
  const { clock } = tx.campaign
  if (name === sceneName(tx, 'gm', clock.scene)) return
  if (name) clearSpotlight(tx)
  clock.scene = name ? record(tx, { kind: 'time', fact: { type: 'scene', name } }).id : null
}

/** Time passing, and the tidying that follows a scene's end, begin no new scene. */
function isBetweenScenes({ kind, fact: { type } }: Entry): boolean {
  if (kind === 'time') return type !== 'scene' && type !== 'scene-ended'
  return kind === 'session' || type === 'timer-ended' || type === 'progress'
}

/** Whether a scene has ended, and nothing that `counts` has happened since. */
function hasEnded({ history }: World, counts: (entry: Entry) => boolean): boolean {
  return history.search({}).find((entry) => !isBetweenScenes(entry) && counts(entry))?.fact.type === 'scene-ended'
}

/** A scene ends once: a rest straight after its end tells of no other, and returns nothing a second time. */
export function endScene(tx: Transaction): void {
  const { clock } = tx.campaign
  expire(tx, ({ ends }) => ends.kind === 'round' || ends.kind === 'scene')
  endFight(tx)
  for (const one of allSorcerers(tx.campaign)) gameOf(tx, one.system).sceneEnded?.(tx, one)
  clearSpotlight(tx)
  if (!hasEnded(tx, () => true)) {
    recoverOn(tx, 'scene')
    const scene = clock.scene === null ? null : { name: sceneName(tx, 'gm', clock.scene), cause: clock.scene }
    const visibility = hasEnded(tx, (entry) => visibilityOf(tx, entry) !== 'gm') ? 'gm' : undefined
    record(tx, { kind: 'time', visibility, fact: { type: 'scene-ended', scene } })
  }
  clock.scene = null
  clock.round = null
  // A timer that has just ripened into rounds starts counting them in the next scene.
  for (const { ends } of Object.values(tx.campaign.timers))
    if (ends.kind === 'round') Object.assign(ends, { from: 0, at: ends.at - ends.from })
}

export interface TimePassed {
  /** The timer that stopped it early. */
  halt: Timer | null
  /** The titles of the events that it passed, soonest first. */
  events: string[]
}

/**
 * Gives a function that moves the clock over (now, to], in stretches that end at each timer and wherever a game asks.
 * With `halting`, it stops at the first ripening, reminder or rite that falls due, and returns that.
 */
export function clockMover(tx: Transaction): (to: number, halting?: boolean) => Timer | undefined {
  const { clock } = tx.campaign
  const [agenda, recovery] = [new DueTimers(tx.campaign), new LazyRecovery(tx)]
  return (to, halting) => {
    let halt: Timer | undefined
    while (clock.minute < to && !halt) {
      // A timer that ripened into rounds is over as soon as the clock moves on.
      while (agenda.refresh().some(inRounds)) expire(tx, inRounds)
      const at = Math.min(to, agenda.next(), recovery.limit())
      const due = agenda.take(at)
      if (halting && at < to) halt = due.find(({ purpose }) => purpose !== 'working')
      recovery.reach(at, halt || at === to ? 'everyone' : due.flatMap(({ sorcerer, on }) => [sorcerer, ...on]))
      for (const timer of due) timerDue(tx, timer)
    }
    return halt
  }
}

/** Ends the rounds, moves the clock as `clockMover` does, and tells in one entry what came back. */
export function passTime(tx: Transaction, to: number, halting = false): TimePassed {
  const { campaign } = tx
  const { clock } = campaign
  const from = clock.minute
  const [poolsBefore, spentBefore] = [pools(tx), spentNow(tx)]
  expire(tx, inRounds)
  clock.round = null
  resetOrder(campaign)
  const { id, fact } = record<Downtime>(tx, { kind: 'time', fact: { type: 'downtime', from, to, returns: [] } })
  const halt = clockMover(tx)(to, halting)

  fact.to = clock.minute
  for (const [character, pool] of pools(tx)) {
    const gained = pool.current - (poolsBefore.get(character)?.current ?? 0)
    if (gained > 0) fact.returns.push({ character, gained, pool })
  }
  fact.returns.push(...regainedSince(tx, spentBefore))
  return { halt: halt ?? null, events: announceEvents(tx, from, id) }
}

function pools(world: World): Map<string, Pool> {
  return new Map(
    allSorcerers(world.campaign).flatMap(({ id, system, sheet }) => {
      const pool = gameOf(world, system).pool?.(sheet)
      return pool ? [[id, pool] as const] : []
    }),
  )
}
