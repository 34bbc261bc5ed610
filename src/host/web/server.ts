import { EventEmitter, once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import { isIP, type AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { Hono, type Context } from 'hono'
import { WebSocketServer, type WebSocket } from 'ws'
import { refuse } from '../../core/refusal'
import { LIMITS } from '../../core/words'
import type { Channel, Role } from '../contract'

/** One token's way in: the page that it is served, and its socket. */
export interface Door {
  role: Role | 'seat'
  token: string
  site: Hono
  /** Joins a page to the host, and returns the function that disconnects it. */
  join(channel: Channel, close: () => void): () => void
}

export interface WebServer {
  port: number
  /** Emits `visit` when a page joins from another device, or through the proxy. */
  events: EventEmitter<{ visit: [] }>
  urlOf(door: Door, address: string): string
  close(): Promise<void>
}

/** A call over the limit is still read this far, so that it can be answered. Past this, the socket closes with 1009. */
const READ_TO_REFUSE = 2 * LIMITS.messageBytes
/** A display that has stopped reading is dropped. It asks for its view again when it wakes. */
const MAX_UNSENT_BYTES = 16_000_000

const FORBIDDEN = 'HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n'

export const pathOf = ({ role, token }: Pick<Door, 'role' | 'token'>): string => `/${role}/${token}/`

const UNKNOWN_NAME = 'Cresset does not answer at this address. The GM can give it as the address for remote players.'

/**
 * A name other than localhost could be anyone's, pointed here to get around the browser's same-origin rule. `remote` is
 * an origin that the GM vouches for. Its proxy may pass the Host header on, or put this computer's address there.
 */
function isOurs({ headers: { host = '', origin } }: IncomingMessage, remote: string): boolean {
  const name = URL.parse(`http://${host}`)?.hostname.replace(/^\[|\]$/g, '') ?? ''
  const isOwnName = name === 'localhost' || isIP(name) !== 0
  if (!isOwnName && name !== URL.parse(remote)?.hostname) return false
  return origin === undefined || origin === remote || (isOwnName && origin === `http://${host}`)
}

function channelOf(socket: WebSocket, role: Door['role']): Channel {
  return {
    // A GM's export may be larger than the allowance, and must not be cut off by the next view.
    post: (message) =>
      role !== 'gm' && socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(message),
    on: (listener) => socket.on('message', (data) => listener(String(data))),
  }
}

/** Serves each door's page and socket under its token, and nothing else. `doors` and `remote` are read for each request. */
export async function serve(
  doors: Iterable<Door>,
  address: string,
  port: number,
  remote = () => '',
): Promise<WebServer> {
  const app = new Hono().all('*', (context) => {
    const url = new URL(context.req.url)
    const door = [...doors].find((one) => `${url.pathname}/`.startsWith(pathOf(one)))
    if (!door) return oldAddress(context)
    if (!url.pathname.startsWith(pathOf(door))) return context.redirect(pathOf(door))
    url.pathname = url.pathname.slice(pathOf(door).length - 1)
    return door.site.fetch(new Request(url, context.req.raw))
  })
  const respond = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const server = createServer({ keepAlive: true, keepAliveInitialDelay: 30_000 }, (request, response) =>
    isOurs(request, remote())
      ? void respond(request, response)
      : response.writeHead(403, { 'content-type': 'text/plain' }).end(UNKNOWN_NAME),
  )

  server.maxConnections = 500

  const sockets = {
    gm: new WebSocketServer({ noServer: true, maxPayload: READ_TO_REFUSE }),
    // A player display only ever asks for its view.
    player: new WebSocketServer({ noServer: true, maxPayload: 1_000 }),
    seat: new WebSocketServer({ noServer: true, maxPayload: 8 * LIMITS.seatBytes }),
  }
  const events: WebServer['events'] = new EventEmitter()
  server.on('upgrade', (request, stream, head) => {
    const door = [...doors].find((one) => request.url === `${pathOf(one)}socket`)
    if (!door || !isOurs(request, remote()))
      return void stream.on('error', () => {}).end(FORBIDDEN, () => stream.destroy())
    sockets[door.role].handleUpgrade(request, stream, head, (socket) => {
      const part = door.join(channelOf(socket, door.role), () => socket.close())
      // After an error, the library closes the socket itself, with the reason.
      socket.on('close', part).on('error', () => {})
      const { remoteAddress, localAddress } = request.socket
      if (remoteAddress !== localAddress || request.headers.origin === remote()) events.emit('visit')
    })
  })

  await once(server.listen(port, address), 'listening').catch((fault: NodeJS.ErrnoException) =>
    refuse('port', `Port ${port} cannot be used (${fault.code}). Choose another, or 0 for any free one.`),
  )
  const bound = (server.address() as AddressInfo).port
  return {
    port: bound,
    events,
    urlOf: (door, at) => `http://${at}:${bound}${pathOf(door)}`,
    async close() {
      for (const each of Object.values(sockets)) {
        each.close()
        for (const socket of each.clients) socket.terminate()
      }
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}

const ADVICE = {
  gm: 'Cresset gives the GM screen a new address each time it starts. Open the one that it printed where you started it. All that you played is saved.',
  player: 'Ask the GM for the new link. It is in the controls of the player display, which P opens on the GM screen.',
  seat: 'Ask the GM to show the code for your seat again. A seat opens only while its campaign is open and shared.',
}

const STYLE =
  ':root { color-scheme: dark light; font: clamp(1rem, 2.2vw, 2.6rem)/1.5 system-ui, sans-serif }' +
  'body { display: grid; place-content: center; min-height: 90vh; margin: 0 1.5rem }' +
  'h1 { margin: 0; font: 2em/1.2 Georgia, serif } p { max-width: 32em }'

/** For any address that no door has. It is the same whatever the token, and tells nothing of the campaign. */
function oldAddress(context: Context): Response {
  const role = context.req.path.split('/')[1]
  const advice = ADVICE[role === 'gm' || role === 'seat' ? role : 'player']
  const heading = role === 'seat' ? 'This seat is closed' : 'This address is out of date'
  return context.html(
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Cresset</title>` +
      `<style>${STYLE}</style><main><h1>${heading}</h1><p>${advice}</p></main></html>`,
    404,
    {
      'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
      'cache-control': 'no-store',
      'cresset-link': 'closed',
    },
  )
}
