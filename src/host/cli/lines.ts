import type { Readable } from 'node:stream'

/**
 * Each line, or null for one that is too long to hold. Node's own reader has no limit, and also breaks at U+2028,
 * which JSON allows within a string.
 */
export async function* linesOf(input: Readable, maxLength: number): AsyncGenerator<string | null> {
  let line: string | null = ''
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>)
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line
        line = ''
      }
      line = line === null || line.length + part.length > maxLength ? null : line + part
    }
  yield line
}
