import { createBirpc, type BirpcReturn } from 'birpc'
import { Refusal, refused } from '../core/refusal'
import type { Answer, Channel, GmEvents, PlayerEvents, PlayerMethods, Role } from './contract'
import { gmCalls } from './gm-calls'
import type { Host } from './host'

/** Refusals leave as data, since errors lose their fields on the way. Any other fault is ours, and is logged. */
export async function answer<Value>(work: () => Value | Promise<Value>): Promise<Answer<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (fault) {
    if (fault instanceof Refusal) return refused(fault)
    console.error(fault)
    return refused(new Refusal('fault', `Cresset could not do that, and changed nothing (${String(fault)}).`))
  }
}

function link<Events extends object>(
  channel: Channel,
  methods: object,
  eventNames: (keyof Events)[],
): BirpcReturn<Events, object> {
  return createBirpc<Events, object>(Object.assign(Object.create(null) as object, methods), {
    post: (message: string) => channel.post(message),
    on: (listener) => channel.on((message) => void Promise.resolve(listener(message)).catch(() => {})),
    serialize: (message) => JSON.stringify(message),
    deserialize: (message: string) => JSON.parse(message) as unknown,
    eventNames,
  })
}

/** Joins a page to the host, and returns how to part them. The role comes from the connection, never a message. */
export function connect(host: Host, role: Role, channel: Channel): () => void {
  if (role === 'player') {
    const { show } = link<PlayerEvents>(channel, { view: () => host.playerView() } satisfies PlayerMethods, ['show'])
    host.on('players', show).publish()
    return () => host.off('players', show).publish()
  }
  const methods = Object.entries<(...args: unknown[]) => unknown>({ ...gmCalls(host) } as never).map(([name, call]) => [
    name,
    (...args: unknown[]) => answer(() => call(...args)),
  ])
  const { show, menu } = link<GmEvents>(channel, Object.fromEntries(methods), ['show', 'menu'])
  host.on('screen', show).on('menu', menu)
  return () => host.off('screen', show).off('menu', menu)
}
