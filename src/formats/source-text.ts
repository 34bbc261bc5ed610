import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js'
import { refuse } from '../core/refusal'

const MB = 1024 * 1024
export const MAX_SOURCE_BYTES = 5 * MB
/** For a whole collection of foes or spells, and a game that holds one. */
export const MAX_COLLECTION_BYTES = 22 * MB

const RESAVE = 'Save it as UTF-8 (in Excel, “CSV UTF-8”), or copy what you want out of it and paste it.'

/** The text of a file or a paste, with Unix line ends. `fix` tells what to do with one that is too large. */
export function sourceText(source: string | Uint8Array, fix: string, most = MAX_SOURCE_BYTES): string {
  const bytes = typeof source === 'string' && source.length <= most ? new TextEncoder().encode(source) : source
  if (bytes.length > most) refuse('source-too-large', `This source is over ${most / MB} MB. ${fix}`)
  const isFile = typeof source !== 'string'
  const text = (isFile ? decode(source) : source.replace(/^\ufeff/, '')).replace(/\r\n?/g, '\n')
  if (/^(?:PK\p{Cc}{2}|%PDF-)/u.test(text))
    refuse('unreadable-source', 'This is a workbook, document or PDF. Copy what you want out of it and paste it.')
  if (text.includes('\0')) refuse('unreadable-source', `It is neither text nor a picture. ${RESAVE}`)
  // A file in an older encoding does not say which, and a guess would garble its letters unnoticed.
  const unread = isFile ? text.indexOf('\ufffd') : -1
  if (unread >= 0) {
    const line = text.slice(0, unread).split('\n').length
    refuse('unreadable-source', `Line ${line} has a letter that is not in UTF-8. ${RESAVE}`)
  }
  return text
}
