import { company, everyone, inOrder, lookUp, type Campaign } from '../campaign/campaign'
import type { Character, Sorcerer } from '../campaign/character'
import { oldestFirst, type Due, type Owed } from '../campaign/owed'
import type { Progress } from '../campaign/progress'
import type { Clock } from '../campaign/snapshot'
import { allies, isDown, stillStanding } from '../fight/health'
import { isRoundless } from '../fight/ticks'
import type { Card } from '../game/card'
import { gameOf, type World } from '../game/game'
import { sceneName } from '../journal/reading'
import { clockVisibility } from '../rules/clocks'
import { owedWords } from '../rules/owed'
import { DAY, nextNoonOrMidnight } from '../time/calendar'
import { skyOf, type Sky } from '../time/sky'
import { inheritedSight } from '../viewers/causes'
import type { Visibility } from '../words'
import { gmFight, type GmFight } from './fight'
import { journalLine, type JournalLine } from './journal'
import { stageFor } from './stage'
import { gmTimer, soonestFirst, type GmTimer } from './timers'

export interface GmCharacter extends Omit<Character, 'sheet' | 'order'> {
  down: boolean
  /** How many of a mob's `count` are not down. */
  standing: number
  /** On the players' side. */
  ally: boolean
  /** The ids of the timers that lie on them. */
  conditions: string[]
}

interface GmClock extends Progress {
  visibility: Visibility
}

/** The game's own fields, from its `view`, stand beside these. */
export interface GmSorcerer extends Pick<
  Sorcerer,
  'id' | 'name' | 'role' | 'system' | 'hidden' | 'portrait' | 'health'
> {
  benched: boolean
  /** They have something that the scene's end would end. */
  inScene: boolean
  card: Card
}

export interface GmOwed<Data extends Due = Due> extends Owed<Data> {
  who: string
  label: string
  /** What it is owed for. */
  reason: string
  /** Of its cause. */
  visibility: Visibility
  /** How many rows are in its group. */
  alike: number
}

export interface GmView {
  settings: Campaign['settings']
  clock: Omit<Clock, 'scene'> & { scene: string; sessionName: string; nextTurn: 'noon' | 'midnight' }
  sky: Sky
  characters: GmCharacter[]
  sorcerers: GmSorcerer[]
  fight: GmFight | null
  /** A new fight would go by ticks. */
  roundless: boolean
  clocks: GmClock[]
  timers: GmTimer[]
  /** Workings that players think are running. They came to nothing, on a target whom players do not know of. */
  seeming: GmTimer[]
  /** Oldest first. */
  owed: GmOwed[]
  boards: Record<string, unknown>
  /** The latest few, newest first. */
  journal: JournalLine[]
  /** `stakes` is whose are on the display. */
  display: { curtain: boolean; frozen: boolean; stakes: string | null }
}

const RECENT_ENTRIES = 12

/** Of each group in the owed tray, it holds the newest `owedRows`. */
export function gmView(world: World, owedRows: number): GmView {
  const { campaign, history } = world
  const { clock, display, stage } = campaign
  const timers = soonestFirst(campaign)
  return {
    settings: campaign.settings,
    clock: {
      ...clock,
      scene: sceneName(world, 'gm', clock.scene),
      sessionName: campaign.sessions[clock.session]?.name ?? '',
      nextTurn: nextNoonOrMidnight(clock.minute) % DAY === 0 ? 'midnight' : 'noon',
    },
    sky: skyOf(campaign),
    characters: gmCharacters(campaign),
    sorcerers: company(campaign).map((sorcerer) => gmSorcerer(world, sorcerer)),
    fight: gmFight(world),
    roundless: isRoundless(world),
    clocks: inOrder(campaign.clocks).map((one) => ({ ...one, visibility: clockVisibility(world, one) })),
    timers: timers.flatMap((timer) => (timer.seeming ? [] : gmTimer(world, timer))),
    seeming: timers.flatMap((timer) => (timer.seeming ? gmTimer(world, timer) : [])),
    owed: history
      .owedGroups(owedRows)
      .flatMap(({ size, rows }) => rows.map((row) => gmOwed(world, row, size)))
      .sort(oldestFirst),
    boards: Object.fromEntries(world.games.flatMap((game) => (game.board ? [[game.id, game.board(world)]] : []))),
    journal: history
      .search({})
      .take(RECENT_ENTRIES)
      .map((entry) => journalLine(world, entry))
      .toArray(),
    display: {
      curtain: display.curtain,
      frozen: display.frozen !== null,
      stakes: stage.stakes && stageFor(world, 'table').stakes && stage.stakes.sorcerer,
    },
  }
}

function gmCharacters(campaign: Campaign): GmCharacter[] {
  const isAlly = allies(campaign)
  const lying = inOrder(campaign.timers).flatMap(({ id, on }) => on.map((bearer) => ({ id, bearer })))
  const borne = Map.groupBy(lying, ({ bearer }) => bearer)
  return everyone(campaign).map((one) => {
    const { sheet, order, ...traits } = one
    const conditions = borne.get(one.id)?.map(({ id }) => id) ?? []
    return { ...traits, down: isDown(one), standing: stillStanding(one), ally: isAlly(one), conditions }
  })
}

export function gmOwed(world: World, row: Owed, alike: number): GmOwed {
  const who = lookUp(world.campaign.characters, row.sorcerer)?.name ?? ''
  return { ...row, ...owedWords(world, row), who, alike, visibility: inheritedSight(world, row).visibility }
}

function gmSorcerer(world: World, sorcerer: Sorcerer): GmSorcerer {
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
