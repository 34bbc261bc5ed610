// The numbers are those of Electron's checklist: https://www.electronjs.org/docs/latest/tutorial/security
import { BrowserWindow, session, type BrowserWindowConstructorOptions, type Session } from 'electron'
import { mayNavigate, mayUse, pathWithin, SCHEME, type Site } from './guards'

// Only the GM's page has anything to keep.
const sessionOf = (site: Site): Session => session.fromPartition(site === 'gm' ? 'persist:gm' : site)

/** A site's session answers for that site alone, so the player display has no way to ask for the GM's log. */
export function serveSite(site: Site, respond: (request: Request) => Response | Promise<Response>): void {
  const own = sessionOf(site)
  // 18: a protocol of our own, in place of file://.
  own.protocol.handle(SCHEME, (request) =>
    pathWithin(site, request.url) === null ? new Response(null, { status: 404 }) : respond(request),
  )
  // 5: no permission that the page does not use.
  own.setPermissionRequestHandler((_contents, permission, grant) => grant(mayUse(site, permission)))
  own.setPermissionCheckHandler((_contents, permission) => mayUse(site, permission))
  // The spell checker would download dictionaries.
  own.setSpellCheckerLanguages([])
  own.setSpellCheckerEnabled(false)
}

/** A hidden window that can show that site and nothing else. */
export function windowOn(site: Site, options: BrowserWindowConstructorOptions = {}): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    webPreferences: {
      ...options.webPreferences,
      session: sessionOf(site),
      // 2, 3 and 4.
      nodeIntegration: false,
      contextIsolation: true,
      sandbox: true,
      spellcheck: false,
    },
  })
  // 13 and 14: no navigation, and no new windows.
  window.webContents.on('will-frame-navigate', (event) => {
    if (!mayNavigate(site, event.url, event.isMainFrame)) event.preventDefault()
  })
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  return window
}
