// A fight by ticks. The tick and the reaction count are public, so only known combatants ever move them.
import { allSorcerers, deepCopy } from '../campaign/campaign'
import { nameOf, sorcererAndGame } from '../characters/roster'
import { gameOf, warn, type Transaction, type World } from '../game/game'
import { refuse } from '../refusal'
import { inheritedSight, isKnown } from '../secrecy/causes'
import { listed, TICK_NAMES, type TickScale } from '../words'
import { bringToTable, notFighting } from './combatants'
import type { Reaction, TickFight, TickPlace } from './fight'

export const USUAL_SPEED = 5
const SLOWEST_REACTION = 6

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

export function placeIn(world: World, character: string, field = 'combatant'): TickPlace {
  return placeOf(world, character) ?? notFighting(character, field)
}

/** A combatant's place, created if need be. A new one has no tick until `joinBy` or `schedule` is called. */
export function enterTicks(tx: Transaction, id: string, speed = USUAL_SPEED): TickPlace {
  bringToTable(tx, id)
  if (!placeOf(tx, id)) openTicks(tx).combatants.push({ id, speed, next: null, lostAt: null, opening: null })
  return placeIn(tx, id)
}

export function knownIn(world: World): TickPlace[] {
  return ticksIn(world)?.combatants.filter(({ id }) => isKnown(world.campaign, id)) ?? []
}

/** Soonest first. Ties keep the order of joining, so nobody's place depends on who else is there. */
export function inTickOrder({ combatants }: TickFight): TickPlace[] {
  return combatants.toSorted((a, b) => (a.next ?? Number.MAX_VALUE) - (b.next ?? Number.MAX_VALUE))
}

export function delayOf({ reaction }: TickFight, { successes, botch }: Reaction): number {
  return botch ? SLOWEST_REACTION : Math.min(SLOWEST_REACTION, Math.max(0, reaction - successes))
}

function placeOpeners(fight: TickFight): void {
  for (const one of fight.combatants) if (one.opening) one.next = delayOf(fight, one.opening)
}

/** Until the fight has begun, sets the reaction count to the best opening roll of a known combatant. */
export function updateReactionCount(tx: Transaction): void {
  const fight = ticksIn(tx)
  if (!fight || fight.begun) return
  fight.reaction = Math.max(0, ...knownIn(tx).map(({ opening }) => opening?.successes ?? 0))
  placeOpeners(fight)
}

function notifyPlaced(tx: Transaction, { id }: TickPlace): void {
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
  if (isKnown(tx.campaign, place.id)) updateReactionCount(tx)
  else placeOpeners(fight)
  notifyPlaced(tx, place)
  return null
}

export function schedule(tx: Transaction, place: TickPlace, at: number, next: number | null): Timing {
  Object.assign(place, { next, opening: null, lostAt: null })
  delete place.trail
  notifyPlaced(tx, place)
  return { scale: openTicks(tx).scale, at, next }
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
  for (const one of fight.combatants) one.opening = null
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

/** Runs `act`, which moves a combatant and returns its entry's id. The move is made as secret as that entry. */
export function movedBy(tx: Transaction, character: string, act: () => number): number {
  const [fight, place] = [ticksIn(tx), placeOf(tx, character)]
  if (!fight || !place || !isKnown(tx.campaign, character)) return act()
  const was = deepCopy({ tick: fight.tick, ticks: fight.trail, next: place.next, moves: place.trail })
  const cause = act()
  place.trail = [...(was.moves ?? []), { cause, from: was.next }]
  if (fight.tick !== was.tick || (was.ticks && !fight.trail))
    fight.trail = [...(was.ticks ?? []), { causes: [cause], from: was.tick }]
  return cause
}

/** The fight as players take it to be: whoever last acted in secret seems to be waiting still. */
export function publicTicks(world: World, fight: TickFight): TickFight {
  const isOpen = (cause: number): boolean => inheritedSight(world, { cause }).visibility === 'public'
  const firstUnseen = <Move>(trail: Move[] = [], seen: (move: Move) => boolean): Move | undefined =>
    trail[trail.findLastIndex(seen) + 1]
  const combatants = fight.combatants.flatMap((place) => {
    const unseen = firstUnseen(place.trail, ({ cause }) => isOpen(cause))
    return isKnown(world.campaign, place.id) ? { ...place, next: unseen ? unseen.from : place.next } : []
  })
  const tick = firstUnseen(fight.trail, ({ causes }) => causes.some(isOpen))?.from ?? fight.tick
  return { ...fight, tick, combatants }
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
  const skipped = fight.combatants
    .filter(({ id, next }) => id !== place.id && next !== null && next > fight.past && next < at)
    .map(({ id }) => nameOf(campaign, id))
  if (skipped.length > 0)
    warn(tx, `${nameOf(campaign, place.id)} acts on ${TICK_NAMES[fight.scale]} ${at}, ahead of ${listed(skipped)}.`)
  if (isKnown(campaign, place.id)) moveTick(fight, Math.max(at, fight.tick))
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

/** True while the tick has not yet reached any known combatant, so that it is nobody's turn. */
export function isBetweenTurns(world: World): boolean {
  const fight = ticksIn(world)
  const ticks = knownIn(world).flatMap(({ next }) => next ?? [])
  return fight !== undefined && ticks.length > 0 && (!fight.begun || Math.min(...ticks) > fight.tick)
}

function advanceToNextDue(tx: Transaction): void {
  const fight = openTicks(tx)
  if (isBetweenTurns(tx)) stopAt(tx, Math.max(fight.tick, Math.min(...knownIn(tx).flatMap(({ next }) => next ?? []))))
}

/** The first in the order takes their usual action, or what their game has them do, and the tick goes on. */
export function nextByTicks(tx: Transaction): void {
  const [first] = inTickOrder(openTicks(tx))
  if (!first || first.next === null) refuse('invalid', 'Nobody is in the order. Have someone join the fight first.')
  if (!isBetweenTurns(tx)) {
    const player = sorcererAndGame(tx, first.id)
    if (!player?.game.fight?.act?.(tx, player.sorcerer)) {
      // The public tick does not stop for a hidden combatant, so being passed must not delay them.
      const at = takeTurn(tx, first, !isKnown(tx.campaign, first.id))
      schedule(tx, first, at, at + Math.max(1, first.speed))
    }
  }
  advanceToNextDue(tx)
}
