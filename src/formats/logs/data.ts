import type { Log } from '../../core/log'
import { EDITION } from './outline'

// A spreadsheet runs a cell that starts so, even in quotes. An apostrophe before it makes it text.
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/

function cell(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}

/** One row an entry. The byte order mark is how Excel knows UTF-8. */
export function toCsv(log: Log): string {
  const forGm = log.audience === 'gm'
  const rows = [
    `\ufeffedition,session,chapter,when,scene,round,who,kind,story,details,amended${forGm ? ',secret (GM only)' : ''}`,
  ]
  for (const { session, title, lines } of log.chapters) {
    const shared = `${EDITION[log.audience]},${session ?? ''},${cell(title)}`
    for (const { when, scene, round, who, kind, story, details, amended, secret } of lines) {
      const row = [shared, cell(when), cell(scene), round ?? '', cell(who), cell(kind), cell(story)]
      row.push(cell(details.join('\n')), String(amended))
      if (forGm) row.push(String(secret))
      rows.push(row.join(','))
    }
  }
  return `${rows.join('\r\n')}\r\n`
}

/** One entry a line, so that two exports compare well. `chapter` is a position in `chapters`. */
export function toJson(log: Log): string {
  const about = JSON.stringify({ edition: EDITION[log.audience], campaign: log.campaign, title: log.title })
  const chapters = log.chapters.map(({ session, title, span, standing, burning, pools }) =>
    JSON.stringify({ session, title, span, standing, burning, pools }),
  )
  const entries = log.chapters.flatMap(({ session, lines }, chapter) =>
    lines.map(({ when, scene, round, who, kind, story, details, amended, secret }) => {
      const withheld = log.audience === 'gm' ? secret : undefined
      return JSON.stringify({
        session,
        chapter,
        when,
        scene,
        round,
        who,
        kind,
        story,
        details,
        amended,
        secret: withheld,
      })
    }),
  )
  return `${about.slice(0, -1)},\n"chapters":[\n${chapters.join(',\n')}\n],\n"entries":[\n${entries.join(',\n')}\n]}\n`
}
