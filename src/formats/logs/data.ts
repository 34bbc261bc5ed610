import type { Log } from '../../core/logs/log'
import { EDITION } from './outline'

// A spreadsheet runs a cell that starts with = + - or @ as a formula, even in quotes, unless an apostrophe comes first.
// One that splits on semicolons or tabs ignores our quotes, so a cell may also start after those, or after a line
// break.
const FORMULA = /^(?=[\t\r])|(?<=^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g

function cell(text: string): string {
  const inert = text.replace(FORMULA, "'")
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}

/** One row for each entry. The byte order mark tells Excel that it is UTF-8. */
export function* toCsv(log: Log): Generator<string> {
  const forGm = log.audience === 'gm'
  yield `\ufeffedition,session,chapter,when,scene,round,who,kind,story,details,amended${forGm ? ',secret (GM only)' : ''}\r\n`
  for (const { session, title, lines } of log.chapters) {
    const shared = `${EDITION[log.audience]},${session ?? ''},${cell(title)}`
    const rows = lines.map(({ when, scene, round, who, kind, story, details, amended, secret }) => {
      const row = [shared, cell(when), cell(scene), round ?? '', cell(who), cell(kind), cell(story)]
      return `${[...row, cell(details.join('\n')), amended, ...(forGm ? [secret] : [])].join(',')}\r\n`
    })
    yield rows.join('')
  }
}

/** One entry on each line, so that two exports diff well. `chapter` is an index into `chapters`. */
export function* toJson(log: Log): Generator<string> {
  const about = JSON.stringify({ edition: EDITION[log.audience], campaign: log.campaign, title: log.title })
  const chapters: string[] = []
  let gap = ''
  yield `${about.slice(0, -1)},\n"entries":[\n`
  for (const { lines, ...rest } of log.chapters) {
    const place = { session: rest.session, chapter: chapters.push(JSON.stringify(rest)) - 1 }
    const entries = lines.map((line) =>
      JSON.stringify({ ...place, ...line, secret: log.audience === 'gm' ? line.secret : undefined }),
    )
    if (entries.length === 0) continue
    yield gap + entries.join(',\n')
    gap = ',\n'
  }
  yield `\n],\n"chapters":[\n${chapters.join(',\n')}\n]}\n`
}
