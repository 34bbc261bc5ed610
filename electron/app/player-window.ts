import { powerSaveBlocker, type BrowserWindow, type Rectangle } from 'electron'
import type { Host } from '../../src/host/host'
import { homeOf } from './guards'
import { pageWindow } from './page'

const isMac = (): boolean => process.platform === 'darwin'

/** The player display in one place. To move it, close it and open another: full screen does not travel reliably. */
export class PlayerWindow {
  readonly window: BrowserWindow

  constructor(
    host: Host,
    private readonly bounds: Rectangle,
    private readonly isFull: boolean,
  ) {
    const window = pageWindow(host, 'player', { ...bounds, title: 'Cresset player display' })
    this.window = window
    if (!isMac()) window.removeMenu()
    const awake = powerSaveBlocker.start('prevent-display-sleep')
    window.on('close', () => this.#giveBackTheDock())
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
      // Native full screen on macOS can black out the GM's monitor.
      if (isMac()) window.setSimpleFullScreen(true)
      else window.setFullScreen(true)
    }
    return true
  }

  close(): void {
    if (this.window.isDestroyed()) return
    this.#giveBackTheDock()
    this.window.destroy()
  }

  #giveBackTheDock(): void {
    if (isMac() && this.window.isSimpleFullScreen()) this.window.setSimpleFullScreen(false)
  }
}
