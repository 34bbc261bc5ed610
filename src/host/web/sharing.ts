import { isDeepStrictEqual } from 'node:util'
import type { Refusal } from '../../core/refusal'
import { asRefusal } from '../calls/answer'
import { connectPlayer } from '../calls/players'
import type { SharingView } from '../contract'
import { newToken, type Links } from '../preferences/links'
import { readPreferences, savePreferences, type Preferences, type ShareSettings } from '../preferences/preferences'
import type { Seats } from '../seats/seats'
import { rankedAdapters, type Adapter } from './adapters'
import { withSeats } from './seat-doors'
import { pathOf, serve, type Door, type WebServer } from './server'
import { siteFor } from './site'

const EVERY_NETWORK = '0.0.0.0'
/** Below 32768, since systems hand out the ports above, and Hyper-V reserves blocks of them. */
const USUAL_PORT = 27_350
const REMOTE = 'remote'
/** Node has no event for a change of network, and asking is too slow on Windows to do for each screen. */
const READ_ADAPTERS_MS = 5_000

/** The player display and the seats on the network. It is a server of its own, with no door for the GM. */
export class Sharing {
  /** Resolves once the server is up or down, as the links say. */
  settled = Promise.resolve()
  #server: WebServer | null = null
  /** The display's token while the open campaign is shared. */
  #token: string | null = null
  #settings: ShareSettings
  #adapters: Adapter[] = []
  #reading: NodeJS.Timeout | undefined
  #visited = false
  #isPortNews = false

  constructor(
    private readonly links: Links,
    private readonly seats: Seats,
    private readonly preferences: Preferences,
    private readonly report: (fault: Refusal) => void,
  ) {
    this.#settings = this.#readSettings()
    links.on('change', () => this.#follow())
  }

  /** The display's link at each address, the chosen one first. */
  get urls(): string[] | null {
    const token = this.#token
    return token && this.#server
      ? this.#addresses.map(({ origin }) => origin + pathOf({ role: 'player', token }))
      : null
  }

  get view(): SharingView | null {
    if (!this.#server) return null
    const { port } = this.#server
    const given = this.links.own?.origin
    const hasMoved = given && this.#adapters.length > 0 && !this.#addresses.some(({ origin }) => origin === given)
    return {
      addresses: this.#addresses.map(({ id, label }) => ({ id, label })),
      remote: this.#settings.remote,
      port,
      takenPort: [0, port].includes(this.#settings.port) ? null : this.#settings.port,
      visited: this.#visited,
      news: this.#isPortNews ? 'port' : hasMoved ? 'moved' : null,
    }
  }

  start(): Promise<void> {
    return this.#update(() => ({ shared: true }))
  }

  stop(): Promise<void> {
    return this.#update(() => ({ shared: false }))
  }

  /** Shuts out everyone who has the old link. The port stays, so that they can be told. */
  renew(): Promise<void> {
    return this.#update(() => ({ display: newToken() }))
  }

  /** The GM's yes to using the links that this campaign had at another path. */
  adopt(): Promise<void> {
    const { former } = this.links
    if (former) this.links.takeFrom(former.path)
    return this.settled
  }

  /** The GM's no: the campaign gets links of its own. */
  decline(): Promise<void> {
    return this.#update()
  }

  /** The GM has read the `news`. */
  dismiss(): void {
    this.#isPortNews = false
    this.#noteOrigin()
  }

  async set(change: Partial<ShareSettings>): Promise<void> {
    const { remote } = this.#settings
    this.#save(change)
    // The pages that came by the old address go with it.
    const hasLostRemote = remote !== '' && remote !== this.#settings.remote
    if (hasLostRemote || (change.port !== undefined && change.port !== this.#server?.port)) this.#serve(this.#token)
    await this.settled
    if (change.chosen !== undefined && change.chosen !== REMOTE) this.#noteOrigin()
  }

  get #addresses(): { id: string; label: string; origin: string }[] {
    const { remote, chosen } = this.#settings
    return [
      ...this.#adapters.map(({ id, label, address }) => ({
        id,
        label,
        origin: `http://${address}:${this.#server?.port}`,
      })),
      ...(remote ? [{ id: REMOTE, label: `Remote: ${new URL(remote).host}`, origin: remote }] : []),
    ].sort((a, b) => Number(b.id === chosen) - Number(a.id === chosen))
  }

  #readSettings(): ShareSettings {
    const port = Number(process.env.CRESSET_SHARE_PORT || USUAL_PORT)
    const { share } = readPreferences(this.preferences)
    return { remote: '', chosen: '', ...share, port: share.port || port }
  }

  #save(change: Partial<ShareSettings>): void {
    this.#settings = { ...this.#settings, ...change }
    savePreferences(this.preferences, { share: { ...readPreferences(this.preferences).share, ...change } })
  }

  #noteOrigin(): void {
    const origin = this.#addresses.find(({ id }) => id !== REMOTE)?.origin
    if (origin && this.#server) this.links.update(() => ({ origin }))
  }

  #update(change?: Parameters<Links['update']>[0]): Promise<void> {
    this.links.update(change)
    this.#follow()
    return this.settled
  }

  #follow(): void {
    const { own } = this.links
    const token = own?.shared ? own.display : null
    if (token !== this.#token) this.#serve(token)
  }

  /** Cuts off the old token's pages at once, then serves the new one. */
  #serve(token: string | null): void {
    const closed = this.#server?.close()
    clearInterval(this.#reading)
    this.#token = token
    this.#server = null
    this.settled = Promise.all([this.settled, closed])
      .then(() => (token ? this.#open(token) : undefined))
      .then(() => this.seats.host.publish())
      .catch((fault: unknown) => {
        if (token) this.#serve(null)
        this.report(asRefusal(fault))
      })
  }

  async #open(token: string): Promise<void> {
    if (this.#server) return
    const { host } = this.seats
    const address = process.env.CRESSET_SHARE_ADDRESS || EVERY_NETWORK
    const site = siteFor(host, 'player')
    const door: Door = { role: 'player', token, site, join: (channel) => connectPlayer(host, channel) }
    const doors = withSeats([door], this.seats)
    const on = (port: number): Promise<WebServer> => serve(doors, address, port, () => this.#settings.remote)
    const { port } = (this.#settings = this.#readSettings())
    // The next port before any free one, so that the link is the same each time that this one is taken.
    const server = await on(port)
      .catch(() => on(port + 1))
      .catch(() => on(0))
    // The GM may have stopped, or gone on to another campaign, meanwhile.
    if (token !== this.#token) return server.close()

    this.#server = server
    if (port === 0) this.#save({ port: server.port })
    this.#isPortNews = server.port !== this.#settings.port
    this.#visited = false
    server.events.once('visit', () => {
      this.#visited = true
      host.publish()
    })
    this.#readAdapters()
    this.#reading = setInterval(() => this.#readAdapters(), READ_ADAPTERS_MS).unref()
    if (!this.links.own?.origin) this.#noteOrigin()
  }

  #readAdapters(): void {
    const only = process.env.CRESSET_SHARE_ADDRESS
    const adapters = only ? [{ id: only, label: only, address: only }] : rankedAdapters()
    if (isDeepStrictEqual(adapters, this.#adapters)) return
    this.#adapters = adapters
    this.seats.host.publish()
  }
}
