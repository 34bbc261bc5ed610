import { isDeepStrictEqual } from 'node:util'
import { app, Menu, nativeTheme, powerSaveBlocker, shell } from 'electron'
import { answer } from '../../src/host/calls/answer'
import { gmCalls } from '../../src/host/calls/gm'
import type { Screen } from '../../src/host/contract'
import { Host } from '../../src/host/host'
import type { Preferences } from '../../src/host/preferences/preferences'
import { pagesFor } from '../../src/host/web/pages'
import { pickCampaign, pickNewFile, tell } from './dialogs'
import { menuOf, type MenuHandlers, type MenuState } from './menu'
import { openPrinter } from './print'
import { serveSite } from './sites'
import { openWindowState } from './window-state'
import { Windows } from './windows'

/** For work that no page asked for, and so no page would report. A file that will not open is on the screen already. */
async function attempt(host: Host, windows: Windows, work: () => unknown): Promise<void> {
  const done = await answer(work)
  if (!done.ok && done.error.message !== host.trouble?.message) tell(windows.gm.window, 'warning', done.error.message)
}

function menuHandlers(host: Host, windows: Windows, logFile: string): MenuHandlers {
  const calls = gmCalls(host)
  return {
    tellPage: (action) => host.emit('menu', action),
    open: (file) => attempt(host, windows, () => calls.openCampaign(file)),
    saveCopy: () => attempt(host, windows, () => calls.saveCopy(null)),
    closeCampaign: () => attempt(host, windows, () => calls.closeCampaign()),
    placePlayers: (place) => attempt(host, windows, () => calls.placePlayers(place)),
    zoom: (direction) => windows.gm.zoom(direction),
    reveal: (file) => shell.showItemInFolder(file),
    revealLog: () => shell.showItemInFolder(logFile),
    about: () => tell(windows.gm.window, 'info', `Cresset ${app.getVersion()}`, 'A GM screen for tabletop sorcery.'),
  }
}

/** Keeps the menu and the window's frame in step with the host. */
function syncMenu(host: Host, { gm: { window } }: Windows, handlers: MenuHandlers): void {
  let shown: MenuState | null = null
  const follow = ({ app: { file, recent, monitors, looks } }: Screen): void => {
    if (window.isDestroyed()) return
    if (nativeTheme.themeSource !== looks.theme) nativeTheme.themeSource = looks.theme
    const state = { file, recent, monitors }
    if (isDeepStrictEqual(state, shown)) return
    shown = state
    const menu = Menu.buildFromTemplate(menuOf(process.platform, state, handlers))
    // Off macOS, an application menu would be put on the player window too.
    if (process.platform !== 'darwin') return window.setMenu(menu)
    Menu.setApplicationMenu(menu)
    window.setRepresentedFilename(file ?? '')
  }
  host.on('screen', follow)
  follow(host.screen())
}

/** An idle laptop would sleep, and drop every seat. Its screen may still turn off. */
function stayAwakeWhileSharing(host: Host): void {
  let blocker: number | null = null
  host.on('screen', ({ app: { sharedUrls } }) => {
    if (sharedUrls) blocker ??= powerSaveBlocker.start('prevent-app-suspension')
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker)
      blocker = null
    }
  })
}

/** Opens the app, once Electron is ready. Gives the function that answers a later launch or double-click. */
export async function run(
  preferences: Preferences,
  { pages, logFile, campaign }: { pages: string; logFile: string; campaign: string | null },
): Promise<(file: string | null) => void> {
  const host: Host = new Host(preferences, pages, {
    pickCampaign: (folder) => pickCampaign(windows.gm.window, folder),
    pickNewFile: (suggested) => pickNewFile(windows.gm.window, suggested),
    printToPdf: openPrinter(),
    monitors: () => windows.monitors(),
    placePlayers: (place) => windows.placePlayers(place),
  })
  for (const role of ['gm', 'player'] as const) {
    const site = pagesFor(host, role)
    serveSite(role, (request) => site.fetch(request))
  }
  const windows: Windows = new Windows(host, openWindowState(app.getPath('userData')))
  const handlers = menuHandlers(host, windows, logFile)
  syncMenu(host, windows, handlers)
  stayAwakeWhileSharing(host)

  if (process.platform !== 'linux') host.current.on('opened', (file) => app.addRecentDocument(file))
  windows.gm.window.on('closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void host.stop().finally(() => app.exit())
  })

  if (campaign) handlers.open(campaign)
  await windows.open()
  return (file) => {
    if (file && file !== host.file) handlers.open(file)
    windows.gm.bringForward()
  }
}
