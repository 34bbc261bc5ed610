import type { Log } from '../../core/logs/log'
import { toCsv, toJson } from './data'
import { toDiscord } from './discord'
import { toHtml } from './html'
import { toMarkdown } from './markdown'
import { toMediaWiki } from './mediawiki'

export const LOG_FORMATS = ['markdown', 'discord', 'mediawiki', 'html', 'csv', 'json'] as const
export type LogFormat = (typeof LOG_FORMATS)[number]

export interface LogOptions {
  /** Writes sorcerers' names as `[[links]]`, in Markdown and MediaWiki. */
  wikiLinks?: boolean
  /** The GM's own wikitext, which goes in as it is. */
  wikiHeader?: string
  wikiFooter?: string
}

export interface WrittenLog {
  fileName: string
  mediaType: string
  /** Generated lazily: about one for each chapter, or for Discord one for each message. */
  parts: Iterable<string>
  /** What goes between parts in a file. Where it is not empty, each part stands alone. */
  between: string
}

interface Writer {
  extension: string
  mediaType: string
  write: (log: Log, linked: string[], options: LogOptions) => Iterable<string>
  between?: string
}

const WRITERS: Record<LogFormat, Writer> = {
  markdown: { extension: 'md', mediaType: 'text/markdown', write: toMarkdown },
  discord: { extension: 'txt', mediaType: 'text/plain', write: toDiscord, between: '\n\n' },
  mediawiki: {
    extension: 'wiki',
    mediaType: 'text/plain',
    write: (log, linked, options) => toMediaWiki(log, linked, options.wikiHeader, options.wikiFooter),
  },
  html: { extension: 'html', mediaType: 'text/html', write: toHtml },
  csv: { extension: 'csv', mediaType: 'text/csv', write: toCsv },
  json: { extension: 'json', mediaType: 'application/json', write: toJson },
}

export function writeLog(log: Log, format: LogFormat, options: LogOptions = {}): WrittenLog {
  const { extension, mediaType, write, between = '' } = WRITERS[format]
  const parts = write(log, options.wikiLinks ? log.names : [], options)
  return { fileName: `${fileStem(log)}.${extension}`, mediaType, parts, between }
}

// What Windows, macOS or an Obsidian link forbids. Dots go too: they hide a file, and "CON.x" names a device.
const FORBIDDEN = /[<>:"/\\|?*#^[\].\p{C}\s]+/gu

// Two parts of this size and an extension stay under the 255 bytes that a file name may have.
const MAX_PART_BYTES = 110

function safe(text: string): string {
  const name = text.normalize().replace(FORBIDDEN, ' ')
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MAX_PART_BYTES))
  return name.slice(0, read).replace(/^[ ~-]+| $/g, '')
}

/** The same for every export of a session, so that a new one replaces the last. */
function fileStem(log: Log): string {
  return `${safe(log.campaign) || 'Campaign'} - ${safe(log.handle) || 'Log'}${log.audience === 'gm' ? ' (GM)' : ''}`
}
