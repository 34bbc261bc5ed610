import { allSorcerers, sorcererIn } from '../campaign/campaign'
import { query } from '../game/action'
import type { Game, World } from '../game/game'
import { seeEntry, visibilityOf } from '../journal/reading'
import { refuse } from '../refusal'
import { project, whoIs, type Viewer } from '../secrecy/project'
import { dateWords } from '../time/minutes'
import type { Log, ReportSource } from './log'

function sourceFor(world: World, viewer: Viewer, game: Game, only: string | undefined): ReportSource {
  const { campaign, history } = world
  const dateOf = (minute: number): string => dateWords(campaign.calendar, minute)
  return {
    *entries() {
      for (let session = 1; session <= campaign.clock.session; session++)
        for (const entry of history.session(session)) {
          const { id, cause, topic = '', at, system, struck } = entry
          const seen = system === game.id && !struck && seeEntry(world, viewer, entry)
          if (!seen || !seen.fact) continue
          const secret = viewer === 'gm' && visibilityOf(world, entry) !== 'public'
          yield { id, cause, topic, date: dateOf(at), who: seen.who?.name ?? '', fact: seen.fact, secret }
        }
    },
    sorcerers: allSorcerers(campaign).flatMap(({ id, system, sheet, hidden }) => {
      const who = system === game.id && id === (only ?? id) && whoIs(campaign, viewer, id)
      return who
        ? { name: who.name, sheet: project(world, viewer, game.sheet, sheet, { owner: id }), secret: hidden }
        : []
    }),
    dateOf,
  }
}

export function reportOf(
  world: World,
  viewer: Viewer,
  id: string,
  only?: string,
): Pick<Log, 'title' | 'handle' | 'sessions' | 'chapters'> {
  const all = world.games.flatMap((game) => (game.reports ?? []).map((report) => ({ game, report })))
  const found = all.find(({ report }) => report.id === id)
  if (!found) refuse('not-found', `"book" must be one of ${all.map(({ report }) => `"${report.id}"`).join(', ')}.`)
  const { game, report } = found
  if (only && !report.personal) refuse('invalid', `"sorcerer" cannot narrow the ${report.title}. Leave it out.`)
  const sorcerer = only ? sorcererIn(world.campaign, only) : undefined
  const who = sorcerer && whoIs(world.campaign, viewer, sorcerer.id)
  if (sorcerer && !who)
    refuse('hidden', `${sorcerer.name} is hidden, so there is no players’ edition. Choose the GM’s.`)
  const title = who ? `${report.title}: ${who.name}` : report.title
  return { title, handle: title, sessions: [], chapters: report.chapters(sourceFor(world, viewer, game, only)) }
}

export const booksQuery = query('books', {}, ({ games }) =>
  games.flatMap((game) =>
    (game.reports ?? []).map(({ id, title, personal }) => ({ id, title, personal, system: game.id })),
  ),
)
