import chardet from 'chardet'
import iconv from 'iconv-lite'
import { refuse } from '../core/refusal'

export const MAX_SOURCE_BYTES = 5 * 1024 * 1024
const SAMPLE_BYTES = 100_000

/** The text of a file or a paste. `fix` tells what to do with one that is too large. */
export function sourceText(source: string | Uint8Array, fix: string): string {
  const bytes =
    typeof source === 'string' && source.length <= MAX_SOURCE_BYTES ? new TextEncoder().encode(source) : source
  if (bytes.length > MAX_SOURCE_BYTES) refuse('source-too-large', `This source is over 5 MB. ${fix}`)
  if (typeof source === 'string') return source.replace(/^\ufeff/, '')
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
