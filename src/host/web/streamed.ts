import { ReadableStream as WebStream } from 'node:stream/web'
import { setImmediate } from 'node:timers/promises'

export const LOG_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'"

/** Commands get their turn between one piece and the next. */
async function* paced(pieces: Iterable<string>): AsyncGenerator<Buffer> {
  for (const piece of pieces) yield await setImmediate(Buffer.from(piece))
}

export function streamed(pieces: Iterable<string>, headers: Record<string, string>): Response {
  const body = WebStream.from(paced(pieces)) as ReadableStream
  return new Response(body, { headers: { ...headers, 'cache-control': 'no-store' } })
}
