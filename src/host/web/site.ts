import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Hono } from 'hono'
import { getMimeType } from 'hono/utils/mime'
import { showsImage } from '../../core/display/player-view'
import type { PlayersHost } from '../calls/players'
import { paced } from '../campaign/export'
import type { Role } from '../contract'

const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; " +
  "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/** One role's page, and the images that it `shows`. */
export function siteFor(
  host: PlayersHost,
  role: Role | 'seat',
  shows = (image: string): boolean => role === 'gm' || showsImage(host.playerView(), image),
): Hono {
  const built = async (file: string, cache: string): Promise<Response> =>
    new Response(await readFile(join(host.pages, file)), {
      headers: { 'content-type': getMimeType(file) ?? 'application/octet-stream', 'cache-control': cache },
    })

  return new Hono()
    .use(async (context, next) => {
      await next()
      const { headers } = context.res
      if (!headers.has('content-security-policy')) headers.set('content-security-policy', PAGE_POLICY)
      headers.set('x-content-type-options', 'nosniff')
      // The address holds the token.
      headers.set('referrer-policy', 'no-referrer')
    })
    .get('/', () => built(`${role}.html`, 'no-store'))
    .get('/assets/:file{\\w[\\w.-]*}', ({ req }) =>
      built(`assets/${req.param('file')}`, 'private, max-age=31536000, immutable'),
    )
    .get('/image/:id', (context) => {
      const id = context.req.param('id')
      const [, type, data] = /^data:(image\/\w+);base64,(.*)$/.exec((shows(id) && host.image(id)) || '') ?? []
      if (!type || !data) return context.notFound()
      return context.body(Buffer.from(data, 'base64'), 200, {
        'content-type': type,
        'cache-control': 'private, max-age=86400',
      })
    })
    .onError((_, context) => context.text('Not found', 404))
}

export const LOG_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'"

/** `held` is disposed of when the last piece is sent, or the reader leaves. */
export function streamed(pieces: Iterable<string>, headers: Record<string, string>, held?: Disposable): Response {
  const coming = paced(pieces)
  const dispose = (): void => held?.[Symbol.dispose]()
  const body = new ReadableStream({
    async pull(stream) {
      const next = await coming.next().catch((fault: unknown) => {
        dispose()
        throw fault
      })
      if (!next.done) return stream.enqueue(Buffer.from(next.value))
      dispose()
      stream.close()
    },
    cancel: dispose,
  })
  return new Response(body, { headers: { ...headers, 'cache-control': 'no-store' } })
}
