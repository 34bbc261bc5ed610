/// <reference types="electron-vite/node" />
import { join } from 'node:path'
import type { BrowserWindow, BrowserWindowConstructorOptions, WebContents } from 'electron'
import icon from '../../resources/icons/icon.png?asset'
import { connect } from '../../src/host/calls/connect'
import type { Role } from '../../src/host/contract'
import type { Host } from '../../src/host/host'
import { isOwnPage } from './guards'
import { JOIN, MESSAGE } from './ipc'
import { windowOn } from './sites'

const BACKGROUND = '#14110f'

/** Each load of the page is a connection of its own. The role is the window's, whatever a message says. */
function joinToHost(contents: WebContents, host: Host, role: Role): void {
  let current: { hear?: (message: string) => void; part?: () => void } = {}
  const leave = (): void => {
    const { part } = current
    current = {}
    part?.()
  }
  contents.ipc.on(JOIN, ({ senderFrame }) => {
    if (!isOwnPage(role, senderFrame)) return
    leave()
    const load = current
    load.part = connect(host, role, {
      post: (message) => void (load === current && !contents.isDestroyed() && contents.send(MESSAGE, message)),
      on: (listener) => (load.hear = listener),
    })
  })
  contents.ipc.on(MESSAGE, ({ senderFrame }, message: unknown) => {
    if (isOwnPage(role, senderFrame) && typeof message === 'string') current.hear?.(message)
  })
  contents.on('render-process-gone', leave).on('destroyed', leave)
}

/** All is on disk, so a crashed page loses nothing by reloading. One that keeps crashing is given longer each time. */
function reloadOnCrash(contents: WebContents, role: Role): void {
  let crashes: number[] = []
  contents.on('render-process-gone', (_event, { reason }) => {
    console.error(`The ${role} page stopped: ${reason}`)
    crashes = [...crashes.filter((at) => at > Date.now() - 60_000), Date.now()]
    setTimeout(() => contents.isDestroyed() || contents.reload(), 100 * 2 ** crashes.length)
  })
  contents.on('preload-error', (_event, _path, fault) => console.error(`The ${role} preload failed:`, fault))
  contents.on('did-fail-load', (_event, _code, why) => console.error(`The ${role} page did not load: ${why}`))
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error') console.error(`The ${role} page says: ${message}`)
  })
}

/** A hidden window for one role's page. The caller loads it and shows it. */
export function pageWindow(host: Host, role: Role, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = windowOn(role, {
    ...options,
    icon,
    backgroundColor: BACKGROUND,
    // The player display is hardly ever the focused window, and in a call it may be covered.
    webPreferences: { preload: join(host.pages, '../preload/preload.cjs'), backgroundThrottling: role === 'gm' },
  })
  joinToHost(window.webContents, host, role)
  reloadOnCrash(window.webContents, role)
  return window
}
