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
