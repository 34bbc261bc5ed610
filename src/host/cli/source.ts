import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { refuse } from '../../core/refusal'
import { MAX_SOURCE_BYTES } from '../../formats/source-text'

export function readSource(path: string): Promise<Buffer> {
  // One byte past the limit is enough for a reader to refuse it, however large the file.
  return buffer(createReadStream(path, { end: MAX_SOURCE_BYTES })).catch((fault: NodeJS.ErrnoException) =>
    refuse('not-found', `${path} cannot be read (${fault.code}). Check the name and its folder.`),
  )
}
