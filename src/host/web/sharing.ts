import { networkInterfaces } from 'node:os'
import { refuse } from '../../core/refusal'
import { connectPlayer, type PlayersHost } from '../calls/players'
import { explained } from '../file/faults'
import { readPreferences, type Preferences } from '../preferences/preferences'
import type { Seats } from '../seats/seats'
import { withSeats } from './seat-doors'
import { newToken, serve, type Door, type WebServer } from './server'
import { siteFor } from './site'

const EVERY_NETWORK = '0.0.0.0'

function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? [])
  return all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address)
}

/** The player display and the seats on the local network. It is a server of its own, with no door for the GM. */
export class Sharing {
  urls: string[] | null = null
  #server: WebServer | null = null
  /** The origin of the open campaign. */
  #campaign: string | null = null
  #queue = Promise.resolve()

  constructor(
    private readonly host: PlayersHost,
    private readonly seats: Seats,
    private readonly preferences: Preferences,
  ) {}

  /** Shares a campaign if it was left shared. Another's displays are cut off before this returns. */
  follow(campaign: string | null): Promise<void> {
    if (campaign === this.#campaign) return this.#queue
    this.#campaign = campaign
    const closed = this.#close()
    return this.#inTurn(async () => {
      await closed
      if (this.#wanted()) await this.#open()
    })
  }

  start(): Promise<void> {
    const campaign = this.#campaign ?? refuse('no-campaign', 'No campaign is open. Open one to share it.')
    return this.#inTurn(async () => {
      this.#choose(campaign, true)
      // Only the GM's own choice moves the link, not a second Cresset that finds its port taken.
      await this.#open((port) => this.#remember('share', { ...this.#link(), port }))
    })
  }

  stop(): Promise<void> {
    const campaign = this.#campaign
    return this.#inTurn(async () => {
      await this.#close()
      if (campaign) this.#choose(campaign, false)
    })
  }

  /** Shuts out everyone who has the old link. The port stays, so that they can be told. */
  renew(): Promise<void> {
    return this.#inTurn(async () => {
      this.#remember('share', { ...this.#link(), token: newToken() })
      await this.#close()
      if (this.#wanted()) await this.#open()
    })
  }

  /** Two starts at once would leave a server that nothing can stop. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }

  #wanted(): boolean {
    return readPreferences(this.preferences).shared.some((campaign) => campaign === this.#campaign)
  }

  #choose(campaign: string, shared: boolean): void {
    const others = readPreferences(this.preferences).shared.filter((other) => other !== campaign)
    this.#remember('shared', shared ? [...others, campaign] : others)
  }

  #link(): { token: string; port: number } {
    const link = readPreferences(this.preferences).share ?? { token: newToken(), port: 0 }
    if (link.port === 0) this.#remember('share', link)
    return link
  }

  async #open(onPort?: (port: number) => void): Promise<void> {
    if (this.#server) return
    const address = process.env.CRESSET_SHARE_ADDRESS || EVERY_NETWORK
    const { token, port } = this.#link()
    const site = siteFor(this.host, 'player')
    const door: Door = { role: 'player', token, site, join: (channel) => connectPlayer(this.host, channel) }
    const doors = withSeats([door], this.seats)
    const server = await serve(doors, address, port).catch(() => serve(doors, address, 0))
    // The GM may have gone on to another campaign meanwhile.
    if (!this.#wanted()) return server.close()
    this.#server = server
    this.urls = (address === EVERY_NETWORK ? ownAddresses() : [address]).map((own) => server.urlOf(door, own))
    onPort?.(server.port)
  }

  async #close(): Promise<void> {
    const server = this.#server
    this.#server = this.urls = null
    await server?.close()
  }

  #remember(key: 'share' | 'shared', value: unknown): void {
    explained(this.preferences.path, () => this.preferences.set(key, value))
  }
}
