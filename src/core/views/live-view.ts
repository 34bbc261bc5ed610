// Everything the player display is ever sent. It holds no id, and no count of anything that players do not see.
import { company } from '../campaign/campaign'
import type { Sorcerer } from '../campaign/character'
import type { Pool } from '../campaign/entry'
import type { Meter, PlayerCard } from '../game/card'
import { gameOf, type World } from '../game/game'
import { sceneName } from '../journal/reading'
import { skyOf, type Sky } from '../time/sky'
import { passes, project, whoIs, type Viewer } from '../viewers/project'
import { stageFor, type Stage } from './stage'
import { playerTimers, type PlayerTimer } from './timers'

export interface PlayerSorcerer extends PlayerCard {
  name: string
  portrait: string | null
  meter: Meter | null
  /** The pool in a word, where the GM shows pools vaguely. */
  vigor: string
  workings: PlayerTimer[]
}

export interface OpenView extends Stage {
  curtain: false
  campaign: string
  sky: Sky
  scene: string
  round: number | null
  sorcerers: PlayerSorcerer[]
  npcs: { name: string; portrait: string | null; signs: string[] }[]
  /** With no known cause, or nobody's at the table. */
  effects: PlayerTimer[]
}

function vigorOf({ current, max }: Pool): string {
  if (current <= 0) return 'Spent'
  return current >= max ? 'Full' : current > (max * 2) / 3 ? 'Strong' : current > max / 3 ? 'Waning' : 'Low'
}

/** Undefined for a sorcerer whom the viewer does not know. */
export function playerSorcerer(
  world: World,
  viewer: Viewer,
  sorcerer: Sorcerer,
): Omit<PlayerSorcerer, 'workings'> | undefined {
  const { campaign } = world
  const who = whoIs(campaign, viewer, sorcerer.id)
  if (!who) return undefined
  const game = gameOf(world, sorcerer.system)
  const sheet = project(world, viewer, game.sheet, sorcerer.sheet, { owner: sorcerer.id })
  const { emblem, line, doing, marks } = game.playerCard(sheet, { campaign: { houseRules: campaign.houseRules } })
  const pool = passes(campaign, viewer, 'vague', sorcerer) && game.pool?.(sorcerer.sheet)
  const exact = passes(campaign, viewer, 'pool', sorcerer)
  return {
    name: who.name,
    // Their face would give away one who goes under another name.
    portrait: who.name === sorcerer.name ? sorcerer.portrait : null,
    emblem,
    line,
    meter: pool && exact ? game.card(world, sorcerer).meter : null,
    vigor: pool && !exact ? vigorOf(pool) : '',
    doing,
    marks,
  }
}

export function liveView(world: World, viewer: Exclude<Viewer, 'gm'> = 'table'): OpenView {
  const { campaign } = world
  const timers = playerTimers(world, viewer)
  const known = company(campaign).flatMap((sorcerer) => {
    const card = sorcerer.presence === 'table' && playerSorcerer(world, viewer, sorcerer)
    const workings = timers.flatMap(({ whose, timer }) => (whose?.id === sorcerer.id ? timer : []))
    return card ? { id: sorcerer.id, role: sorcerer.role, card: { ...card, workings } } : []
  })
  return {
    curtain: false,
    campaign: campaign.settings.name,
    sky: skyOf(campaign),
    scene: sceneName(world, viewer, campaign.clock.scene),
    round: campaign.clock.round,
    sorcerers: known.flatMap(({ role, card }) => (role === 'player' ? card : [])),
    npcs: known.flatMap(({ role, card: { name, portrait, doing, workings, marks } }) => {
      const signs = [doing, ...workings.map(({ title }) => title), ...(marks ?? [])].filter(Boolean)
      return role === 'npc' ? { name, portrait, signs } : []
    }),
    effects: timers.flatMap(({ whose, timer }) => (known.some(({ id }) => id === whose?.id) ? [] : timer)),
    ...stageFor(world, viewer),
  }
}
