// Everything that a seat is sent of the campaign. Like the display's view, it holds no id and no count of secrets.
import { characterIn } from '../campaign/campaign'
import { isSorcerer } from '../characters/character'
import { figuresFor, type PlayerFigure } from '../characters/player-figures'
import { liveView, playerSorcerer, type OpenView, type PlayerCharacter } from '../display/live-view'
import * as field from '../fields'
import { playerFight } from '../fight/view'
import { query } from '../game/action'
import type { World } from '../game/game'
import type { SheetPart } from '../game/seat'
import type { LogLine } from '../logs/log'
import { latestLines } from '../logs/session-log'
import { picturesShown, type ShownPicture } from '../pictures/shown'
import { playerTimers } from '../timers/view'
import { seatedIn, shownWorld, playedCharacterIn } from './seated'
import { whispersOf, type Whisper } from './whispers'

export interface OwnSheet extends PlayerCharacter {
  /** Null for a character with no magic. */
  card: NonNullable<ReturnType<typeof playerSorcerer>> | null
  parts: SheetPart[]
}

export interface SeatScene {
  own: OwnSheet
  turn: 'now' | 'next' | null
  proposes: boolean
  /** Whether there is a plain roll to make. */
  rolls: boolean
  table: OpenView
  /** Newest first. Null while the display is frozen. */
  story: Pick<LogLine, 'when' | 'story' | 'details'>[] | null
  /** The latest that were shown, newest first. None while the display is frozen. */
  pictures: ShownPicture[]
}

export interface SeatView {
  campaign: string
  name: string
  whispers: Whisper[]
  /** Null behind the curtain. */
  scene: SeatScene | null
}

const STORY_LINES = 30
const STORY_PICTURES = 24

function ownSheet(world: World, id: string, onPaper = false): OwnSheet {
  const viewer = { seat: id }
  // A benched character is not on the display, so treat them as at the table to build their sheet.
  const one = { ...characterIn(world.campaign, id), presence: 'table' as const }
  const campaign = { ...world.campaign, characters: { ...world.campaign.characters, [id]: one } }
  const { parts, seat } = seatedIn(world, id)
  return {
    ...(figuresFor({ ...world, campaign }, viewer).get(id) as PlayerFigure),
    workings: playerTimers(world, viewer).flatMap(({ whose, timer }) => (whose?.id === id ? timer : [])),
    card: (isSorcerer(one) && playerSorcerer(world, viewer, one)) || null,
    parts: parts(seat, onPaper),
  }
}

function sceneOf(now: World, id: string): SeatScene | null {
  const world = shownWorld(now)
  // They may have joined since the display was frozen.
  if (!world || world.campaign.characters[id]?.presence === 'gone') return null
  const viewer = { seat: id }
  const own = ownSheet(world, id)
  const { actions } = seatedIn(world, id)
  const place = playerFight(world, viewer, new Map([[id, own]]))?.order[0]
  const lines = world === now ? latestLines(world, viewer, STORY_LINES, ({ heardBy }) => !heardBy?.includes(id)) : null
  return {
    own,
    turn: place?.now ? 'now' : place?.next ? 'next' : null,
    proposes: actions.length > 0,
    rolls: actions.some(({ unasked }) => unasked),
    table: liveView(world, viewer),
    story: lines && lines.map(({ when, story, details }) => ({ when, story, details })).reverse(),
    pictures: lines ? picturesShown(world, viewer, STORY_PICTURES) : [],
  }
}

export function seatView(world: World, id: string): SeatView {
  const { name } = playedCharacterIn(world.campaign, id)
  return { campaign: world.campaign.settings.name, name, whispers: whispersOf(world, id), scene: sceneOf(world, id) }
}

/** A sheet for the GM to print, whatever the display shows. Paper outlasts an effect, so only those with no end count. */
export const printedSheet = query('printed-sheet', { seat: field.id }, (world, { seat }) => {
  const standing = Object.entries(world.campaign.timers).filter(
    ([, { ends, hold }]) => ends.kind === 'broken' && hold === 'unaided',
  )
  const campaign = { ...world.campaign, timers: Object.fromEntries(standing) }
  return ownSheet({ ...world, campaign }, playedCharacterIn(campaign, seat).id, true)
})
