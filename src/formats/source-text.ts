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

function decoded(source: Uint8Array): string {
  // Only what is not ASCII tells encodings apart, and a page or two of it is enough.
  const start = Math.max(0, source.findIndex((byte) => byte > 127) - SAMPLE_BYTES / 2)
  const guesses = chardet.analyse(source.subarray(start, start + SAMPLE_BYTES))
  // At 80 or more, every accented byte is valid UTF-8, which no other encoding is by chance.
  const encoding =
    (guesses.find(({ name, confidence }) => name === 'UTF-8' && confidence >= 80) ?? guesses[0])?.name ?? 'utf8'
  if (!iconv.encodingExists(encoding))
    refuse('unreadable-source', 'This file is in an encoding that Cresset cannot read. Save it as UTF-8.')
  return iconv.decode(source, encoding)
}
