import { Readable } from 'node:stream'

export const LOG_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'"

export function streamed(pieces: Iterable<string>, headers: Record<string, string>): Response {
  const body = Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream
  return new Response(body, { headers: { ...headers, 'cache-control': 'no-store' } })
}
