import * as z from 'zod'
import { characterIn, inOrder, lookUp, sessionTitle, sorcererIn } from '../campaign/campaign'
import type { Character } from '../campaign/character'
import type { Entry } from '../campaign/entry'
import type { JournalFilter } from '../campaign/history'
import * as field from '../fields'
import { query } from '../game/action'
import { gameOf, type Game, type World } from '../game/game'
import { coreFact } from '../journal/reading'
import { soughtWords } from '../journal/search'
import { printedSheet } from '../seats/seat-view'
import { ENTRY_KINDS } from '../words'
import { beforeAfter } from './before-after'
import { houseNumbers } from './house-numbers'
import { CALENDAR_QUERIES } from './calendar'
import { gmOwed } from './gm-view'
import { journalLine, type JournalLine } from './journal'

const journal = query(
  'journal',
  {
    text: field.line.default(''),
    character: field.id.optional(),
    kind: z.enum(ENTRY_KINDS).optional(),
    session: z.number().optional(),
    secret: z.boolean().optional(),
    unknown: field.id.optional(),
    before: z.number().optional(),
    limit: field.whole(1, 500).default(100),
  },
  (world, { text, limit, secret, ...filter }) => {
    const hidden = Object.values(world.campaign.characters).flatMap((one) => (one.hidden ? [one.id] : []))
    return world.history
      .search({ ...filter, words: soughtWords(world.campaign, text), maybeSecret: secret ? hidden : undefined })
      .map((entry) => journalLine(world, entry))
      .filter(({ visibility }) => !secret || visibility !== 'public')
      .take(limit)
      .toArray()
  },
)

/** What a character did or suffered that players have not been told, newest first. */
const untold = query('untold', { character: field.id }, (world, { character }) => {
  const linesOf = (filter: JournalFilter): JournalLine[] =>
    world.history
      .search(filter)
      .take(500)
      .map((entry) => journalLine(world, entry))
      .toArray()
  const done = linesOf({ character, maybeSecret: [character] }).filter(({ visibility }) => visibility !== 'public')
  const suffered = linesOf({ unknown: character }).filter(
    (line) => line.character !== character && (line.nameable || line.visibility === 'gm'),
  )
  const isStory = ({ kind, type }: JournalLine): boolean =>
    !['sheet', 'time'].includes(kind) && !['bookkeeping', 'fight-joined'].includes(type)
  return [...done, ...suffered].filter(isStory).sort((a, b) => b.id - a.id)
})

/** Everyone whom the journal may tell of, removed or not. */
const characters = query('characters', {}, ({ campaign }) =>
  inOrder(campaign.characters).map(({ id, name, presence }) => ({ id, name, presence })),
)

/** The rows of one group of the owed tray. */
const owed = query(
  'owed',
  { sorcerer: field.id, group: z.string(), required: z.boolean(), limit: field.whole(1, 500) },
  (world, given) =>
    world.history
      .owed({ sorcerer: given.sorcerer, type: given.group, required: given.required })
      .slice(-given.limit)
      .map((row, _, all) => gmOwed(world, row, all.length)),
)

const prep = query('prep', {}, ({ campaign }) => inOrder(campaign.prep))

const sessions = query('sessions', {}, ({ campaign }) =>
  Object.values(campaign.sessions).map((session) => ({ ...session, title: sessionTitle(campaign, session.number) })),
)

const RECAP_LINES = 5

/** The end of the last game session played, and what lapsed with it. Sheets, timers and secret notes only prepare one. */
const recap = query('recap', {}, (world) => {
  const { campaign, history } = world
  const isStory = ({ kind }: Entry): boolean => !['sheet', 'time', 'session'].includes(kind)
  const isPlay = (entry: Entry): boolean =>
    entry.kind === 'cast' || (isStory(entry) && entry.kind !== 'timer' && entry.visibility !== 'gm')
  const session = (history.search({}).find(isPlay) ?? history.search({}).find(isStory))?.session
  if (!session) return null
  const told = history.search({ session }).filter(isStory).take(RECAP_LINES).toArray()
  const end = coreFact(history.search({ session, kind: 'session' }).find(Boolean))
  return {
    session,
    title: sessionTitle(campaign, session),
    lines: told.map((entry) => journalLine(world, entry)).reverse(),
    lapsed: (end?.type === 'session-ended' ? end.lapsed : []).map(({ character, ...row }) => ({
      ...row,
      who: campaign.characters[character]?.name ?? '',
    })),
  }
})

