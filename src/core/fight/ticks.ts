// A fight by ticks. The tick and the reaction count are public, so only known combatants ever move them.
import { allSorcerers, deepCopy } from '../campaign/campaign'
import { nameOf, sorcererAndGame } from '../characters/roster'
import { gameOf, warn, type Transaction, type World } from '../game/game'
import { revise } from '../journal/record'
import { refuse } from '../refusal'
import { firstStep, isKnown } from '../secrecy/causes'
import { listed, TICK_NAMES, type TickScale } from '../words'
import { bringToTable, notFighting } from './combatants'
import type { Reaction, TickFight, TickPlace } from './fight'
import { isSeen, movesSince, publicPlace, publicTicks, tickTurnKind } from './seen-ticks'

export const USUAL_SPEED = 5
const SLOWEST_REACTION = 6
const STRIKES_KEPT = 20

/** When an action was taken, and when the next is due. */
export interface Timing {
  scale: TickScale
  at: number
  next: number | null
}

/** The fight, if there is one and it goes by ticks. */
export function ticksIn({ campaign: { fight } }: Pick<World, 'campaign'>): TickFight | undefined {
  return fight?.by === 'ticks' ? fight : undefined
}

/** Whether the campaign's games all fight by ticks. */
export function isRoundless(world: World): boolean {
  const sorcerers = allSorcerers(world.campaign)
  return sorcerers.length > 0 && sorcerers.every(({ system }) => gameOf(world, system).fight?.byTicks)
}

/** The fight by ticks, begun if there is no fight. */
export function openTicks(tx: Transaction): TickFight {
  tx.campaign.fight ??= { by: 'ticks', scale: 'ticks', tick: 0, past: -1, reaction: 0, begun: false, combatants: [] }
  return (
    ticksIn(tx) ?? refuse('invalid', 'This fight goes by rounds, so it has no ticks. End it to begin one by ticks.')
  )
}

export function placeOf(world: World, character: string): TickPlace | undefined {
  return ticksIn(world)?.combatants.find(({ id }) => id === character)
}

export function placeIn(world: World, character: string): TickPlace {
  return placeOf(world, character) ?? notFighting(character, 'combatant')
}

/** It has no tick until `joinBy` or `schedule` is called. */
export function newPlace(fight: TickFight, id: string, speed = USUAL_SPEED): TickPlace {
  const place = { id, speed, next: null, lostAt: null, opening: null }
  fight.combatants.push(place)
  return place
}

/** A combatant's place, created if need be. */
export function enterTicks(tx: Transaction, id: string, speed?: number): TickPlace {
  return placeOf(tx, id) ?? newPlace(openTicks(tx), id, speed)
}

/** Those whose turns players see. */
export function knownIn(world: World): TickPlace[] {
  return ticksIn(world)?.combatants.filter((place) => tickTurnKind(world, place) === 'open') ?? []
}

/** Soonest first. Ties keep the order of joining, so nobody's place depends on who else is there. */
export function inTickOrder({ combatants }: TickFight): TickPlace[] {
  return combatants.toSorted((a, b) => (a.next ?? Number.MAX_VALUE) - (b.next ?? Number.MAX_VALUE))
}

export function delayOf({ reaction }: TickFight, { successes, botch }: Reaction): number {
  return botch ? SLOWEST_REACTION : Math.min(SLOWEST_REACTION, Math.max(0, reaction - successes))
}

/** Those who have a turn to come, soonest first. */
export function turnsByTicks(world: World, fight: TickFight): TickPlace[] {
  return inTickOrder(fight).filter((place) => place.next !== null && tickTurnKind(world, place) !== 'none')
}

function placeOpeners(fight: TickFight): void {
  for (const one of fight.combatants) {
    if (one.opening) one.next = delayOf(fight, one.opening)
    for (const move of one.trail ?? []) if (move.opening) move.from = delayOf(fight, move.opening)
  }
}

/** The most successes on any opening roll that players know of. */
function bestOpening(world: World): number {
  const known = ticksIn(world)?.combatants.map((place) => publicPlace(world, place)?.opening?.successes ?? 0)
  return Math.max(0, ...(known ?? []))
}

/**
 * Keeps the fight in step with what players know, which a command of any kind may change. The reaction count is the
 * best opening roll that they know of, unless the GM has set another. A turn that they have seen leaves the trails, so
 * withholding cannot run it back.
 */
