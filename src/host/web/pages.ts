import { Hono, type Context, type MiddlewareHandler } from 'hono'
import { refused } from '../../core/refusal'
import { LIMITS } from '../../core/words'
import type { WrittenLog } from '../../formats/logs'
import { asRefusal } from '../calls/answer'
import { connect } from '../calls/connect'
import { beginExport, type Export } from '../campaign/export'
import type { ExportHead, Role } from '../contract'
import type { Host } from '../host'
import type { Door } from './server'
import { LOG_POLICY, siteFor, streamed } from './site'

/** Puts the first screen in the GM's page, as data. With no "<" in it, nothing that was typed can end its element. */
function withScreen(host: Host): MiddlewareHandler {
  return async (context, next) => {
    await next()
    const html = await context.res.text()
    const screen = JSON.stringify(host.screen()).replaceAll('<', '\\u003c')
    const data = `<script type="application/json" id="screen">${screen}</script></body>`
    context.res = new Response(html.split('</body>').join(data), context.res)
  }
}

/** The same handler answers `app://` in the desktop app and HTTP in a browser. */
export function pagesFor(host: Host, role: Role): Hono {
  const site = siteFor(host, role)
  return role === 'gm' ? new Hono().get('/', withScreen(host)).route('/', site.route('/', logRoutes(host))) : site
}

export function doorFor(host: Host, role: Role, token: string): Door {
  return {
    role,
    token,
    site: pagesFor(host, role),
    join: (channel) => connect(host, role, channel, LIMITS.messageBytes),
  }
}

const AS_LINES = { 'content-type': 'application/x-ndjson' }

const line = (value: ExportHead | string): string => `${JSON.stringify(value)}\n`

function* linesOf({ parts, fileName, mediaType, between }: WrittenLog): Generator<string> {
  yield line({ ok: true, value: { fileName, mediaType, between } })
  for (const part of parts) yield line(part)
}

/** The GM's logs, a chapter at a time: a long one neither fills the host's memory nor holds up play. */
function logRoutes(host: Host): Hono {
  const asked = ({ req }: Context, fixed?: object): Export =>
    beginExport(host.campaign.file, { ...JSON.parse(req.query('request') ?? '{}'), ...fixed })
  return (
    new Hono()
      .get('/export', (context) => {
        try {
          const log = asked(context)
          return streamed(linesOf(log), AS_LINES, log)
        } catch (fault) {
          return streamed([line(refused(asRefusal(fault)))], AS_LINES)
        }
      })
      // The HTML log has styles of its own, so its preview cannot be written into the GM's page.
      .get('/log', (context) => {
        const log = asked(context, { format: 'html' })
        const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': LOG_POLICY }
        return streamed(log.parts, headers, log)
      })
  )
}
