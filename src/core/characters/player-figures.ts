// What players see of anyone at the table, with or without a sheet.
import { allCharacters, inOrder } from '../campaign/campaign'
import type { World } from '../game/game'
import { asKnown, healthWord, isDown, membersUp, type HealthWord } from '../gauges/health'
import { whoIs, type Viewer } from '../secrecy/project'
import { seenTimer } from '../timers/secrecy'
import { timeLeft, type PlayerTimer } from '../timers/view'
import type { Character } from './character'
import { allies } from './roster'

export interface PlayerFigure {
  name: string
  portrait: string | null
  /** On the players' side. */
  ally: boolean
  /** How many of a mob still stand. Null for one alone, and once all are down. */
  count: number | null
  /** Null unless they are on the players' side. */
  health: Character['health']
  /** Given for the players' side, and for others if the GM allows. */
  healthWord: HealthWord | null
  conditions: PlayerTimer[]
}

/** By id. Sorcerers are in the GM's order and the rest are sorted by name, so the order gives no secret away. */
export type Figures = Map<string, PlayerFigure>

export function figuresFor(world: World, viewer: Exclude<Viewer, 'gm'>): Figures {
  const { campaign } = world
  const isAlly = allies(campaign)
  const figures: Figures = new Map()
  const known = allCharacters(campaign).flatMap((one) => {
    const who = one.presence === 'table' && whoIs(campaign, viewer, one.id)
    return who ? { one: isAlly(one) ? one : asKnown(one), who, key: one.system ? '' : who.name } : []
  })
  for (const { one, who } of known.sort((a, b) => a.key.localeCompare(b.key, 'en'))) {
    const ally = isAlly(one)
    // A mob's count is public, so players may also know when all are down.
    const fallen = one.count > 1 && isDown(one)
    figures.set(one.id, {
      name: who.name,
      // Their face would give away one who goes under another name.
      portrait: who.name === one.name ? one.portrait : null,
      ally,
      count: one.count > 1 && !fallen ? membersUp(one) : null,
      health: ally ? one.health : null,
      healthWord: one.health && (ally || one.healthShown || fallen) ? healthWord(one.health) : null,
      conditions: [],
    })
  }
  for (const timer of inOrder(campaign.timers)) {
    const seen = timer.targeted && seenTimer(world, viewer, timer)
    if (!seen) continue
    const condition = { title: seen.title, purpose: timer.purpose, left: seen.timed ? timeLeft(campaign, timer) : null }
    for (const { id } of seen.on) figures.get(id)?.conditions.push(condition)
  }
  return figures
}
