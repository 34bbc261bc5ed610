import { plainCalendar, plainMoon, type Calendar, type Moons } from './time/almanac'
import { HOUR } from './time/calendar'
import type { RandomTable } from './dice/random-table'
import { refuse } from './refusal'
import type { Timer } from './timer'
import type { PlayerView } from './views/player-view'
import type { PoolDisplay } from './words'

export interface Sorcerer<Sheet = unknown> {
  id: string
  name: string
  role: 'player' | 'npc'
  system: string
  hidden: boolean
  /** A removed sorcerer is kept as `gone`, so that the journal still knows their name and whether it is a secret. */
  seat: 'table' | 'bench' | 'gone'
  order: number
  portrait: string | null
  sheet: Sheet
}

/** Something the GM still has to rule on, kept so that it need not stop a fight. */
export interface Owed<Data = unknown> {
  id: string
  order: number
  sorcerer: string
  label: string
  /** False when the rules only offer it. */
  required: boolean
  /** The journal entry that it follows from. Withholding that makes `data.visibility`, if there is one, GM only. */
  entry: number | null
  data: Data
}

export interface Clock {
  minute: number
  scene: string
  round: number | null
  session: number
}

/** A cast not yet rolled, as the players may see it. */
export interface Stakes {
  sorcerer: string
  title: string
  /** Shown whoever casts. */
  lines: string[]
  /** Shown only for a player's sorcerer. */
  odds: string
  /** Shown only where pools are shown exactly. */
  price: string
}

/** The whole current state. It is stored entity by entity, and never rebuilt from the journal. */
export interface Campaign {
  settings: { name: string; pools: PoolDisplay; wikiHeader: string; wikiFooter: string }
  clock: Clock
  calendar: Calendar
  moons: Moons
  /** The middle of the player display: the last public entry worth showing large, or the stakes of the next. */
  stage: { entry: number | null; stakes: Stakes | null }
  /** Outside undo, so that taking back a mistake never lifts the curtain. */
  display: { curtain: boolean; frozen: PlayerView | null }
  sessions: Record<string, { number: number; name: string }>
  sorcerers: Record<string, Sorcerer>
  timers: Record<string, Timer>
  owed: Record<string, Owed>
  /** The GM's own tables: replacements for a game's, under its id, and extra ones. */
  tables: Record<string, RandomTable>
  /** By game, where the GM has changed any. */
  houseRules: Record<string, unknown>
  /** By game: what its sorcerers share, such as an order of battle. */
  boards: Record<string, unknown>
}

export function newCampaign(name: string): Campaign {
  return {
    settings: { name, pools: 'exact', wikiHeader: '', wikiFooter: '' },
    clock: { minute: 8 * HOUR, scene: '', round: null, session: 1 },
    calendar: plainCalendar(),
    moons: [plainMoon()],
    stage: { entry: null, stakes: null },
    display: { curtain: false, frozen: null },
    sessions: { 1: { number: 1, name: '' } },
    sorcerers: {},
    timers: {},
    owed: {},
    tables: {},
    houseRules: {},
    boards: {},
  }
}

/** Own keys only: an id may well be "constructor". */
export function lookUp<Item>(items: Record<string, Item>, id: string | null): Item | undefined {
  return id !== null && Object.hasOwn(items, id) ? items[id] : undefined
}

export function inOrder<Item extends { order: number }>(items: Record<string, Item>): Item[] {
  return Object.values(items).sort((a, b) => a.order - b.order)
}

export function nextOrder(items: Record<string, { order: number }>): number {
  return Object.values(items).reduce((last, item) => Math.max(last, item.order), 0) + 1
}

/** Everyone at the table or on the bench, in the GM's order. */
export function company(campaign: Campaign): Sorcerer[] {
  return inOrder(campaign.sorcerers).filter((sorcerer) => sorcerer.seat !== 'gone')
}

export function sorcererIn(campaign: Campaign, id: string, field = 'sorcerer'): Sorcerer {
  const sorcerer = lookUp(campaign.sorcerers, id)
  if (sorcerer && sorcerer.seat !== 'gone') return sorcerer
  const ids = company(campaign).map((other) => `"${other.id}"`)
  const fix = ids.length > 0 ? `Use one of ${ids.slice(0, 12).join(', ')}.` : 'Add a sorcerer first.'
  return refuse('not-found', `"${field}" names "${id}", who is not in this campaign. ${fix}`)
}

export function sessionTitle(campaign: Campaign, number: number): string {
  const name = campaign.sessions[number]?.name
  return name ? `Session ${number}: ${name}` : `Session ${number}`
}
