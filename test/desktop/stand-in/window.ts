// BrowserWindow and WebContents over a real Chromium page. Chromium has no app: scheme, so app://gm/ is shown to it as
// http://gm.localhost/, and every request is answered by the session's handler without touching the network.
import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'
import type { BrowserContext, Page, Route } from '@playwright/test'

const toChromium = (url: string) => url.replace(/^app:\/\/(\w+)/, 'http://$1.localhost')
const toApp = (url: string) => url.replace(/^http:\/\/(\w+)\.localhost/, 'app://$1')

/** As in Electron's sandbox, the preload runs in the top frame, and can require nothing but `electron`. */
const sandboxed = (preload: string) => `
  if (window === top) {
    const electron = {
      contextBridge: { exposeInMainWorld: (name, api) => (window[name] = Object.freeze(api)) },
      ipcRenderer: {
        send: (...args) => void toMain(structuredClone(args)),
        on: (channel, listener) => addEventListener(channel, ({ detail }) => listener({}, ...detail)),
      },
    }
    const require = (name) => {
      if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name)
      return electron
    }
    ;((require) => { ${preload}\n })(require)
  }`

export function emitCancelable(emitter: EventEmitter, name: string, details = {}, ...args) {
  let allowed = true
  emitter.emit(name, { ...details, preventDefault: () => (allowed = false) }, ...args)
  return allowed
}

class WebContents extends EventEmitter {
  ipc = new EventEmitter()
  page: Page | undefined
  /** All that the main process has sent to the page. */
  sent: string[] = []
  loaded = false
  zoomLevel = 0
  destroyed = false
  windowOpenHandler
  #url = ''
  #loading = false

  constructor(
    private context: BrowserContext,
    private preferences,
  ) {
    super()
  }

  isDestroyed = () => this.destroyed
  setZoomLevel = (level) => void (this.zoomLevel = level)
  setWindowOpenHandler = (handler) => void (this.windowOpenHandler = handler)
  executeJavaScript = (code) => this.page!.evaluate(code)
  printToPDF = (options) => this.page!.pdf(options)
  reload = () => void this.loadURL(this.#url)

  send(channel, ...detail) {
    if (this.destroyed) throw new Error('Object has been destroyed')
    this.sent.push(...detail)
    this.page
      ?.evaluate(([channel, detail]) => void dispatchEvent(new CustomEvent(channel, { detail })), [channel, detail])
      .catch(() => {})
  }

  async loadURL(url) {
    this.#url = url
    const page = this.page ?? (await this.#newPage())
    if (this.destroyed) return page.close().then(() => Promise.reject(new Error('ERR_FAILED')))
    this.#loading = true
    await page.goto(toChromium(url))
    this.loaded = true
    this.emit('did-finish-load')
  }

  async crash() {
    this.loaded = false
    await this.page!.close()
    this.page = undefined
    this.emit('render-process-gone', {}, { reason: 'crashed' })
  }

  destroy() {
    this.destroyed = true
    this.page?.close().catch(() => {})
    this.emit('destroyed')
  }

  async #newPage() {
    const page = await this.context.newPage()
    await page.route('**', (route) => this.#answer(route))
    await page.exposeBinding('toMain', ({ frame }, [channel, ...args]) => {
      const senderFrame = { url: toApp(frame.url()), parent: frame.parentFrame() }
      if (!this.destroyed) this.ipc.emit(channel, { senderFrame }, ...args)
    })
    if (this.preferences.preload) await page.addInitScript(sandboxed(readFileSync(this.preferences.preload, 'utf8')))
    return (this.page = page)
  }

  async #answer(route: Route) {
    const request = route.request()
    const url = toApp(request.url())
    if (request.isNavigationRequest()) {
      const details = { url, isMainFrame: !request.frame().parentFrame() }
      if (!this.#loading && !emitCancelable(this, 'will-frame-navigate', details)) return route.abort('aborted')
      this.#loading = false
    }
    const response = await this.preferences.session.handlers.app(new Request(url))
    const body = Buffer.from(await response.arrayBuffer())
    await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body })
  }
}

export class StandInWindow extends EventEmitter {
  webContents: WebContents
  state = { visible: false, minimized: false, maximized: false, fullScreen: false, onTop: false }
  bounds
  menu

  constructor(
    context: BrowserContext,
    public options,
  ) {
    super()
    this.webContents = new WebContents(context, options.webPreferences)
    this.bounds = { x: options.x, y: options.y, width: options.width, height: options.height }
    this.state.visible = options.show !== false
    // As in Electron, a destroyed window throws at any call but isDestroyed.
    for (const [name, method] of Object.entries(this))
      if (typeof method === 'function' && name !== 'isDestroyed')
        this[name] = (...args) => {
          if (this.isDestroyed()) throw new Error(`Object has been destroyed: ${name}`)
          return method(...args)
        }
  }

  #set(change, event = '') {
    Object.assign(this.state, change)
    if (event) this.emit(event)
  }

  isDestroyed = () => this.webContents.destroyed
  loadURL = (url) => this.webContents.loadURL(url)
  getBounds = () => this.bounds
  getNormalBounds = () => this.bounds
  setBounds = (bounds) => {
    this.bounds = bounds
    this.emit('move')
  }
  show = () => this.#set({ visible: true })
  showInactive = () => this.#set({ visible: true })
  focus = () => this.#set({}, 'focus')
  isMinimized = () => this.state.minimized
  minimize = () => this.#set({ minimized: true })
  restore = () => this.#set({ minimized: false }, 'restore')
  isMaximized = () => this.state.maximized
  maximize = () => this.#set({ maximized: true, visible: true })
  unmaximize = () => this.#set({ maximized: false })
  isFullScreen = () => this.state.fullScreen
  setFullScreen = (on) => this.#set({ fullScreen: on }, on ? 'enter-full-screen' : 'leave-full-screen')
  setAlwaysOnTop = (on, level) => this.#set({ onTop: on && level })
  setMenu = (menu) => void (this.menu = menu)
  removeMenu = () => void (this.menu = null)
  setRepresentedFilename = (file) => this.#set({ file })
  close = () => void (emitCancelable(this, 'close') && this.destroy())
  destroy = () => {
    this.webContents.destroy()
    this.emit('closed')
  }
}
