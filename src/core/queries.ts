import * as z from 'zod'
import { query } from './action'
import type { Entry } from './entry'
import { dayOf, namedDate, timeWords } from './time/calendar'
import { lookUp, sessionTitle, sorcererIn } from './campaign'
import * as field from './fields'
import { gameOf, type Game } from './game'
import { phaseAt } from './time/moon'
import { journalLine } from './views/journal'
import { ENTRY_KINDS } from './words'

const journal = query(
  'journal',
  {
    text: field.line.optional(),
    sorcerer: field.id.optional(),
    kind: z.enum(ENTRY_KINDS).optional(),
    session: z.number().optional(),
    secret: z.boolean().optional(),
    unnamed: field.id.optional(),
    before: z.number().optional(),
    limit: field.whole(1, 500).default(100),
  },
  (world, { limit, secret, ...filter }) => {
    const hidden = Object.values(world.campaign.sorcerers).flatMap((sorcerer) => (sorcerer.hidden ? [sorcerer.id] : []))
    const found = world.history.search({ ...filter, secretWith: secret ? hidden : undefined }, limit)
    return found.map((entry) => journalLine(world, entry))
  },
)

const sessions = query('sessions', {}, ({ campaign }) =>
  Object.values(campaign.sessions).map((session) => ({ ...session, title: sessionTitle(campaign, session.number) })),
)

/** The end of the last session played. Sheets, timers and secret notes or rolls only prepare one. */
const recap = query('recap', {}, (world) => {
  const storyOf = (session: number): Entry[] =>
    world.history.search({ session }, 100).filter(({ kind }) => !['sheet', 'time', 'session'].includes(kind))
  const isPlay = ({ kind, visibility }: Entry): boolean => kind === 'cast' || (kind !== 'timer' && visibility !== 'gm')
  const latest = world.history.search({}, 1)[0]?.session
  if (!latest) return null
  const onlyPrepared = latest > 1 && !storyOf(latest).some(isPlay) && storyOf(latest - 1).length > 0
  const session = onlyPrepared ? latest - 1 : latest
  const lines = storyOf(session)
    .slice(0, 5)
    .map((entry) => journalLine(world, entry))
  return { session, title: sessionTitle(world.campaign, session), lines: lines.reverse() }
})

/** The command that would add this sorcerer again: what the sheet edits, and what is copied to another campaign. */
const sorcerer = query('sorcerer', { sorcerer: field.id }, (world, { sorcerer: id }) => {
  const { name, role, hidden, system, sheet, portrait } = sorcererIn(world.campaign, id)
  const image = portrait ? world.history.image(portrait) : undefined
  return {
    type: 'sorcerer.add' as const,
    name,
    role,
    hidden,
    system,
    sheet: gameOf(world, system).formOf(sheet),
    portrait: image,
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

const calendar = query('calendar', {}, ({ campaign: { calendar, moon, clock } }) => ({
  months: calendar.months,
  today: namedDate(calendar, clock.minute),
  day: dayOf(clock.minute) + 1,
  time: timeWords(clock.minute),
  cycle: moon.cycle,
  phase: phaseAt(moon, clock.minute),
}))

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
  games.map((game) => ({ system: game.id, name: game.name, rules: houseRulesOf(game, campaign.houseRules[game.id]) })),
)

const reference = query('reference', {}, ({ games }) =>
  games.flatMap((game) => game.reference.map((article) => ({ ...article, system: game.id, game: game.name }))),
)

const books = query('books', {}, ({ games }) =>
  games.flatMap((game) =>
    (game.books ?? []).map(({ id, title, personal }) => ({ id, title, personal, system: game.id })),
  ),
)

export const CORE_QUERIES = [journal, sessions, recap, sorcerer, tables, calendar, houseRules, reference, books]