export function settleTicks(tx: Transaction): void {
  const fight = ticksIn(tx)
  if (!fight) return
  const wasSeen = (cause: number): boolean => isSeen(tx, cause) || isSeen(tx.before, cause)
  if (fight.trail) fight.trail = movesSince(fight.trail, ({ causes }) => causes.some(wasSeen))
  for (const place of fight.combatants) {
    if (!place.trail) continue
    if (publicPlace(tx, place)) bringToTable(tx, place.id)
    place.trail = movesSince(place.trail, ({ cause, placing }) => !placing && wasSeen(cause))
  }
  if (fight.begun) return
  const [best, was] = [bestOpening(tx), bestOpening(tx.before)]
  if (best === was || (ticksIn(tx.before)?.reaction ?? 0) !== was) return
  fight.reaction = best
  placeOpeners(fight)
}

export function notifyPlaced(tx: Transaction, id: string): void {
  const player = sorcererAndGame(tx, id)
  player?.game.fight?.placed?.(tx, player.sorcerer)
}

/** Places a combatant by their roll to join. Returns null for an opening roll, whose tick is not final. */
export function joinBy(tx: Transaction, place: TickPlace, { successes, botch }: Reaction): Timing | null {
  const fight = openTicks(tx)
  if (fight.begun || place.lostAt !== null) {
    const at = place.lostAt ?? fight.tick
    return schedule(tx, place, at, at + delayOf(fight, { successes, botch }))
  }
  place.opening = { successes, botch }
  place.next = delayOf(fight, place.opening)
  notifyPlaced(tx, place.id)
  return null
}

export function schedule(tx: Transaction, place: TickPlace, at: number, next: number | null): Timing {
  Object.assign(place, { next, opening: null, lostAt: null })
  delete place.before
  const fight = openTicks(tx)
  // One who joined in secret stays unseen until they do something that players read.
  if (publicPlace(tx, place)) delete place.trail
  if (fight.paused?.last?.id === place.id) fight.paused.last = null
  notifyPlaced(tx, place.id)
  return { scale: fight.scale, at, next }
}

/** Takes them out of the order until they roll to join again, which then counts from this tick. */
export function losePlace(tx: Transaction, place: TickPlace): void {
  const { tick } = openTicks(tx)
  schedule(tx, place, tick, null)
  place.lostAt = tick
}

function moveTick(fight: TickFight, tick: number, past = tick > fight.tick ? fight.tick : fight.past): void {
  Object.assign(fight, { tick, past, begun: true })
  delete fight.trail
  delete fight.paused
  for (const one of fight.combatants)
    for (const move of [one, ...(one.trail ?? []), ...(one.before ?? [])]) move.opening = null
}

/** Advances to a tick. Players see it move only if they know of the action that made someone due on it. */
function stopAt(tx: Transaction, tick: number): void {
  const fight = openTicks(tx)
  const due = knownIn(tx).filter(({ next }) => next === tick)
  const causes = due.flatMap(({ trail }) => trail?.at(-1)?.cause ?? [])
  const trail = [...deepCopy(fight.trail ?? []), { causes, from: fight.tick }]
  moveTick(fight, tick)
  if (due.length > 0 && causes.length === due.length) fight.trail = trail
}

/**
 * Runs `act`, which moves a combatant and returns its entry's id. The move is made as secret as that entry. `placing`
 * is for one that takes no turn, such as joining.
 */
export function movedBy(tx: Transaction, character: string, act: () => number, placing = false): number {
  const was = deepCopy({ fight: { ...ticksIn(tx), combatants: [] }, place: placeOf(tx, character) })
  const cause = act()
  const [fight, place] = [ticksIn(tx), placeOf(tx, character)]
  if (!fight || !place) return cause
  const { next: from = null, lostAt = null, opening = null, trail: moves = [], before = [] } = was.place ?? {}
  const action = firstStep(tx, revise(tx, cause)).id
  const isNew = !before.some((one) => one.action === action)
  place.before = isNew
    ? [...before, { action, next: from, lostAt, opening: fight.begun ? null : opening }].slice(-STRIKES_KEPT)
    : before
  if (!isKnown(tx.campaign, character)) return (bringToTable(tx, character), cause)
  const { tick = fight.tick, trail: ticks, paused } = was.fight
  place.trail = [...moves, { cause, from, opening, placing, absent: !was.place }]
  if (fight.tick !== tick || (ticks && !fight.trail)) fight.trail = [...(ticks ?? []), { causes: [cause], from: tick }]
  if (paused && !isSeen(tx, cause)) fight.paused = paused
  settleTicks(tx)
  return cause
}

