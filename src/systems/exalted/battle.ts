// The tick track. The tick and the reaction count are public, so only known combatants ever move them.
import { lookUp } from '../../core/campaign/campaign'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import type { Sum } from '../../core/dice/sum'
import { warn, type Turn } from '../../core/journal/record'
import { listed } from '../../core/words'
import { clearDebts } from './debts'
import { poolOf, type Result } from './dice'
import type { Timing } from './facts'
import { sorcerersOf, SYSTEM, tell } from './kit'
import type { Sheet } from './sheet'
import { TICK_NAMES, type TickScale } from './words'

export interface Combatant {
  /** A sorcerer's own id, unless this is an `other`. */
  id: string
  other: { name: string; hidden: boolean; player: boolean } | null
  /** Of their usual action. */
  speed: number
  /** Null while they are out of the order of play: in a rite, or owing Join Battle. */
  next: number | null
  /** The tick from which an owed Join Battle counts. */
  lostAt: number | null
  /** Their opening roll, for as long as a better one can still move them. */
  opening: Result | null
}

export interface Battle {
  scale: TickScale
  tick: number
  /** The last tick that is wholly past. Whoever was due between it and `tick` has not missed their turn. */
  past: number
  reaction: number
  /** False until a known combatant acts or the tick moves: until then, each Join Battle is an opening roll. */
  begun: boolean
  combatants: Combatant[]
}

export const USUAL_SPEED = 5
const SLOWEST_REACTION = 6

export function battleIn({ campaign }: World): Battle | undefined {
  return lookUp(campaign.boards, SYSTEM) as Battle | undefined
}

export function openBattle(turn: Turn): Battle {
  const fresh: Battle = { scale: 'ticks', tick: 0, past: -1, reaction: 0, begun: false, combatants: [] }
  turn.campaign.boards[SYSTEM] ??= fresh
  return turn.campaign.boards[SYSTEM] as Battle
}

export function identityOf({ campaign }: World, { id, other }: Combatant): NonNullable<Combatant['other']> {
  const sorcerer = lookUp(campaign.sorcerers, id)
  return other ?? { name: sorcerer?.name ?? '', hidden: sorcerer?.hidden ?? true, player: sorcerer?.role === 'player' }
}

export function knownIn(world: World): Combatant[] {
  return battleIn(world)?.combatants.filter((one) => !identityOf(world, one).hidden) ?? []
}

export function placeOf(world: World, sorcerer: string): Combatant | undefined {
  return battleIn(world)?.combatants.find(({ id, other }) => id === sorcerer && !other)
}

export function combatantIn(world: World, id: string, name = 'combatant'): Combatant {
  const found = battleIn(world)?.combatants.find((one) => one.id === id)
  return found ?? refuse('not-found', `"${name}" names "${id}", who is not in the battle. Have them join it first.`)
}

export function joinPool(sheet: Sheet, added = 0): Sum {
  return poolOf(sheet, ['wits', 'awareness'], 'ticks', added)
}

export function delayOf({ reaction }: Battle, { successes, botch }: Result): number {
  return botch ? SLOWEST_REACTION : Math.min(SLOWEST_REACTION, Math.max(0, reaction - successes))
}

export function placeOpeners(battle: Battle): void {
  for (const one of battle.combatants) if (one.opening) one.next = delayOf(battle, one.opening)
}

/** Places a combatant by Join Battle. Gives null for an opening roll, whose tick is not final. */
export function joinBy(turn: Turn, combatant: Combatant, { successes, botch }: Result): Timing | null {
  const battle = openBattle(turn)
  if (battle.begun || combatant.lostAt !== null) {
    const at = combatant.lostAt ?? battle.tick
    return schedule(turn, combatant, at, at + delayOf(battle, { successes, botch }))
  }
  if (!combatant.other) clearDebts(turn, combatant.id, 'join')
  combatant.opening = { successes, botch }
  if (!identityOf(turn, combatant).hidden)
    battle.reaction = Math.max(...knownIn(turn).map(({ opening }) => opening?.successes ?? 0))
  placeOpeners(battle)
  return null
}

export function schedule(turn: Turn, combatant: Combatant, at: number, next: number | null): Timing {
  Object.assign(combatant, { next, opening: null, lostAt: null })
  if (!combatant.other) clearDebts(turn, combatant.id, 'join')
  return { scale: openBattle(turn).scale, at, next }
}

export function moveTick(battle: Battle, tick: number, past = battle.tick): void {
  Object.assign(battle, { tick, past, begun: true })
  for (const one of battle.combatants) one.opening = null
}

/** The tick of their next action. One who let their turn go by acts now, but shaping keeps its own beat. */
export function dueAt(battle: Battle, { next }: Combatant, shaping: boolean): number {
  return next !== null && (shaping || next > battle.past) ? next : battle.tick
}

/** Brings the battle to a combatant's action, and gives its tick. */
export function takeTurn(turn: Turn, combatant: Combatant, shaping = false): number {
  const battle = openBattle(turn)
  const at = dueAt(battle, combatant, shaping)
  const { name, hidden } = identityOf(turn, combatant)
  const skipped = battle.combatants
    .filter((one) => one.id !== combatant.id && one.next !== null && one.next > battle.past && one.next < at)
    .map((one) => identityOf(turn, one).name)
  if (skipped.length > 0) warn(turn, `${name} acts on ${TICK_NAMES[battle.scale]} ${at}, ahead of ${listed(skipped)}.`)
  if (!hidden) moveTick(battle, Math.max(at, battle.tick), at > battle.tick ? battle.tick : battle.past)
  return at
}

export function withdraw(turn: Turn, combatant: Combatant | undefined): void {
  if (!combatant) return
  const battle = openBattle(turn)
  if (!combatant.other) clearDebts(turn, combatant.id, 'join')
  battle.combatants = battle.combatants.filter(({ id }) => id !== combatant.id)
}

export function endBattle(turn: Turn): void {
  for (const { id } of sorcerersOf(turn)) clearDebts(turn, id, 'join')
  if (!battleIn(turn)) return
  tell(turn, { kind: 'time', visibility: knownIn(turn).length > 0 ? 'public' : 'gm', fact: { type: 'battle-ended' } })
  delete turn.campaign.boards[SYSTEM]
}
