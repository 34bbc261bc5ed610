import { nextNoonOrMidnight, DAY } from '../time/calendar'
import { company, inOrder, lookUp, type Campaign, type Clock, type Owed, type Sorcerer } from '../campaign'
import type { Card } from '../card'
import { gameOf, type World } from '../game'
import { journalLine, type JournalLine } from './journal'
import { skyOf, type Sky } from '../time/sky'
import { gmTimer, soonestFirst, type GmTimer } from './timers'

/** The game's own fields, from its `view`, stand beside these. */
export interface GmSorcerer extends Pick<Sorcerer, 'id' | 'name' | 'role' | 'system' | 'hidden' | 'portrait'> {
  benched: boolean
  card: Card
}

export interface GmOwed<Data = unknown> extends Owed<Data> {
  who: string
  system: string
}

export interface GmView {
  settings: Campaign['settings']
  clock: Clock & { sessionName: string; nextTurn: 'noon' | 'midnight' }
  sky: Sky
  sorcerers: GmSorcerer[]
  timers: GmTimer[]
  owed: GmOwed[]
  boards: Record<string, unknown>
  /** The latest few, newest first. */
  journal: JournalLine[]
  display: { curtain: boolean; frozen: boolean; stakes: boolean }
}

const RECENT_ENTRIES = 12

export function gmView(world: World): GmView {
  const { campaign } = world
  const { clock, display } = campaign
  return {
    settings: campaign.settings,
    clock: {
      ...clock,
      sessionName: campaign.sessions[clock.session]?.name ?? '',
      nextTurn: nextNoonOrMidnight(clock.minute) % DAY === 0 ? 'midnight' : 'noon',
    },
    sky: skyOf(campaign),
    sorcerers: company(campaign).map((sorcerer) => gmSorcerer(world, sorcerer)),
    timers: soonestFirst(campaign).map((timer) => gmTimer(campaign, timer)),
    owed: inOrder(campaign.owed).map((owed) => {
      const sorcerer = lookUp(campaign.sorcerers, owed.sorcerer)
      return { ...owed, who: sorcerer?.name ?? '', system: sorcerer?.system ?? '' }
    }),
    boards: Object.fromEntries(world.games.flatMap((game) => (game.board ? [[game.id, game.board(world)]] : []))),
    journal: world.history.search({}, RECENT_ENTRIES).map((entry) => journalLine(world, entry)),
    display: { curtain: display.curtain, frozen: display.frozen !== null, stakes: campaign.stage.stakes !== null },
  }
}

function gmSorcerer(world: World, sorcerer: Sorcerer): GmSorcerer {
  const { id, name, role, system, hidden, portrait } = sorcerer
  const game = gameOf(world, system)
  const benched = sorcerer.seat === 'bench'
  return {
    id,
    name,
    role,
    system,
    hidden,
    benched,
    portrait,
    card: game.card(world, sorcerer),
    ...game.view(world, sorcerer),
  }
}
