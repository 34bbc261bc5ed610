import { Menu, type BrowserWindow, type Rectangle } from 'electron'
import type { Host } from '../../src/host/host'
import { homeOf } from './guards'
import { pageWindow } from './page'
import type { WindowState } from './window-state'

const ZOOM = { least: -3, most: 5, step: 0.5 }

export class GmWindow {
  readonly window: BrowserWindow
  #bounds: Rectangle
  /** Out of the players' sight, until the GM has a monitor again. */
  #hiding = false

  constructor(
    host: Host,
    private readonly saved: WindowState,
    bounds: Rectangle,
  ) {
    this.#bounds = bounds
    const window = pageWindow(host, 'gm', { ...bounds, minWidth: 800, minHeight: 500, title: 'Cresset' })
    this.window = window
    // A window is made at the primary monitor's scale, whichever it is on.
    window.setBounds(bounds)
    window.on('restore', () => (this.#hiding = false))
    window.on('close', () => saved.set('gm', { bounds: window.getNormalBounds(), maximized: window.isMaximized() }))
    window.webContents
      .on('did-finish-load', () => window.webContents.setZoomLevel(saved.get('zoom')))
      .on('zoom-changed', (_event, direction) => this.zoom(direction))
      .on('context-menu', (_event, { isEditable, selectionText }) => {
        const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const)
        if (isEditable || selectionText) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window })
      })
  }

  /** A minimized window's own bounds are nowhere, and a closed one has none. */
  get bounds(): Rectangle {
    const { window } = this
    if (!window.isDestroyed()) this.#bounds = window.isMinimized() ? window.getNormalBounds() : window.getBounds()
    return this.#bounds
  }

  get isHiding(): boolean {
    return this.#hiding
  }

  /** Fails if the page dies on the way, or would have no way to reach the host. */
  async load(): Promise<void> {
    await new Promise((resolve, reject) => {
      this.window.webContents
        .once('preload-error', (_event, _path, fault) => reject(fault))
        .once('render-process-gone', (_event, { reason }) => reject(new Error(`The GM’s page stopped: ${reason}`)))
      this.window.loadURL(homeOf('gm')).then(resolve, reject)
    })
    if (this.saved.get('gm')?.maximized) this.window.maximize()
    this.window.show()
  }

  hide(): void {
    this.#hiding = true
    this.#outOfFullScreen(() => this.window.minimize())
  }

  moveTo(bounds: Rectangle): void {
    const { window } = this
    this.#outOfFullScreen(() => {
      const wasMaximized = window.isMaximized()
      if (wasMaximized) window.unmaximize()
      window.setBounds(bounds)
      if (wasMaximized) window.maximize()
    })
  }

  bringForward(): void {
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
  }

  zoom(direction: 'in' | 'out' | 'reset'): void {
    const wanted = direction === 'reset' ? 0 : this.saved.get('zoom') + (direction === 'in' ? ZOOM.step : -ZOOM.step)
    const level = Math.min(ZOOM.most, Math.max(ZOOM.least, wanted))
    this.saved.set('zoom', level)
    this.window.webContents.setZoomLevel(level)
  }

  /** A full-screen window can be neither moved nor minimized, and on macOS leaving takes a moment. */
  #outOfFullScreen(then: () => void): void {
    if (!this.window.isFullScreen()) return then()
    this.window.once('leave-full-screen', () => setImmediate(then)).setFullScreen(false)
  }
}
