import { createBirpc, type BirpcReturn } from 'birpc'
import ReconnectingSocket from 'partysocket/ws'
import type { Channel } from '../host/contract'

declare global {
  interface Window {
    /** Set by the desktop app's preload. */
    cresset?: Channel
  }
}

export interface Link<Methods extends object> {
  call: BirpcReturn<Methods, object>
  /** Drops a connection that has gone quiet, and makes another. Null over IPC, which cannot. */
  reconnect: (() => void) | null
}

/** Joins the host, over IPC in the desktop app and a WebSocket elsewhere. `onChange` hears of each coming and going. */
export function link<Methods extends object>(
  events: object,
  onChange: (connected: boolean) => void,
  deserialize = (message: string): unknown => JSON.parse(message),
): Link<Methods> {
  const over = (channel: Channel): BirpcReturn<Methods, object> =>
    createBirpc<Methods, object>(events, {
      post: (message: string) => channel.post(message),
      on: (listener) => channel.on(listener),
      serialize: (message) => JSON.stringify(message),
      deserialize,
      // A native dialog may stay open for as long as the GM likes.
      timeout: -1,
    })
  if (window.cresset) {
    queueMicrotask(() => onChange(true))
    return { call: over(window.cresset), reconnect: null }
  }

  const address = new URL('socket', location.href).href.replace(/^http/, 'ws')
  const socket = new ReconnectingSocket(address, [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 3_000,
    // Callers send again by themselves, and only what is safe to repeat.
    maxEnqueuedMessages: 0,
  })
  const call = over({
    post: (message) => socket.send(message),
    on: (listener) => socket.addEventListener('message', ({ data }) => listener(data as string)),
  })
  socket.addEventListener('open', () => onChange(true))
  socket.addEventListener('close', () => {
    onChange(false)
    call.$rejectPendingCalls()
  })
  return { call, reconnect: () => socket.reconnect() }
}
