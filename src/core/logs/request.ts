import * as z from 'zod'
import { allSorcerers, sessionTitle } from '../campaign/campaign'
import * as field from '../fields'
import type { World } from '../game/game'
import { refuse } from '../refusal'
import { playedCharacterIn } from '../seats/seated'
import { whoIs, type Viewer } from '../secrecy/project'
import type { Log } from './log'
import { reportOf } from './report'
import { sessionChapter } from './session-log'

export const logRequest = {
  audience: z.enum(['players', 'gm']).default('players'),
  sessions: z.array(field.whole(1, 1_000_000)).min(1).optional().describe('All of them, if left out'),
  book: field.id.optional().describe('One of a game’s books, in place of the sessions'),
  sorcerer: field.id.optional(),
  seat: field.id.optional().describe('The players’ edition, with what only this character’s player knows'),
  story: z.boolean().default(false).describe('The stars first, and no arithmetic'),
}
type LogRequest = z.output<z.ZodObject<typeof logRequest>>
type Contents = Pick<Log, 'title' | 'handle' | 'sessions' | 'chapters'>

export function logOf(world: World, request: LogRequest): Log {
  const { campaign } = world
  const { audience, book, sorcerer } = request
  const player = request.seat === undefined ? null : playedCharacterIn(campaign, request.seat)
  if (player && audience === 'gm') refuse('invalid', '"seat" is a player’s edition. Leave "audience" out.')
  const viewer = player ? { seat: player.id } : audience === 'gm' ? 'gm' : 'table'
  if (sorcerer && !book) refuse('invalid', '"sorcerer" narrows a book. Name a "book", or leave it out.')
  const contents = book ? reportOf(world, viewer, book, sorcerer) : sessionsOf(world, viewer, request)
  if (player) contents.handle += ` for ${player.name}`
  return {
    campaign: campaign.settings.name,
    audience,
    names: allSorcerers(campaign).flatMap(({ id }) => whoIs(campaign, viewer, id)?.name ?? []),
    ...(request.story ? storyOf(contents) : contents),
  }
}

/** The log without its arithmetic. It gets its own handle, so that its file never replaces the full log's. */
function storyOf({ handle, chapters, ...rest }: Contents): Contents {
  const told = Iterator.from(chapters).map((chapter) => ({
    ...chapter,
    lines: chapter.lines.map((line) => ({ ...line, details: [] })),
    ...(chapter.session !== null && { standing: [], pools: [] }),
  }))
  return { ...rest, handle: `${handle} story`, chapters: told }
}

function sessionsOf(world: World, viewer: Viewer, { sessions, story }: LogRequest): Contents {
  const latest = world.campaign.clock.session
  const numbers = sessions
    ? [...new Set(sessions)].sort((a, b) => a - b)
    : Array.from({ length: latest }, (_, at) => at + 1)
  const [first = 1, last = first] = [numbers[0], numbers.at(-1)]
  if (last > latest) refuse('not-found', `"session" must be from 1 to ${latest}: there is no session ${last} yet.`)
  const contents = {
    sessions: numbers,
    chapters: numbers.values().map((number) => sessionChapter(world, number, viewer, story)),
  }
  const padded = (number: number): string => String(number).padStart(3, '0')
  if (first === last)
    return { title: sessionTitle(world.campaign, first), handle: `Session ${padded(first)}`, ...contents }
  if (!sessions) return { title: 'All sessions', handle: 'All sessions', ...contents }
  return { title: `Sessions ${first} to ${last}`, handle: `Sessions ${padded(first)}-${padded(last)}`, ...contents }
}
