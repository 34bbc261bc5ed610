import { networkInterfaces } from 'node:os'
import type { Host } from '../host'
import type { Preferences } from '../preferences'
import { newToken, serve, type Door, type WebServer } from './server'

const EVERY_NETWORK = '0.0.0.0'

function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? [])
  return all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address)
}

/** The player display on the local network. It is a server of its own, with no door for the GM. */
export class Sharing {
  urls: string[] | null = null
  #server: WebServer | null = null

  constructor(
    private readonly host: Host,
    private readonly preferences: Preferences,
  ) {}

  async start(): Promise<void> {
    if (this.#server) return
    const address = process.env.CRESSET_SHARE_ADDRESS ?? EVERY_NETWORK
    const { token, port } = this.preferences.get('share') ?? { token: newToken(), port: 0 }
    const door: Door = { role: 'player', token }
    const server = await serve(this.host, [door], address, port).catch(() => serve(this.host, [door], address, 0))
    this.#server = server
    this.preferences.set('share', { token, port: server.port })
    this.urls = (address === EVERY_NETWORK ? ownAddresses() : [address]).map((own) => server.urlOf(door, own))
  }

  async stop(): Promise<void> {
    const server = this.#server
    this.#server = this.urls = null
    await server?.close()
  }

  /** Shuts out everyone who has the old link. */
  async renew(): Promise<void> {
    await this.stop()
    this.preferences.set('share', null)
    await this.start()
  }
}
