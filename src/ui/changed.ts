import type { Change } from '../host/contract'
import { keepSame } from './keep-same'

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
