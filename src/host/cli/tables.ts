import { createReadStream } from 'node:fs'
import { parse } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { refuse } from '../../core/refusal'
import { MAX_SOURCE_BYTES, readTables } from '../../formats/tables'

export async function printTables(source: string): Promise<void> {
  // One byte past the limit is enough for the reader to refuse it, however large the file.
  const bytes = await buffer(createReadStream(source, { end: MAX_SOURCE_BYTES })).catch(
    (fault: NodeJS.ErrnoException) =>
      refuse('not-found', `${source} cannot be read (${fault.code}). Check the name and its folder.`),
  )
  console.log(JSON.stringify(readTables(bytes, parse(source).name), null, 2))
}
