import type { Change } from '../host/contract'

/** A copy of `last` with the host's change made. All else keeps its identity, so that Svelte leaves it alone. */
export function changed<Value>(last: Value, change: Change): Value {
  if ('items' in change) {
    const was = last as unknown[]
    return change.items.map((item) =>
      typeof item === 'number' ? was[item] : changed(was[item.from ?? -1], item.change),
    ) as Value
  }
  if (!('fields' in change)) return keepSame(last, change.is as Value)
  const was = last as Record<string, unknown>
  const fields = change.fields.map(([key, inner]) => [key, changed(was[key], inner)])
  return { ...was, ...Object.fromEntries(fields) } as Value
}

/** `next`, but with each part that equals `last`'s replaced by it, so that Svelte redraws only what changed. */
export function keepSame<Value>(last: unknown, next: Value): Value {
  if (last === next || typeof last !== 'object' || typeof next !== 'object' || !last || !next) return next
  if (Array.isArray(last) !== Array.isArray(next)) return next
  const [was, is] = [last as Record<string, unknown>, next as Record<string, unknown>]
  const keys = Object.keys(is)
  let same = keys.length === Object.keys(was).length
  for (const key of keys) {
    is[key] = keepSame(was[key], is[key])
    same &&= is[key] === was[key]
  }
  return same ? (last as Value) : next
}
