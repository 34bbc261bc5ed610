import { allCharacters, inOrder } from '../campaign/campaign'
import type { Card } from '../game/card'
import { gameOf, type World } from '../game/game'
import { isDown, membersUp } from '../gauges/health'
import { baseGame } from '../rolls/base-game'
import { present } from '../words'
import type { Character, Sorcerer } from './character'
import { allies } from './roster'
import { findNumber, statsOf } from './stat-block'
import type { Stats } from './stats'

export interface GmCharacter extends Omit<Character, 'sheet' | 'order' | 'knownLost' | 'knownTemporary' | 'stats'> {
  stats: Stats
  /** Those that attacks on them use, which are not rolled with. */
  defenses: string[]
  down: boolean
  /** How many of a mob's `count` are not down. */
  standing: number
  /** On the players' side. */
  ally: boolean
  /** The ids of the timers that affect them. */
  conditions: string[]
}

/** The fields returned by the game's `view` are added to these. */
export interface GmSorcerer extends Pick<
  Sorcerer,
  'id' | 'name' | 'role' | 'system' | 'hidden' | 'portrait' | 'health'
> {
  benched: boolean
  /** They have something that the scene's end would end. */
  inScene: boolean
  card: Card
}

export function gmCharacters(world: World): GmCharacter[] {
  const { campaign } = world
  const isAlly = allies(campaign)
  const targets = inOrder(campaign.timers).flatMap(({ id, on }) => on.map((bearer) => ({ id, bearer })))
  const timersByTarget = Map.groupBy(targets, ({ bearer }) => bearer)
  const { less, meets, protection } = baseGame(world).roll ?? {}
  return allCharacters(campaign).map((one) => {
    const { sheet, order, knownLost, knownTemporary, ...traits } = one
    const conditions = timersByTarget.get(one.id)?.map(({ id }) => id) ?? []
    const stats = statsOf(world, one)
    return {
      ...traits,
      stats,
      defenses: present(less, meets, protection).flatMap((name) => findNumber(stats, name)?.[0] ?? []),
      down: isDown(one),
      standing: membersUp(one),
      ally: isAlly(one),
      conditions,
    }
  })
}

export function gmSorcerer(world: World, sorcerer: Sorcerer): GmSorcerer {
  const { id, name, role, system, hidden, portrait, health } = sorcerer
  const game = gameOf(world, system)
  const benched = sorcerer.presence === 'bench'
  return {
    id,
    name,
    role,
    system,
    hidden,
    benched,
    inScene: game.inScene?.(world, sorcerer) ?? false,
    portrait,
    health,
    card: game.card(world, sorcerer),
    ...game.view(world, sorcerer),
  }
}
