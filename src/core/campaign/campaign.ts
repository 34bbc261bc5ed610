import * as z from 'zod'
import { calendarSchema, eventSchema, moonsSchema, plainCalendar, plainMoon } from '../calendar/calendar'
import { character, isPresent, isSorcerer, type Character, type Sorcerer } from '../characters/character'
import { display, stage } from '../display/stage'
import { fight } from '../fight/fight'
import { note } from '../notes/note'
import { picture } from '../pictures/picture'
import { savedEncounter } from '../prep/prep'
import { progress } from '../progress/clock'
import { refuse } from '../refusal'
import { HOUR } from '../time/minutes'
import { timer } from '../timers/timer'
import { POOL_DISPLAYS } from '../words'
import { clock, gameDocument } from './snapshot'

/** The schemas of what a campaign has exactly one of. */
export const SINGLES = {
  settings: z.object({
    name: z.string(),
    pools: z.enum(POOL_DISPLAYS),
    /** Left out until the GM chooses, or the first player's sorcerer joins. */
    base: z.string().optional(),
    wikiHeader: z.string(),
    wikiFooter: z.string(),
  }),
  clock,
  calendar: calendarSchema,
  moons: moonsSchema,
  fight,
  stage,
  /** Outside undo, so that taking back a mistake never lifts the curtain. */
  display,
}

/** The schemas of what a campaign has many of, by id. */
export const COLLECTIONS = {
  sessions: z.object({
    number: z.number(),
    name: z.string(),
    summary: z.string().optional(),
    /** The GM's alone. */
    nextTime: z.string().optional(),
    /** The ids of its starred entries. */
    stars: z.array(z.number()).optional(),
  }),
  characters: character,
  timers: timer,
  clocks: progress,
  events: eventSchema,
  /** Encounters, in no log, search or view until they are put in play. Saved foes are read through `History`. */
  prep: savedEncounter,
  notes: note,
  pictures: picture,
  /** The GM's own tables: replacements for a game's, under its id, and extra ones. */
  tables: z.object({
    name: z.string(),
    dice: z.string(),
    rows: z.array(z.object({ from: z.number(), to: z.number(), text: z.string() })),
  }),
  /** Imported game files. `system` names the registered game that plays each. */
  documents: gameDocument,
  /** By game id, for games whose house rules the GM has changed. */
  houseRules: z.record(z.string(), z.unknown()),
  /** By game id: the differences from the game's own tables of numbers, as a JSON merge patch. */
  houseNumbers: z.record(z.string(), z.unknown()),
}

/** The current state. It is stored entity by entity, and never rebuilt from the journal. */
export type Campaign = { [Kind in keyof typeof SINGLES]: z.output<(typeof SINGLES)[Kind]> } & {
  [Kind in keyof typeof COLLECTIONS]: Record<string, z.output<(typeof COLLECTIONS)[Kind]>>
}

/** The table's house rules and numbers, which are public. */
export type House = Pick<Campaign, 'houseRules' | 'houseNumbers'>

export const houseOf = ({ houseRules, houseNumbers }: House): House => ({ houseRules, houseNumbers })

export function newCampaign(name: string): Campaign {
  return {
    settings: { name, pools: 'exact', wikiHeader: '', wikiFooter: '' },
    clock: { minute: 8 * HOUR, scene: null, round: null, session: 1 },
    calendar: plainCalendar(),
    moons: [plainMoon()],
    fight: null,
    stage: { cleared: 0, revealed: null, stakes: null, picture: null },
    display: { curtain: false, frozen: null },
    sessions: { 1: { number: 1, name: '' } },
    characters: {},
    timers: {},
    clocks: {},
    events: {},
    prep: {},
    notes: {},
    pictures: {},
    tables: {},
    documents: {},
    houseRules: {},
    houseNumbers: {},
  }
}

/** Own keys only: an id may well be "constructor". */
export function lookUp<Item>(items: Record<string, Item>, id: string | null): Item | undefined {
  return id !== null && Object.hasOwn(items, id) ? items[id] : undefined
}

/** A plain copy, detached from a command's draft and from cached entries. */
export function deepCopy<Value>(value: Value): Value {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as Value)
}

export function inOrder<Item extends { order: number }>(items: Record<string, Item>): Item[] {
  return Object.values(items).sort((a, b) => a.order - b.order)
}

export function nextOrder(items: Record<string, { order: number }>): number {
  return Object.values(items).reduce((last, item) => Math.max(last, item.order), 0) + 1
}

/** Every character who has not been removed, in the GM's order. */
export function allCharacters(campaign: Campaign): Character[] {
  return inOrder(campaign.characters).filter(({ presence }) => presence !== 'gone')
}

/** The sorcerers at the table or on the bench, in the GM's order. */
export function allSorcerers(campaign: Campaign): Sorcerer[] {
  return inOrder(campaign.characters).filter(isSorcerer).filter(isPresent)
}

function notAmong(others: Character[], id: string, field: string, who: string): never {
  const ids = others.map((other) => `"${other.id}"`)
  const fix = ids.length > 0 ? `Use one of ${ids.slice(0, 12).join(', ')}.` : `Add a ${who} first.`
  refuse('not-found', `"${field}" names "${id}", who is not in this campaign. ${fix}`)
}

export function characterIn(campaign: Campaign, id: string, field = 'character'): Character {
  const found = lookUp(campaign.characters, id)
  return found && found.presence !== 'gone' ? found : notAmong(allCharacters(campaign), id, field, 'character')
}

export function sorcererIn(campaign: Campaign, id: string, field = 'sorcerer'): Sorcerer {
  const found = lookUp(campaign.characters, id)
  if (!found || found.presence === 'gone') notAmong(allSorcerers(campaign), id, field, 'sorcerer')
  return isSorcerer(found) ? found : refuse('wrong-game', `"${field}" must be a sorcerer, and ${found.name} is not.`)
}

export function sessionTitle(campaign: Campaign, number: number): string {
  const name = campaign.sessions[number]?.name
  return name ? `Session ${number}: ${name}` : `Session ${number}`
}
