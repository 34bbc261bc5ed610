import * as z from 'zod'
import { sessionTitle } from '../campaign/campaign'
import type { JournalFilter } from '../campaign/history'
import { nameOf } from '../characters/roster'
import * as field from '../fields'
import { query } from '../game/action'
import { sessionRecap } from '../logs/session-log'
import { ENTRY_KINDS } from '../words'
import type { Entry } from './entry'
import { coreFact } from './reading'
import { soughtWords } from './search'
import { journalLine, type JournalLine } from './view'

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

const sessions = query('sessions', {}, ({ campaign }) =>
  Object.values(campaign.sessions).map((session) => ({ ...session, title: sessionTitle(campaign, session.number) })),
)

/**
 * The story of the last session played, and what lapsed with it. A session with only sheet edits, timers and secret notes
 * counts as preparation, not play.
 */
const recap = query('recap', {}, (world) => {
  const { campaign, history } = world
  const isStory = ({ kind }: Entry): boolean => !['sheet', 'time', 'session'].includes(kind)
  const isPlay = (entry: Entry): boolean =>
    entry.kind === 'cast' || (isStory(entry) && entry.kind !== 'timer' && entry.visibility !== 'gm')
  const session = (history.search({}).find(isPlay) ?? history.search({}).find(isStory))?.session
  if (!session) return null
  const end = coreFact(history.search({ session, kind: 'session' }).find(Boolean))
  return {
    session,
    title: sessionTitle(campaign, session),
    ...sessionRecap(world, session),
    lapsed: (end?.type === 'session-ended' ? end.lapsed : []).map(({ character, ...row }) => ({
      ...row,
      who: nameOf(campaign, character),
    })),
  }
})

export const JOURNAL_QUERIES = [journal, untold, sessions, recap]
