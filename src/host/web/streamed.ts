import { paced } from '../campaign/export'

export const LOG_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'"

/** `held` is let go when the last piece is sent, or the reader leaves. */
export function streamed(pieces: Iterable<string>, headers: Record<string, string>, held?: Disposable): Response {
  const coming = paced(pieces)
  const letGo = (): void => held?.[Symbol.dispose]()
  const body = new ReadableStream({
    async pull(stream) {
      const next = await coming.next().catch((fault: unknown) => {
        letGo()
        throw fault
      })
      if (!next.done) return stream.enqueue(Buffer.from(next.value))
      letGo()
      stream.close()
    },
    cancel: letGo,
  })
  return new Response(body, { headers: { ...headers, 'cache-control': 'no-store' } })
}