/** The tick of their next action. One who missed their turn acts now, unless `beat` keeps it on its planned tick. */
export function dueAt(
  { tick, past }: Pick<TickFight, 'tick' | 'past'>,
  { next }: Pick<TickPlace, 'next'>,
  beat: boolean,
): number {
  return next !== null && (beat || next > past) ? next : tick
}

/** Advances the fight to a combatant's action, and returns its tick. Call `schedule` afterward. */
export function takeTurn(tx: Transaction, place: TickPlace, beat = false): number {
  const { campaign } = tx
  const fight = openTicks(tx)
  const at = dueAt(fight, place, beat)
  const skipped = turnsByTicks(tx, fight)
    .filter(({ id, next }) => id !== place.id && next !== null && next > fight.past && next < at)
    .map(({ id }) => nameOf(campaign, id))
  if (skipped.length > 0)
    warn(tx, `${nameOf(campaign, place.id)} acts on ${TICK_NAMES[fight.scale]} ${at}, ahead of ${listed(skipped)}.`)
  if (tickTurnKind(tx, place) === 'open') moveTick(fight, Math.max(at, fight.tick))
  return at
}

/** Goes on to the next tick on which someone known acts. A stop for a hidden combatant would make players wonder. */
export function nextTick(tx: Transaction): number {
  const known = knownIn(tx)
  if (known.length === 0)
    refuse('invalid', 'Nobody whom the players know is in a fight by ticks. Have them join first.')
  const fight = openTicks(tx)
  const coming = known.flatMap(({ next }) => (next !== null && next > fight.tick ? next : []))
  stopAt(tx, coming.length > 0 ? Math.min(...coming) : fight.tick + 1)
  return fight.tick
}

/** Applies the GM's overrides. */
export function setTicks(
  tx: Transaction,
  given: { tick?: number | undefined; reaction?: number | undefined; scale?: TickScale | undefined },
): void {
  const fight = openTicks(tx)
  fight.scale = given.scale ?? fight.scale
  fight.reaction = given.reaction ?? fight.reaction
  placeOpeners(fight)
  if (given.tick !== undefined && given.tick !== fight.tick) moveTick(fight, given.tick, given.tick - 1)
}

function isHiddenTurnNext(world: World, fight: TickFight): boolean {
  const [first] = turnsByTicks(world, fight)
  return first !== undefined && tickTurnKind(world, first) === 'hidden'
}

const knownTicks = (world: World): number[] => knownIn(world).flatMap(({ next }) => next ?? [])

/** True while the tick has not yet reached any known combatant, and no hidden one is acting: it is nobody's turn. */
export function isBetweenTurns(world: World): boolean {
  const [fight, ticks] = [ticksIn(world), knownTicks(world)]
  if (!fight || ticks.length === 0) return false
  return fight.paused ? !isHiddenTurnNext(world, fight) : !fight.begun || Math.min(...ticks) > fight.tick
}

/**
 * The first in the order takes their usual action, or what their game has them do. Then the tick goes on, unless a
 * hidden turn comes first.
 */
export function nextByTicks(tx: Transaction): void {
  const fight = openTicks(tx)
  const [first] = turnsByTicks(tx, fight)
  if (!first) refuse('invalid', 'Nobody in the order can act. Have someone join the fight first.')
  let last = deepCopy(fight.paused?.last ?? null)
  if (!isBetweenTurns(tx)) {
    const player = sorcererAndGame(tx, first.id)
    if (!player?.game.fight?.act?.(tx, player.sorcerer)) {
      const hidden = tickTurnKind(tx, first) === 'hidden'
      const { tick } = publicTicks(tx, fight)
      if (!hidden) last = { id: first.id, next: publicPlace(tx, first)?.next ?? tick, tick }
      // The public tick does not stop for a hidden combatant, so being passed must not delay them.
      const at = takeTurn(tx, first, hidden)
      schedule(tx, first, at, at + Math.max(1, first.speed))
    }
  }
  const ticks = knownTicks(tx)
  delete fight.paused
  if (ticks.length > 0 && isHiddenTurnNext(tx, fight)) fight.paused = { last }
  else if (isBetweenTurns(tx)) stopAt(tx, Math.max(fight.tick, Math.min(...ticks)))
}
