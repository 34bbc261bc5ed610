// The order of play, for the GM and for players.
import { houseOf, lookUp } from '../campaign/campaign'
import type { Figures, PlayerFigure } from '../characters/player-figures'
import { sorcererAndGame } from '../characters/roster'
import type { SeenTicks, World } from '../game/game'
import { passes, project, type Viewer } from '../secrecy/project'
import { sheetAsSeen } from '../secrecy/seeming'
import { capital, dotted, TICK_NAMES } from '../words'
import type { RoundPlace, TickFight } from './fight'
import { actingIn, isInFight, isKnownPlace, publicTurns, currentRound, takesTurn, turnsOf, turnsToCome } from './order'
import { publicTicks } from './seen-ticks'
import { inTickOrder, isBetweenTurns, turnsByTicks } from './ticks'

export interface GmPlace {
  id: string
  /** Those with the same number share a turn. */
  turn: number
  /** By ticks, one is `acting` whose tick has come, and `waiting` otherwise. */
  state: RoundPlace['state']
  /** Null by ticks. */
  initiative: number | null
  /** When they next act. Null by rounds, and while they are out of the order. */
  tick: number | null
  /** Null by rounds. */
  speed: number | null
  /** A note from their game: "Cast on 15". */
  note: string
}

export interface GmFight {
  by: 'rounds' | 'ticks'
  round: number | null
  /** The first of those who are `acting`. */
  active: string | null
  acting: string[]
  /** Those whose turn comes after this one. */
  next: string[]
  order: string[]
  /** In the same order. */
  places: GmPlace[]
  sides: boolean
  ticks: Pick<TickFight, 'scale' | 'tick' | 'reaction' | 'begun'> | null
  /** Whom the players' marker is on, which is someone else during a hidden turn. */
  shown: string[]
}

function noteOn(world: World, viewer: Viewer, id: string, ticks: SeenTicks | null): string {
  const { game, sorcerer } = sorcererAndGame(world, id) ?? {}
  if (!sorcerer || !game?.fight?.note) return ''
  const sheet = project(world, viewer, game.sheet, viewer === 'gm' ? sorcerer.sheet : sheetAsSeen(world, sorcerer), {
    owner: id,
  })
  return game.fight.note(sheet, ticks, { campaign: houseOf(world.campaign) })
}

const idsOf = (places: { id: string }[] = []): string[] => places.map(({ id }) => id)

function gmTicks(world: World, fight: TickFight): Omit<GmFight, 'round' | 'active' | 'order'> {
  const { by, scale, tick, past, reaction, begun } = fight
  const coming = idsOf(turnsByTicks(world, fight))
  const able = new Set(coming)
  const places = inTickOrder(fight).map(({ id, next, speed }, turn): GmPlace => ({
    ...{ id, turn, speed, tick: next, initiative: null },
    state: able.has(id) && next !== null && next <= tick ? 'acting' : 'waiting',
    note: noteOn(world, 'gm', id, { next, tick, past }),
  }))
  const acting = isBetweenTurns(world) ? [] : coming.splice(0, 1)
  const asSeen = publicTicks(world, fight)
  const shown = idsOf(inTickOrder(asSeen).filter(({ next }) => next !== null && next <= asSeen.tick))
  return { by, acting, next: coming.slice(0, 1), places, sides: false, ticks: { scale, tick, reaction, begun }, shown }
}

export function gmFight(world: World): GmFight | null {
  const { campaign } = world
  const { fight } = campaign
  if (!fight) return null
  const rest =
    fight.by === 'ticks'
      ? gmTicks(world, fight)
      : {
          by: fight.by,
          acting: idsOf(actingIn(campaign)),
          next: idsOf(turnsToCome(campaign, takesTurn)[0]?.places),
          places: turnsOf(campaign)
            .filter((sharing) => sharing.some(isInFight))
            .flatMap((sharing, turn) =>
              sharing.filter(isInFight).map(({ id, state, initiative }) => ({
                ...{ id, turn, state, initiative, tick: null, speed: null },
                note: noteOn(world, 'gm', id, null),
              })),
            ),
          sides: fight.sides,
          ticks: null,
          shown: idsOf(publicTurns(campaign).now),
        }
  return { round: currentRound(campaign), active: rest.acting[0] ?? null, order: idsOf(rest.places), ...rest }
}

interface PlayerPlace extends PlayerFigure {
  now: boolean
  next: boolean
  /** They share a turn with the combatant listed before them. */
  shares: boolean
  /** Their tick, unless they are an NPC, and any note from their game. */
  note: string
}

export interface PlayerFight {
  /** "Round 2", "Tick 5", or empty before the first turn. */
  title: string
  order: PlayerPlace[]
}

type Row = Omit<PlayerPlace, keyof PlayerFigure> & { id: string }

function byRounds(world: World, viewer: Viewer): [string, Row[]] {
  const { campaign } = world
  const { round, now, next } = publicTurns(campaign)
  const rows = turnsOf(campaign).flatMap((sharing) =>
    sharing
      .filter((place) => isKnownPlace(campaign, place))
      .map((place, index) => ({
        id: place.id,
        now: now.includes(place),
        next: next.includes(place) && !now.includes(place),
        shares: index > 0,
        note: noteOn(world, viewer, place.id, null),
      })),
  )
  return [round === null ? '' : `Round ${round}`, rows]
}

/** An NPC has a place, but no tick: that would give away their roll, or how long their action takes. */
function byTicks(world: World, viewer: Viewer, fight: TickFight): [string, Row[]] {
  const { campaign } = world
  const asSeen = publicTicks(world, fight)
  const { tick, past, scale } = asSeen
  const known = inTickOrder(asSeen)
  const following = known.find(({ next }) => next !== null && next > tick)
  const rows = known.map(({ id, next }) => {
    const ticks = passes(campaign, viewer, 'table', lookUp(campaign.characters, id)) ? { next, tick, past } : null
    const note = dotted(typeof ticks?.next === 'number' && `On ${ticks.next}`, noteOn(world, viewer, id, ticks))
    return { id, now: next !== null && next <= tick, next: id === following?.id, shares: false, note }
  })
  return [`${capital(TICK_NAMES[scale])} ${tick}`, rows]
}

/** Null unless the viewer knows someone in the fight. */
export function playerFight(world: World, viewer: Viewer, figures: Figures): PlayerFight | null {
  const { fight } = world.campaign
  if (!fight) return null
  const [title, rows] = fight.by === 'ticks' ? byTicks(world, viewer, fight) : byRounds(world, viewer)
  const order = rows.flatMap(({ id, ...row }) => {
    const figure = figures.get(id)
    return figure ? { ...figure, ...row } : []
  })
  return order.length > 0 ? { title, order } : null
}
