import { company, inOrder, type Campaign } from '../campaign/campaign'
import type { Pool } from '../campaign/entry'
import type { Timer } from '../campaign/timer'
import { endFight } from '../fight/leaving'
import { resetOrder } from '../fight/rounds'
import { gameOf, type Turn } from '../game/game'
import type { Downtime } from '../journal/facts'
import { sceneName } from '../journal/reading'
import { record } from '../journal/record'
import { expire, timerDue } from './timers'

const inRounds = ({ ends }: Timer): boolean => ends.kind === 'round'

export function nameScene(turn: Turn, name: string): void {
  const { clock } = turn.campaign
  if (name === sceneName(turn, 'gm', clock.scene)) return
  clock.scene = name ? record(turn, { kind: 'time', fact: { type: 'scene', name } }).id : null
}

export function endScene(turn: Turn): void {
  const { clock } = turn.campaign
  expire(turn, ({ ends }) => ends.kind === 'round' || ends.kind === 'scene')
  endFight(turn)
  for (const game of turn.games) game.sceneEnded?.(turn)
  const scene = clock.scene === null ? null : { name: sceneName(turn, 'gm', clock.scene), cause: clock.scene }
  record(turn, { kind: 'time', fact: { type: 'scene-ended', scene } })
  clock.scene = null
  clock.round = null
  // What has just ripened into rounds counts them in the next scene.
  for (const { ends } of Object.values(turn.campaign.timers))
    if (ends.kind === 'round') Object.assign(ends, { from: 0, at: ends.at - ends.from })
}

/**
 * Moves the clock over (now, to], in stretches that end at each timer and wherever a game asks. With `halting`, it
 * stops at the first ripening, reminder or rite that falls due, and returns it.
 */
export function passTime(turn: Turn, to: number, halting = false): Timer | null {
  const { campaign } = turn
  const { clock } = campaign
  const poolsBefore = pools(turn)
  expire(turn, inRounds)
  clock.round = null
  resetOrder(campaign)
  const { fact } = record<Downtime>(turn, {
    kind: 'time',
    fact: { type: 'downtime', from: clock.minute, to, returns: [] },
  })

  let halt: Timer | undefined
  while (clock.minute < to && !halt) {
    // What ripened into rounds is over as soon as the clock moves on.
    expire(turn, inRounds)
    const sorcerers = company(campaign)
    const limits = sorcerers.map((sorcerer) => gameOf(turn, sorcerer.system).stretchEndsAt?.(turn, sorcerer) ?? to)
    const { at, due } = nextDue(campaign, Math.min(to, ...limits))
    for (const sorcerer of sorcerers) gameOf(turn, sorcerer.system).passTime?.(turn, sorcerer, clock.minute, at)
    clock.minute = at
    if (halting && at < to) halt = due.find(({ purpose }) => purpose !== 'working')
    for (const timer of due) timerDue(turn, timer)
  }

  fact.to = clock.minute
  for (const [character, pool] of pools(turn)) {
    const gained = pool.current - (poolsBefore.get(character)?.current ?? 0)
    if (gained > 0) fact.returns.push({ character, gained, pool })
  }
  return halt ?? null
}

function nextDue(campaign: Campaign, limit: number): { at: number; due: Timer[] } {
  const coming = inOrder(campaign.timers).flatMap((timer) =>
    timer.ends.kind === 'clock' && timer.ends.at > campaign.clock.minute ? [{ timer, at: timer.ends.at }] : [],
  )
  const at = Math.min(limit, ...coming.map((one) => one.at))
  return { at, due: coming.filter((one) => one.at === at).map(({ timer }) => timer) }
}

function pools(turn: Turn): Map<string, Pool> {
  return new Map(
    company(turn.campaign).flatMap(({ id, system, sheet }) => {
      const pool = gameOf(turn, system).pool?.(sheet)
      return pool ? [[id, pool] as const] : []
    }),
  )
}
