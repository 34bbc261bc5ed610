import { Hono, type MiddlewareHandler } from 'hono'
import { LIMITS } from '../../core/words'
import { connect } from '../calls/connect'
import type { Role } from '../contract'
import type { Host } from '../host'
import { logRoutes } from './logs'
import type { Door } from './server'
import { siteFor } from './site'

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
