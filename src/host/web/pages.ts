import type { Hono } from 'hono'
import { LIMITS } from '../../core/words'
import { connect } from '../connect'
import type { Role } from '../contract'
import type { Host } from '../host'
import { logRoutes } from './logs'
import type { Door } from './server'
import { siteFor } from './site'

/** The same handler answers `app://` in the desktop app and HTTP in a browser. */
export function pagesFor(host: Host, role: Role): Hono {
  const site = siteFor(host, role)
  return role === 'gm' ? site.route('/', logRoutes(host)) : site
}

export function doorFor(host: Host, role: Role, token: string): Door {
  return {
    role,
    token,
    site: pagesFor(host, role),
    join: (channel) => connect(host, role, channel, LIMITS.messageBytes),
  }
}
