// JSON merge patches (RFC 7386): objects merge, null removes, and anything else replaces.

export type Tree = Record<string, unknown>

export const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

export function patched(base: Tree, patch: Tree): Tree {
  const merged = new Map(Object.entries(base))
  for (const [key, value] of Object.entries(patch)) {
    const was = merged.get(key)
    if (value === null) merged.delete(key)
    else merged.set(key, isTree(value) && isTree(was) ? patched(was, value) : value)
  }
  return Object.fromEntries(merged)
}

/** The smallest patch that turns `from` into `to`. */
export function patchBetween(from: Tree, to: Tree): Tree {
  const [before, after] = [new Map(Object.entries(from)), new Map(Object.entries(to))]
  const changes = [...new Set([...before.keys(), ...after.keys()])].flatMap((key): [string, unknown][] => {
    const [was, is = null] = [before.get(key), after.get(key)]
    if (!isTree(was) || !isTree(is)) return same(was ?? null, is) ? [] : [[key, is]]
    const within = patchBetween(was, is)
    return Object.keys(within).length > 0 ? [[key, within]] : []
  })
  return Object.fromEntries(changes)
}
