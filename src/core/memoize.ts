/** Caches a function's result for each object passed to it. Neither object nor result may be changed afterward. */
export function memoize<Work extends (given: never) => unknown>(work: Work): Work {
  const known = new WeakMap<object, unknown>()
  return ((given: never) => {
    if (!known.has(given)) known.set(given, work(given))
    return known.get(given)
  }) as Work
}
