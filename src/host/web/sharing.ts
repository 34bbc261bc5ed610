import { networkInterfaces } from 'node:os'
import type { Refusal } from '../../core/refusal'
import { asRefusal } from '../calls/answer'
import { connectPlayer } from '../calls/players'
import { newToken, type Links } from '../preferences/links'
import { readPreferences, savePreferences, type Preferences } from '../preferences/preferences'
import type { Seats } from '../seats/seats'
import { withSeats } from './seat-doors'
import { serve, type Door, type WebServer } from './server'
import { siteFor } from './site'

const EVERY_NETWORK = '0.0.0.0'

function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? [])
  return all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address)
}

/** The player display and the seats on the local network. It is a server of its own, with no door for the GM. */
export class Sharing {
  urls: string[] | null = null
  /** Resolves once the server is up or down, as the links say. */
  settled = Promise.resolve()
  #server: WebServer | null = null
  /** The display's token while the open campaign is shared. */
  #token: string | null = null

  constructor(
    private readonly links: Links,
    private readonly seats: Seats,
    private readonly preferences: Preferences,
    private readonly report: (fault: Refusal) => void,
  ) {
    links.on('change', () => this.#follow())
  }

  async start(): Promise<void> {
    await this.#update(() => ({ shared: true }))
    // Only the GM's own choice moves the link, not a second Cresset that finds its port taken.
    if (this.#server) savePreferences(this.preferences, { share: { port: this.#server.port } })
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

  #update(change?: Parameters<Links['update']>[0]): Promise<void> {
    this.links.update(change)
    this.#follow()
    return this.settled
  }

  /** Cuts off the old token's pages at once, then serves the new one. */
  #follow(): void {
    const { own } = this.links
    const token = own?.shared ? own.display : null
    if (token === this.#token) return
    const closed = this.#server?.close()
    this.#token = token
    this.#server = this.urls = null
    this.settled = Promise.all([this.settled, closed])
      .then(() => (token ? this.#open(token) : undefined))
      .then(() => this.seats.host.publish())
      .catch((fault: unknown) => {
        this.#token = null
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
    const { port } = readPreferences(this.preferences).share
    const server = await serve(doors, address, port).catch(() => serve(doors, address, 0))
    // The GM may have stopped, or gone on to another campaign, meanwhile.
    if (token !== this.#token) return server.close()
    this.#server = server
    this.urls = (address === EVERY_NETWORK ? ownAddresses() : [address]).map((own) => server.urlOf(door, own))
  }
}
