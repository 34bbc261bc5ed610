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
    // This level is above that monitor's own menu bar.
    if (covers) window.setAlwaysOnTop(true, 'pop-up-menu')
    if (!isMac()) window.removeMenu()
    const awake = powerSaveBlocker.start('prevent-display-sleep')
    window.on('closed', () => powerSaveBlocker.stop(awake))
  }

  /** Gives false if it was closed before it could be shown. */
  async show(): Promise<boolean> {
    const { window } = this
    // The page logs its own failure to load.
    await window.loadURL(homeOf('player')).catch(() => {})
    if (window.isDestroyed()) return false
    // A window is made at the primary monitor's scale, whichever it is on.
    window.setBounds(this.bounds)
    if (!this.isFull) window.show()
    else {
      window.showInactive()
      if (!isMac()) window.setFullScreen(true)
    }
    return true
  }

  close(): void {
    if (!this.window.isDestroyed()) this.window.destroy()
  }
}
