import chardet from 'chardet'
import iconv from 'iconv-lite'
import { refuse } from '../core/refusal'

const MB = 1024 * 1024
export const MAX_SOURCE_BYTES = 5 * MB
/** For a whole collection of foes or spells, and a game that holds one. */
export const MAX_COLLECTION_BYTES = 22 * MB
const SAMPLE_BYTES = 100_000

/** The text of a file or a paste, with Unix line ends. `fix` tells what to do with one that is too large. */
export function sourceText(source: string | Uint8Array, fix: string, most = MAX_SOURCE_BYTES): string {
  const bytes = typeof source === 'string' && source.length <= most ? new TextEncoder().encode(source) : source
  if (bytes.length > most) refuse('source-too-large', `This source is over ${most / MB} MB. ${fix}`)
  const text = typeof source === 'string' ? source.replace(/^\ufeff/, '') : decoded(source)
  if (/^(?:PK\p{Cc}{2}|%PDF-)/u.test(text))
    refuse('unreadable-source', 'This is a workbook, document or PDF. Copy what you want out of it and paste it.')
  return text.replace(/\r\n?/g, '\n')
}

/** With fewer accents than this, the older encodings cannot be told apart. */
const FEW_ACCENTS = 20
/** What Western text seldom has, and another alphabet shows when it is misread. */
const FOREIGN = /[^\0-\xff€…–—‘’“”„•™œŒ]|[ðýþÐÝÞ]|\p{L}[¹³¯¥]/u

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return true
  } catch {
    return false
  }
}

/** Refuses UTF-8 with a few stray bytes. Read in any other encoding, every one of its accents would be garbled. */
function checkUnmixed(text: string): void {
  const [sound, stray] = [text.replace(/[\0-\x7f\ufffd]+/g, ''), text.replace(/[^\ufffd]+/g, '')]
  if (stray && (text.startsWith('\ufeff') || sound.length > 4 * stray.length)) {
    const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length
    refuse('unreadable-source', `Line ${line} has a letter that is not in UTF-8, as the rest is. Type it again.`)
  }
}

/** The one place where a file's bytes become text. Excel on Windows still saves in encodings that are not UTF-8. */
function decoded(bytes: Uint8Array): string {
  // No other encoding is valid UTF-8 by chance, except UTF-16 of plain letters.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes)
  checkUnmixed(new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes))
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - SAMPLE_BYTES / 2)
  const [{ name = '', confidence = 0 } = {}] = chardet.analyse(bytes.subarray(start, start + SAMPLE_BYTES))
  const text = iconv.encodingExists(name) ? iconv.decode(bytes, name) : null
  if (
    text === null ||
    (confidence < 100 && FOREIGN.test(text) && bytes.filter((byte) => byte > 127).length < FEW_ACCENTS)
  )
    refuse(
      'unreadable-source',
      'This file is not in UTF-8, and its letters cannot be made out. Save it as UTF-8, or paste it.',
    )
  return text
}
