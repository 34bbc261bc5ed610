import * as z from 'zod'
import { company, sessionTitle, sorcererIn } from '../campaign'
import * as field from '../fields'
import type { World } from '../game'
import type { Log } from '../log'
import { refuse } from '../refusal'
import { sessionChapter } from './session-log'

export const logRequest = {
  audience: z.enum(['players', 'gm']).default('players'),
  sessions: z.array(field.whole(1, 1_000_000)).min(1).optional().describe('All of them, if left out'),
  book: field.id.optional().describe('One of a game’s books, in place of the sessions'),
  sorcerer: field.id.optional(),
}
type LogRequest = z.output<z.ZodObject<typeof logRequest>>
type Contents = Pick<Log, 'title' | 'handle' | 'sessions' | 'chapters'>

export function logOf(world: World, request: LogRequest): Log {
  const { campaign } = world
  const { audience } = request
  if (request.sorcerer && !request.book) refuse('invalid', '"sorcerer" narrows a book. Name a "book", or leave it out.')
  return {
    campaign: campaign.settings.name,
    audience,
    names: company(campaign).flatMap(({ name, hidden }) => (audience === 'gm' || !hidden ? [name] : [])),
    ...(request.book ? bookOf(world, request) : sessionsOf(world, request)),
  }
}

function sessionsOf(world: World, { audience, sessions }: LogRequest): Contents {
  const latest = world.campaign.clock.session
  const numbers = sessions
    ? [...new Set(sessions)].sort((a, b) => a - b)
    : Array.from({ length: latest }, (_, at) => at + 1)
  const [first = 1, last = first] = [numbers[0], numbers.at(-1)]
  if (last > latest) refuse('not-found', `"session" must be from 1 to ${latest}: there is no session ${last} yet.`)
  const held = {
    sessions: numbers,
    chapters: numbers.values().map((number) => sessionChapter(world, number, audience)),
  }
  const padded = (number: number): string => String(number).padStart(3, '0')
  if (first === last) return { title: sessionTitle(world.campaign, first), handle: `Session ${padded(first)}`, ...held }
  if (!sessions) return { title: 'All sessions', handle: 'All sessions', ...held }
  return { title: `Sessions ${first} to ${last}`, handle: `Sessions ${padded(first)}-${padded(last)}`, ...held }
}

function bookOf(world: World, { audience, book: id, sorcerer: who }: LogRequest): Contents {
  const books = world.games.flatMap((game) => game.books ?? [])
  const book = books.find((one) => one.id === id)
  if (!book) refuse('not-found', `"book" must be one of ${books.map((one) => `"${one.id}"`).join(', ')}.`)
  if (who && !book.personal) refuse('invalid', `"sorcerer" cannot narrow the ${book.title}. Leave it out.`)
  const sorcerer = who ? sorcererIn(world.campaign, who) : null
  if (sorcerer?.hidden && audience === 'players')
    refuse('hidden', `${sorcerer.name} is hidden, so there is no players’ edition. Choose the GM’s.`)
  const title = sorcerer ? `${book.title}: ${sorcerer.name}` : book.title
  return { title, handle: title, sessions: [], chapters: book.chapters(world, audience, sorcerer?.id ?? null) }
}
