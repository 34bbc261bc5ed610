// As much of Electron as the app uses, written from its documentation. It shows that our side of each call holds
// together, not that Electron behaves so.
import { EventEmitter } from 'node:events'
import type { BrowserContext } from '@playwright/test'
import { emitCancelable, StandInWindow } from './window'

const flat = (items) => items.flatMap((item) => [item, ...flat(item.submenu ?? [])])

/** The machine that the app runs on. `electron` is what the app imports; the rest is for the test. */
export class Machine {
  windows: StandInWindow[] = []
  /** Each dialog that was shown, with its parent. */
  dialogs: Record<string, unknown>[] = []
  /** What the GM picks in the next file dialog. Null cancels it. */
  picks: string | null = null
  keptAwake = new Map<number, string>()
  blockers = 0
  /** What a second instance handed to the first. */
  handedOver: unknown
  /** The arguments that the app asked to be started again with. */
  relaunched: string[] | undefined
  exited = Promise.withResolvers<number>()
  ready = Promise.withResolvers<undefined>()
  electron
  #applicationMenu

  constructor(
    context: BrowserContext,
    public displays,
    isSecond: boolean,
  ) {
    const { windows } = this
    const paths = {}
    const sessions = {}
    let isReady = false
    let isQuitting = false
    void this.ready.promise.then(() => (isReady = true))
    const only = (ready: boolean, call) =>
      function (...args) {
        if (isReady !== ready) throw new Error(`This must be called ${ready ? 'after' : 'before'} the app is ready.`)
        return call(...args)
      }
    const ask = (answer) => async (parent, options) => (this.dialogs.push({ parent, ...options }), answer())

    const app = Object.assign(new EventEmitter(), {
      name: 'Cresset',
      commandLine: {
        getSwitchValue: (name) => process.argv.find((word) => word.startsWith(`--${name}=`))?.split('=')[1] ?? '',
      },
      getVersion: () => '0.0.0',
      getPath: (name) => paths[name],
      setPath: only(false, (name, path) => (paths[name] = path)),
      requestSingleInstanceLock: (data) => ((this.handedOver = data), !isSecond),
      isReady: () => isReady,
      whenReady: () => this.ready.promise,
      setAppUserModelId: () => {},
      addRecentDocument: () => {},
      relaunch: ({ args }) => (this.relaunched = args),
      exit: (code = 0) => this.exited.resolve(code),
      quit: () => {
        if (isQuitting) return
        isQuitting = true
        emitCancelable(app, 'before-quit')
        for (const window of this.open()) window.close()
        if (emitCancelable(app, 'will-quit')) app.exit()
      },
    })

    const newSession = () => {
      const handlers = {}
      return {
        handlers,
        protocol: { handle: (scheme, handler) => (handlers[scheme] = handler) },
        setPermissionRequestHandler: (handler) => (handlers['permissionRequest'] = handler),
        setPermissionCheckHandler: (handler) => (handlers['permissionCheck'] = handler),
        setSpellCheckerLanguages: () => {},
        setSpellCheckerEnabled: () => {},
      }
    }

    this.electron = {
      app,
      BrowserWindow: only(true, (options) => windows[windows.push(new StandInWindow(context, options)) - 1]),
      Menu: { buildFromTemplate: (items) => items, setApplicationMenu: (menu) => (this.#applicationMenu = menu) },
      dialog: {
        showOpenDialog: ask(() => ({ canceled: !this.picks, filePaths: this.picks ? [this.picks] : [] })),
        showSaveDialog: ask(() => ({ canceled: !this.picks, filePath: this.picks ?? '' })),
        showMessageBox: ask(() => ({ response: 0 })),
        showErrorBox: (title, message) => this.dialogs.push({ title, message }),
      },
      nativeTheme: { themeSource: 'system' },
      powerSaveBlocker: {
        start: (type) => (this.keptAwake.set(this.blockers, type), this.blockers++),
        stop: (id) => this.keptAwake.delete(id),
      },
      protocol: { registerSchemesAsPrivileged: only(false, () => {}) },
      screen: Object.assign(new EventEmitter(), {
        getAllDisplays: only(true, () => this.displays),
        getPrimaryDisplay: only(true, () => this.displays[0]),
      }),
      session: { fromPartition: only(true, (name) => (sessions[name] ??= newSession())) },
      shell: { showItemInFolder: () => {} },
    }
  }

  open() {
    return this.windows.filter((window) => !window.isDestroyed())
  }

  get gm() {
    return this.windows[0]
  }

  get players() {
    return this.open().find((window) => window.options.title === 'Cresset player display')
  }

  /** Chooses an item of the native menu. */
  async choose(label: string) {
    const item = flat(this.gm.menu ?? this.#applicationMenu).find((one) => one.label === label)
    if (!item || item.enabled === false) throw new Error(`The menu does not offer ${label}.`)
    await item.click()
  }

  plug(display) {
    this.displays = [...this.displays, display]
    this.electron.screen.emit('display-added', {}, display)
  }

  /** The system moves what was on it to the first display that is left. */
  unplug(display) {
    this.displays = this.displays.filter(({ id }) => id !== display.id)
    const { x, width } = display.bounds
    for (const window of this.open().filter(({ bounds }) => bounds.x >= x && bounds.x < x + width))
      window.setBounds({ ...window.bounds, x: this.displays[0].bounds.x })
    this.electron.screen.emit('display-removed', {}, display)
    this.electron.screen.emit('display-metrics-changed', {}, this.displays[0], ['workArea'])
  }
}