type Traits = Pick<Character, 'name' | 'aliases' | 'knownAs' | 'role' | 'hidden' | 'side' | 'health' | 'notes'>

function traitsOf({ history }: World, one: Character): Traits & { portrait: string | undefined } {
  const { name, aliases, knownAs, role, hidden, side, health, notes, portrait } = one
  return {
    name,
    aliases,
    knownAs,
    role,
    hidden,
    side,
    health,
    notes,
    portrait: portrait ? history.image(portrait) : undefined,
  }
}

const character = query('character', { character: field.id }, (world, { character: id }) =>
  traitsOf(world, characterIn(world.campaign, id)),
)

/** The command that would add this sorcerer again: what the sheet edits, and what is copied to another campaign. */
const sorcerer = query('sorcerer', { sorcerer: field.id }, (world, { sorcerer: id }) => {
  const one = sorcererIn(world.campaign, id)
  const { system, sheet } = one
  return {
    type: 'sorcerer.add' as const,
    ...traitsOf(world, one),
    system,
    sheet: gameOf(world, system).formOf(sheet, world),
  }
})

const tables = query('tables', {}, ({ campaign, games }) => {
  const starters = games.flatMap((game) =>
    Object.entries(game.tables ?? {}).map(([id, starter]) => {
      const own = lookUp(campaign.tables, id)
      return { id, slot: starter.name, system: game.id, own: Boolean(own), table: own ?? starter }
    }),
  )
  const extras = Object.entries(campaign.tables)
    .filter(([id]) => !starters.some((starter) => starter.id === id))
    .map(([id, table]) => ({ id, slot: null, system: null, own: true, table }))
  return [...starters, ...extras.sort((a, b) => a.table.name.localeCompare(b.table.name))]
})

export interface HouseRule {
  key: string
  title: string
  description: string
  /** A switch, a number, a word from `choices`, or lines of text. */
  value: unknown
  standard: unknown
  choices: Record<string, string> | null
}

function houseRulesOf(game: Game, chosen: unknown): HouseRule[] {
  const [standard, values] = [game.houseRules.parse({}), game.houseRules.parse(chosen ?? {})]
  return Object.entries<z.ZodType>(game.houseRules.shape).map(([key, schema]) => {
    const { title = key, description = '', choices } = schema.meta() ?? {}
    return {
      key,
      title,
      description,
      value: values[key],
      standard: standard[key],
      choices: (choices as HouseRule['choices']) ?? null,
    }
  })
}

const houseRules = query('house-rules', {}, ({ campaign, games }) =>
  games.map((game) => ({
    system: game.id,
    name: game.name,
    numbers: Boolean(game.numbers),
    rules: houseRulesOf(game, campaign.houseRules[game.id]),
  })),
)

const reference = query('reference', {}, ({ games }) =>
  games.flatMap((game) => game.reference.map((article) => ({ ...article, system: game.id, game: game.name }))),
)

const books = query('books', {}, ({ games }) =>
  games.flatMap((game) =>
    (game.reports ?? []).map(({ id, title, personal }) => ({ id, title, personal, system: game.id })),
  ),
)

export const CORE_QUERIES = [
  journal,
  untold,
  characters,
  character,
  owed,
  prep,
  sessions,
  recap,
  sorcerer,
  tables,
  ...CALENDAR_QUERIES,
  houseRules,
  houseNumbers,
  beforeAfter,
  reference,
  books,
  printedSheet,
]
