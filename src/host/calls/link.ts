import { createBirpc, type BirpcReturn } from 'birpc'
import type { Channel } from '../contract'

/** Parses a call in birpc's form. A page sends nothing else, so anything else throws. */
export function callIn(message: string): { t: 'q'; i: unknown; m: string; a: unknown[] } {
  const { t, i, m, a } = JSON.parse(message) as Record<string, unknown>
  if (t !== 'q' || typeof m !== 'string' || !Array.isArray(a)) throw new Error('Not a call.')
  return { t, i, m, a }
}

export function link<Events extends object>(
  channel: Channel,
  methods: object,
  eventNames: (keyof Events)[],
  deserialize = callIn,
  serialize = (message: object): string => JSON.stringify(message),
): BirpcReturn<Events, object> {
  return createBirpc<Events, object>(Object.assign(Object.create(null) as object, methods), {
    post(message: string) {
      try {
        channel.post(message)
      } catch {
        // The page has gone, and asks for its view when it comes back.
      }
    },
    on: (listener) => channel.on((message) => void Promise.resolve(listener(message)).catch(() => {})),
    serialize,
    deserialize,
    eventNames,
  })
}
