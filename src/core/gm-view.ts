import { skyOf, type Sky } from './calendar/sky'
import { allSorcerers, inOrder, type Campaign } from './campaign/campaign'
import type { Clock } from './campaign/snapshot'
import { gmCharacters, gmSorcerer, type GmCharacter, type GmSorcerer } from './characters/gm-view'
import { stageFor } from './display/spotlight'
import { isRoundless } from './fight/ticks'
import { gmFight, type GmFight } from './fight/view'
import type { World } from './game/game'
import { sceneName } from './journal/reading'
import { journalLine, type JournalLine } from './journal/view'
import { memoize } from './memoize'
import type { Note } from './notes/note'
import { oldestFirst } from './owed/owed'
import { gmOwed, type GmOwed } from './owed/view'
import type { Picture } from './pictures/picture'
import { pictureUp } from './pictures/shown'
import type { Progress } from './progress/clock'
import { clockVisibility } from './progress/filling'
import { baseGame, baseOf, type RollRules } from './rolls/base-game'
import { DAY, nextNoonOrMidnight } from './time/minutes'
import { gmTimer, soonestFirst, type GmTimer } from './timers/view'
import type { Visibility } from './words'

interface GmClock extends Progress {
  visibility: Visibility
}

export interface GmView {
  settings: Campaign['settings'] & { base: string }
  clock: Omit<Clock, 'scene' | 'corrected' | 'rest'> & {
    scene: string
    sessionName: string
    nextTurn: 'noon' | 'midnight'
  }
  sky: Sky
  /** How the base game rolls, or null if it has no dice. */
  rolls: RollRules | null
  characters: GmCharacter[]
  sorcerers: GmSorcerer[]
  fight: GmFight | null
  /** A new fight would go by ticks. */
  roundless: boolean
  clocks: GmClock[]
  timers: GmTimer[]
  /** Decoy timers: workings that failed on a hidden target, which players believe are running. */
  seeming: GmTimer[]
  /** Oldest first. */
  owed: GmOwed[]
  boards: Record<string, unknown>
  /** The latest few, newest first. */
  journal: JournalLine[]
  notes: Note[]
  /** Newest first. */
  pictures: Picture[]
  /** `stakes` is the id of the sorcerer whose stakes are on the display, and `picture` the image that fills it. */
  display: { curtain: boolean; frozen: boolean; stakes: string | null; picture: string | null }
}

const RECENT_ENTRIES = 12

// The same list from view to view, so that no other command pays to sort or compare it.
const notesIn = memoize(inOrder<Note>)
const picturesIn = memoize((pictures: Campaign['pictures']) => inOrder(pictures).reverse())

/** `owedRows` is how many of the newest rows to include from each group in the owed tray. */
export function gmView(world: World, owedRows: number): GmView {
  const { campaign, history } = world
  const { display, stage } = campaign
  const { corrected, rest, ...clock } = campaign.clock
  const timers = soonestFirst(campaign)
  return {
    settings: { ...campaign.settings, base: baseOf(world) },
    clock: {
      ...clock,
      scene: sceneName(world, 'gm', clock.scene),
      sessionName: campaign.sessions[clock.session]?.name ?? '',
      nextTurn: nextNoonOrMidnight(clock.minute) % DAY === 0 ? 'midnight' : 'noon',
    },
    sky: skyOf(campaign),
    rolls: baseGame(world).roll,
    characters: gmCharacters(world),
    sorcerers: allSorcerers(campaign).map((sorcerer) => gmSorcerer(world, sorcerer)),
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
    notes: notesIn(campaign.notes),
    pictures: picturesIn(campaign.pictures),
    display: {
      curtain: display.curtain,
      frozen: display.frozen !== null,
      stakes: stage.stakes && stageFor(world, 'table').stakes && stage.stakes.sorcerer,
      picture: pictureUp(world)?.picture.image ?? null,
    },
  }
}
