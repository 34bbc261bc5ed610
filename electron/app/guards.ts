// What a page may load, go to and ask for. https://www.electronjs.org/docs/latest/tutorial/security
import type { Role } from '../../src/host/contract'

export const SCHEME = 'app'

/** Each has its own origin and its own session. `print` is the hidden page that a PDF is made from. */
export type Site = Role | 'print'

const PERMITTED: Record<Site, string[]> = { gm: ['clipboard-sanitized-write'], player: ['fullscreen'], print: [] }

export function homeOf(site: Site): string {
  return `${SCHEME}://${site}/`
}

/** Null for an address anywhere else. Node gives every app: URL the origin "null", so the parts are compared. */
export function pathWithin(site: Site, address: string): string | null {
  const url = URL.parse(address)
  return url?.protocol === `${SCHEME}:` && url.host === site ? url.pathname : null
}

/** A page may reload, and the GM's may frame the log. */
export function mayNavigate(site: Site, address: string, isMainFrame: boolean): boolean {
  const path = pathWithin(site, address)
  return isMainFrame ? path === '/' : site === 'gm' && path === '/log'
}

export function mayUse(site: Site, permission: string): boolean {
  return PERMITTED[site].includes(permission)
}

/** Only the window's own page speaks for its role: not a frame in it, nor a page that has gone. */
export function isOwnPage(role: Role, frame: { url: string; parent: unknown } | null): boolean {
  return frame !== null && frame.parent === null && pathWithin(role, frame.url) === '/'
}
