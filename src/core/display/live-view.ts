// Everything the player display is ever sent. It holds no id, and no count of anything that players do not see.
import { publicEvents, skyOf, type PublicEvent, type Sky } from '../calendar/sky'
import { characterIn, houseOf, inOrder } from '../campaign/campaign'
import { isSorcerer, type Sorcerer } from '../characters/character'
import { figuresFor, type PlayerFigure } from '../characters/player-figures'
import { publicTurns } from '../fight/order'
import { seenFighting } from '../fight/seen-ticks'
import { playerFight, type PlayerFight } from '../fight/view'
import type { Meter, PlayerCard } from '../game/card'
import { gameOf, type World } from '../game/game'
import type { Pool } from '../journal/entry'
import { sceneName } from '../journal/reading'
import type { Progress } from '../progress/clock'
import { clockVisibility } from '../progress/filling'
import { passes, project, whoIs, type Viewer } from '../secrecy/project'
import { sheetAsSeen } from '../secrecy/seeming'
import { playerTimers, type PlayerTimer } from '../timers/view'
import { present } from '../words'
import { stageFor, type Stage } from './spotlight'

interface SorcererCard extends PlayerCard {
  name: string
  meter: Meter | null
  /** The pool in a word, where the GM shows pools vaguely. */
  vigor: string
}

export interface PlayerCharacter extends PlayerFigure {
  workings: PlayerTimer[]
}

export type PlayerSorcerer = PlayerCharacter & SorcererCard

export interface OpenView extends Stage {
  curtain: false
  campaign: string
  sky: Sky
  /** Today's public events. */
  events: PublicEvent[]
  scene: string
  round: number | null
  fight: PlayerFight | null
  clocks: Pick<Progress, 'name' | 'segments' | 'filled'>[]
  sorcerers: PlayerSorcerer[]
  /** The players' characters who have no sheet. */
  party: PlayerCharacter[]
  /** `fighting` is whether they are in the fight. */
  npcs: (PlayerFigure & { signs: string[]; fighting: boolean })[]
  /** Timers whose source is hidden, or whose owner is not at the table. */
  effects: PlayerTimer[]
}

function vigorOf({ current, max }: Pool): string {
  if (current <= 0) return 'Spent'
  return current >= max ? 'Full' : current > (max * 2) / 3 ? 'Strong' : current > max / 3 ? 'Waning' : 'Low'
}

/** Undefined for a sorcerer whom the viewer does not know. */
export function playerSorcerer(world: World, viewer: Viewer, sorcerer: Sorcerer): SorcererCard | undefined {
  const { campaign } = world
  const who = whoIs(campaign, viewer, sorcerer.id)
  if (!who) return undefined
  const game = gameOf(world, sorcerer.system)
  const sheet = project(world, viewer, game.sheet, sheetAsSeen(world, sorcerer), { owner: sorcerer.id })
  const { emblem, line, doing, marks } = game.playerCard(sheet, { campaign: houseOf(campaign) })
  const pool = passes(campaign, viewer, 'vague', sorcerer) && game.pool?.(sorcerer.sheet)
  const exact = passes(campaign, viewer, 'pool', sorcerer)
  return {
    name: who.name,
    emblem,
    line,
    meter:
      pool && exact
        ? game.card(world, { ...sorcerer, sheet: game.publicSheet?.(world, sorcerer.sheet) ?? sorcerer.sheet }).meter
        : null,
    vigor: pool && !exact ? vigorOf(pool) : '',
    doing,
    marks,
  }
}

export function liveView(now: World, viewer: Exclude<Viewer, 'gm'> = 'table'): OpenView {
  const { round } = publicTurns(now.campaign)
  const campaign = { ...now.campaign, clock: { ...now.campaign.clock, round } }
  const world = { ...now, campaign }
  const figures = figuresFor(world, viewer)
  const timers = playerTimers(
    world,
    viewer,
    ({ whose, on }) => !whose && on.length > 0 && on.every(({ id }) => figures.has(id)),
  )
  const byOwner = Map.groupBy(timers, ({ whose }) => (whose && figures.has(whose.id) ? whose.id : null))
  const workingsOf = (id: string | null): PlayerTimer[] => byOwner.get(id)?.map(({ timer }) => timer) ?? []
  const fighters = seenFighting(world)
  const known = [...figures].map(([id, figure]) => {
    const one = characterIn(campaign, id)
    return {
      role: one.role,
      fighting: fighters.has(id),
      figure,
      card: isSorcerer(one) && playerSorcerer(world, viewer, one),
      workings: workingsOf(id),
    }
  })
  const players = known.filter(({ role }) => role === 'player')
  return {
    curtain: false,
    campaign: campaign.settings.name,
    sky: skyOf(campaign),
    events: publicEvents(campaign),
    scene: sceneName(world, viewer, campaign.clock.scene),
    round,
    fight: playerFight(now, viewer, figures),
    clocks: inOrder(campaign.clocks)
      .filter((clock) => clockVisibility(world, clock) === 'public')
      .map(({ name, segments, filled }) => ({ name, segments, filled })),
    sorcerers: players.flatMap(({ figure, card, workings }) => (card ? { ...figure, ...card, workings } : [])),
    party: players.flatMap(({ figure, card, workings }) => (card ? [] : { ...figure, workings })),
    npcs: known.flatMap(({ role, fighting, figure, card, workings }) => {
      const { doing, marks } = card || {}
      const signs = present(doing, ...workings.map(({ title }) => title), ...(marks ?? []))
      return role === 'npc' ? { ...figure, signs, fighting } : []
    }),
    effects: workingsOf(null),
    ...stageFor(world, viewer),
  }
}
