import type { Log, LogLine, StatusLine } from '../../core/logs/log'
import { flagsOf, GM_WARNING, outline } from './outline'
import { linesOf, oneLine } from './typed-text'

const MAX_MESSAGE = 2000
const MAX_LINE = 1800

// Escaping at most doubles a text, so each piece fits a line. Pieces end at a space where there is one.
const PIECE = /\S.{0,898}(?= |$)|\S.{0,897}[^\ud800-\udbff]/g

const SYNTAX = /[\\*_~`|[<]|:(?=[\w+-]{1,64}:)|^(?:[>#]|-(?=[ #]|$)|\+(?= ))|(?<=^\d{1,9})[.)](?= )/g
// No backslash stops a mention, a link or an invitation; a zero-width space does.
const LIVE = /@(?=\S)|:(?=\/\/)|(?<=discord(?:app)?)\.(?=\w)/gi
const MAY_HOLD_SYNTAX = /[\\*_~`|[<@]|:[^ ]{1,64}:|:\/|^[>#+-]|^\d+[.)]|discord/i

function escape(text: string): string {
  return MAY_HOLD_SYNTAX.test(text) ? text.replace(SYNTAX, '\\$&').replace(LIVE, '$&\u200b') : text
}

/** One escaped line between `before` and `after`. A line too long for a message becomes several. */
function styled(before: string, text: string, after = ''): string {
  const escaped = escape(text)
  if (escaped.length <= MAX_LINE) return escaped && before + escaped + after
  return (text.match(PIECE) ?? []).map((piece) => before + escape(piece.trim()) + after).join('\n')
}

function entry(line: LogLine): string {
  const flags = flagsOf(line)
  let text = linesOf(line.story)
    .map((typed) => styled('', typed))
    .join('\n')
  if (flags) text += ` *(${flags})*`
  for (const detail of line.details) text += `\n${styled('-# ', oneLine(detail))}`
  return text
}

function statusRow({ name, text }: StatusLine): string {
  const how = styled('', oneLine(text))
  if (!how) return styled('- **', oneLine(name), '**')
  const who = styled('- **', oneLine(name), ':**')
  return `${who}${who.length + how.length > MAX_LINE ? '\n' : ' '}${how}`
}

/** The units to keep within one message: each entry, with any headings before it. */
function* passages(log: Log): Generator<string> {
  let headings = ''
  const addHeading = (heading: string, gap = '\n'): void => {
    if (heading) headings += `${headings ? '' : gap}${heading}\n`
  }
  const withHeadings = (text: string): string => {
    const passage = headings + text
    headings = ''
    return passage
  }
  addHeading(styled('# ', oneLine(log.title)), '')
  addHeading(styled('-# ', oneLine(log.campaign)))
  for (const { title, span, scenes, closing } of outline(log)) {
    addHeading(styled('## ', title))
    addHeading(styled('-# ', span))
    for (const scene of scenes) {
      addHeading(styled('### ', scene.title), '')
      for (const { label, lines } of scene.moments) {
        addHeading(styled('**', label, '**'))
        for (const line of lines) yield withHeadings(entry(line))
      }
    }
    for (const { title, rows } of closing) {
      addHeading(`### ${title}`, '')
      for (const row of rows) yield withHeadings(statusRow(row))
    }
  }
  yield withHeadings('')
}

export function* toDiscord(log: Log): Generator<string> {
  // Messages are copied one at a time, so each one carries the warning.
  const warning = log.audience === 'gm' ? `**${GM_WARNING}**\n` : ''
  const room = MAX_MESSAGE - warning.length
  let parts: string[] = []
  let length = 0
  function* send(): Generator<string> {
    const body = parts.join('\n').trim()
    if (body) yield warning + body
    parts = []
    length = 0
  }
  for (const passage of passages(log)) {
    for (const part of passage.length > room ? passage.split('\n') : [passage]) {
      if (length + part.length > room) yield* send()
      parts.push(part)
      length += part.length + 1
    }
  }
  yield* send()
}
