import { isDeepStrictEqual } from 'node:util'
import { app, screen, type Rectangle } from 'electron'
import { refuse } from '../../src/core/refusal'
import type { Monitors, PlayerPlace } from '../../src/host/contract'
import type { Host } from '../../src/host/host'
import { GmWindow } from './gm-window'
import {
  centeredOn,
  holderOf,
  layOut,
  otherMonitor,
  traitsOf,
  type Layout,
  type Monitor,
  type Wanted,
} from './placement'
import { PlayerWindow } from './player-window'
import type { WindowState } from './window-state'

const GM_SIZE = { width: 1440, height: 900 }
const PLAIN_SIZE = { width: 960, height: 540 }
const SETTLE_MS = 1_000

/** Wayland lets no app place a window, so there it is as if there were no monitors to choose from. */
function placeableMonitors(): Monitor[] {
  const platform = app.commandLine.getSwitchValue('ozone-platform') || process.env.XDG_SESSION_TYPE
  return platform === 'wayland' ? [] : screen.getAllDisplays()
}

/** Both windows, kept where `layOut` says as monitors come and go. */
export class Windows {
  readonly gm: GmWindow
  #wanted: Wanted
  #settling: NodeJS.Timeout | undefined
  #players: { display: PlayerWindow; place: PlayerPlace; monitor: Rectangle | null } | null = null

  constructor(
    private readonly host: Host,
    private readonly saved: WindowState,
  ) {
    this.#wanted = saved.get('players')
    const last = saved.get('gm')?.bounds ?? centeredOn(screen.getPrimaryDisplay(), GM_SIZE)
    const { gm } = layOut(this.#wanted, placeableMonitors(), last, false)
    this.gm = new GmWindow(host, saved, typeof gm === 'object' ? gm : last)
  }

  async open(): Promise<void> {
    await this.gm.load()
    this.#arrange()
    screen.on('display-added', () => this.#arrangeTwice())
    screen.on('display-metrics-changed', () => this.#arrangeTwice())
    screen.on('display-removed', () => this.#afterUnplugging())

    let holder = this.#gmMonitor()?.id
    this.gm.window
      .on('restore', () => this.#arrange())
      .on('move', () => {
        if (holder === this.#gmMonitor()?.id) return
        holder = this.#gmMonitor()?.id
        this.host.publish()
      })
    // Closed by us, not by the GM, so that it opens again next time.
    app.on('before-quit', () => this.#closePlayers())
  }

  monitors(): Monitors {
    const holder = this.#gmMonitor()
    const all = placeableMonitors().map(({ id, label }, index) => ({
      id,
      label: label || `Monitor ${index + 1}`,
      holdsGm: id === holder?.id,
    }))
    return { place: this.#players?.place ?? 'closed', all }
  }

  placePlayers(place: PlayerPlace | 'other'): void {
    this.#want(place === 'closed' || place === 'window' ? place : this.#choose(place))
    this.#arrange()
  }

  #choose(place: number | 'other'): Wanted {
    const monitors = placeableMonitors()
    if (place === 'other') {
      const other = otherMonitor(this.#wanted, monitors, this.gm.bounds)
      return other ? traitsOf(other, monitors) : 'window'
    }
    const monitor =
      monitors.find(({ id }) => id === place) ?? refuse('no-monitor', 'That monitor is not plugged in. Choose another.')
    if (monitor.id === this.#gmMonitor()?.id)
      refuse('gm-monitor', 'The GM screen is on that monitor. Move it first, or choose another monitor or a window.')
    return traitsOf(monitor, monitors)
  }

  #gmMonitor(): Monitor | undefined {
    return holderOf(this.gm.bounds, placeableMonitors())
  }

  #want(wanted: Wanted): void {
    if (!isDeepStrictEqual(wanted, this.#wanted)) this.saved.set('players', wanted)
    this.#wanted = wanted
  }

  #afterUnplugging(): void {
    // A plain window may have been put full screen on that monitor by hand, and would now cover the GM's.
    if (this.#players?.place === 'window') {
      this.#players.display.window.setFullScreen(false)
      this.gm.window.focus()
    }
    this.#arrangeTwice(typeof this.#players?.place === 'number')
  }

  /** The system moves windows about for a moment after it tells of a change. */
  #arrangeTwice(playersWatch?: boolean): void {
    this.#arrange(playersWatch)
    clearTimeout(this.#settling)
    this.#settling = setTimeout(() => this.#arrange(), SETTLE_MS)
  }

  #arrange(playersWatch = this.gm.isHiding): void {
    if (this.gm.window.isDestroyed()) return
    const monitors = placeableMonitors()
    const { gm, players } = layOut(this.#wanted, monitors, this.gm.bounds, playersWatch)
    if (typeof players === 'object') this.#want(traitsOf(players, monitors))
    if (typeof gm === 'object') this.gm.moveTo(gm)
    if (gm === 'hides') this.gm.hide()
    this.#showPlayers(players)
    if (gm !== 'hides' && this.gm.isHiding) this.gm.bringForward()
    this.host.publish()
  }

  #showPlayers(where: Layout['players']): void {
    const [place, monitor] = typeof where === 'object' ? [where.id, where.bounds] : [where, null]
    if (place === this.#players?.place && isDeepStrictEqual(monitor, this.#players.monitor)) return
    if (place === 'closed') return this.#closePlayers()

    const display = new PlayerWindow(this.host, monitor ?? this.#plainBounds(), monitor !== null)
    // The new one is up before the old one goes, so that their monitor is never bare.
    const showing = display.show()
    this.#closePlayers()
    this.#players = { display, place, monitor }
    display.window.on('close', () => {
      this.#rememberPlain()
      this.#players = null
      this.#want('closed')
      this.host.publish()
    })
    void showing.then((shown) => {
      // Going full screen takes the keyboard from the GM on some systems.
      if (shown && monitor && !this.gm.window.isMinimized()) this.gm.window.focus()
    })
  }

  #plainBounds(): Rectangle {
    const monitors = screen.getAllDisplays()
    const last = this.saved.get('plain')
    if (last && holderOf(last, monitors)) return last
    return centeredOn(otherMonitor('window', monitors, this.gm.bounds) ?? screen.getPrimaryDisplay(), PLAIN_SIZE)
  }

  #rememberPlain(): void {
    if (this.#players?.place === 'window') this.saved.set('plain', this.#players.display.window.getNormalBounds())
  }

  #closePlayers(): void {
    this.#rememberPlain()
    const display = this.#players?.display
    this.#players = null
    display?.close()
  }
}
