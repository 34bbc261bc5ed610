import { refuse } from '../../core/refusal'
import type { Channel, GmEvents, GmMessage, Role, Screen } from '../contract'
import type { Host } from '../host'
import { answer } from './answer'
import { changeBetween } from './changes'
import { gmCalls } from './gm'
import { callIn, link } from './link'
import { connectPlayer } from './players'

type Method = (...args: unknown[]) => unknown

function connectGm(host: Host, channel: Channel, maxBytes: number): () => void {
  const tooLarge = (): never =>
    refuse('limit', `That is over ${maxBytes / 1e6} MB, more than Cresset takes at once. Send less, or a smaller file.`)
  const screens: { sent?: Screen; latest?: Screen | undefined } = {}
  /** Commands not yet answered, by call id. The answer to a call that came with one must not take its change. */
  const acting = new Set<unknown>()

  function heard(message: string): ReturnType<typeof callIn> {
    const call = callIn(message)
    if (Buffer.byteLength(message) > maxBytes) return { ...call, m: 'tooLarge' }
    if (call.m === 'act' && call.i) acting.add(call.i)
    return call
  }

  function withChange(message: { i?: unknown }): object & GmMessage {
    const { sent, latest } = screens
    const isTooSoon = !acting.delete(message.i) && acting.size > 0
    if (!latest || isTooSoon) return message as object
    Object.assign(screens, { sent: latest, latest: undefined })
    // Even an empty change is sent, since it makes the page repeat its queries.
    return { ...message, change: changeBetween(sent, latest) ?? { fields: [] } }
  }

  const methods = Object.entries<Method>({ ...gmCalls(host), tooLarge } as never).map(([name, call]) => [
    name,
    (...args: unknown[]) => answer(() => call(...args)),
  ])
  const { show, menu } = link<GmEvents>(channel, Object.fromEntries(methods), ['show', 'menu'], heard, (message) =>
    JSON.stringify(withChange(message)),
  )

  function follow(screen: Screen): void {
    screens.latest = screen
    if (acting.size === 0) void show()
  }
  follow(host.screen())
  host.on('screen', follow).on('menu', menu)
  return () => host.off('screen', follow).off('menu', menu)
}

/**
 * Joins a page to the host, and returns the function that disconnects it. The role comes from the connection, never a message.
 * A GM's call of more than `maxBytes` is answered with a refusal.
 */
export function connect(host: Host, role: Role, channel: Channel, maxBytes = Infinity): () => void {
  return role === 'gm' ? connectGm(host, channel, maxBytes) : connectPlayer(host, channel)
}
