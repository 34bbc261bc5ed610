import type { Log, LogLine } from '../../core/logs/log'
import { EDITION, flagsOf, GM_WARNING, outline } from './outline'
import { linesOf, linking, oneLine } from './typed-text'

// GitHub links an address or a mention even if it is escaped, so these are written as code.
const ADDRESS = /((?:(?<![\w.+-])[\w.+-]{1,64})?(?::\/\/|www\.|@(?=[\w.-]))(?:[^\s`<>]*[\w/])?)/i
const HAS_ADDRESS = /:\/\/|www\.|@/i

// CommonMark and GFM, then Obsidian's math, tags, highlights, comments, block ids and inline fields.
const SYNTAX =
  /[\\`[~|$#]|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])|<(?! )|&(?=#?\w+;)|=(?==)|%(?=%)|\^(?=\w)|:(?=:)/gi
const MAY_HOLD_SYNTAX = /[\\`[~|$#*_<&^@]|==|%%|:[:/]|www\./i
const OPENS_BLOCK = /^(?:[>=:]|[+-](?= |$)|-(?=[-:]))/
const OPENS_NUMBERED_LIST = /^(\d+)(?=[.)](?: |$))/

const BREAK = '  \n'

function inline(text: string): string {
  if (!MAY_HOLD_SYNTAX.test(text)) return text
  const pieces = HAS_ADDRESS.test(text) ? text.split(ADDRESS) : [text]
  return pieces.map((piece, index) => (index % 2 ? `\`${piece}\`` : piece.replace(SYNTAX, '\\$&'))).join('')
}

function atLineStart(escaped: string): string {
  return OPENS_BLOCK.test(escaped) ? `\\${escaped}` : escaped.replace(OPENS_NUMBERED_LIST, '$1\\')
}

function wrapped(mark: string, text: string): string {
  return text && `${mark}${inline(text)}${mark}`
}

function heading(depth: number, text: string): string {
  return text && `${'#'.repeat(depth)} ${inline(text)}`
}

/** JSON strings are YAML strings. Obsidian follows a `[[link]]` in a property, so brackets are spaced apart. */
function property(text: string): string {
  return JSON.stringify(oneLine(text).replace(/\[(?=\[)|\](?=\()|<(?=[^ ])/g, '$& '))
}

function frontMatter(log: Log): string {
  const { sessions } = log
  const properties = [
    `edition: ${property(EDITION[log.audience])}`,
    `campaign: ${property(log.campaign)}`,
    `title: ${property(log.title)}`,
    sessions.length > 0 && `sessions: [${sessions.join(', ')}]`,
    log.names.length > 0 && `sorcerers: [${log.names.map(property).join(', ')}]`,
  ]
  return ['---', ...properties.filter(Boolean), '---'].join('\n')
}

function entry(line: LogLine, prose: (text: string) => string): string {
  const flags = flagsOf(line)
  let text = ''
  let gap = ''
  for (const typed of linesOf(line.story)) {
    if (typed) text += gap + atLineStart(prose(typed))
    gap = typed ? BREAK : '\n\n'
  }
  if (flags) text += ` *(${flags})*`
  gap = '\n'
  for (const detail of line.details) {
    text += `${gap}> ${atLineStart(inline(oneLine(detail)))}`
    gap = BREAK
  }
  return text
}

export function* toMarkdown(log: Log, linked: string[]): Generator<string> {
  const prose = linking(linked, inline)
  const text = (blocks: string[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`
  yield text([
    frontMatter(log),
    log.audience === 'gm' ? `**${GM_WARNING}**` : '',
    heading(1, oneLine(log.title)),
    wrapped('*', oneLine(log.campaign)),
  ])
  for (const { title, span, scenes, closing } of outline(log)) {
    const depth = title ? 3 : 2
    const blocks = [heading(2, title), wrapped('*', span)]
    for (const scene of scenes) {
      blocks.push(heading(depth, scene.title))
      for (const { label, lines } of scene.moments) {
        blocks.push(wrapped('**', label))
        for (const line of lines) blocks.push(entry(line, prose))
      }
    }
    for (const { title, rows } of closing) {
      const items = rows.map(({ name, text }) => {
        const [who, how] = [prose(oneLine(name)), prose(oneLine(text))]
        return how ? `- **${who}:** ${how}` : `- **${who}**`
      })
      blocks.push(heading(depth, title), items.join('\n'))
    }
    yield `\n${text(blocks)}`
  }
}
