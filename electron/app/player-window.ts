import { powerSaveBlocker, type BrowserWindow, type Rectangle } from 'electron'
import type { Host } from '../../src/host/host'
import { homeOf } from './guards'
import { pageWindow } from './page'

const isMac = (): boolean => process.platform === 'darwin'

/**
 * On macOS a bare window covers the monitor. Native full screen can black out the GM's monitor, and simple full screen
 * hides the menu bar and Dock there too.
 */
const COVER = {
  frame: false,
  roundedCorners: false,
  hasShadow: false,
  enableLargerThanScreen: true,
  movable: false,
  resizable: false,
  fullscreenable: false,
}

/** The player display in one place. To move it, close it and open another: full screen does not travel reliably. */
export class PlayerWindow {
  readonly window: BrowserWindow

  constructor(
    host: Host,
    private readonly bounds: Rectangle,
    private readonly isFull: boolean,
  ) {
    const covers = isFull && isMac()
    const window = pageWindow(host, 'player', { ...bounds, ...(covers && COVER), title: 'Cresset player display' })
    this.window = window
    if (!isMac()) window.removeMenu()
    const awake = powerSaveBlocker.start('prevent-display-sleep')
    window.on('closed', () => powerSaveBlocker.stop(awake))
  }

  /** Gives false if it was closed before its page had loaded. */
  async show(): Promise<boolean> {
    const { window } = this
    // A window is made at the primary monitor's scale, whichever it is on.
    window.setBounds(this.bounds)
    if (this.isFull) this.#cover()
    // The page logs its own failure to load.
    await window.loadURL(homeOf('player')).catch(() => {})
    if (window.isDestroyed()) return false
    if (!this.isFull) window.show()
    return true
  }

  /** The system moves windows before it tells the app, so the GM's must land under this one, even while it loads. */
  #cover(): void {
    this.window.showInactive()
    if (!isMac()) this.window.setFullScreen(true)
    // X11 heeds this only for a window that is shown. The level is above that monitor's menu bar or taskbar.
    this.window.setAlwaysOnTop(true, 'pop-up-menu')
  }

  close(): void {
    if (!this.window.isDestroyed()) this.window.destroy()
  }
}
