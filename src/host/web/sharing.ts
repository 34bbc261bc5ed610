import { networkInterfaces } from 'node:os'
import { explained } from '../file/faults'
import type { Host } from '../host'
import { readPreferences, type Preferences } from '../preferences'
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
  #queue = Promise.resolve()

  constructor(
    private readonly host: Host,
    private readonly preferences: Preferences,
  ) {}

  start(): Promise<void> {
    return this.#inTurn(() => this.#start())
  }

  stop(): Promise<void> {
    return this.#inTurn(() => this.#stop())
  }

  /** Shuts out everyone who has the old link. Sharing stays as it was, on or off. */
  renew(): Promise<void> {
    return this.#inTurn(async () => {
      const wasOn = this.#server !== null
      await this.#stop()
      this.#remember(null)
      if (wasOn) await this.#start()
    })
  }

  /** Two starts at once would leave a server that nothing can stop. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }

  async #start(): Promise<void> {
    if (this.#server) return
    const address = process.env.CRESSET_SHARE_ADDRESS || EVERY_NETWORK
    const { token, port } = readPreferences(this.preferences).share ?? { token: newToken(), port: 0 }
    const door: Door = { role: 'player', token }
    const server = await serve(this.host, [door], address, port).catch(() => serve(this.host, [door], address, 0))
    this.#server = server
    this.urls = (address === EVERY_NETWORK ? ownAddresses() : [address]).map((own) => server.urlOf(door, own))
    this.#remember({ token, port: server.port })
  }

  async #stop(): Promise<void> {
    const server = this.#server
    this.#server = this.urls = null
    await server?.close()
  }

  #remember(link: { token: string; port: number } | null): void {
    explained(this.preferences.path, () => this.preferences.set('share', link))
  }
}
