/** Works a thing out once for each object. Neither the object nor the result may be altered afterward. */
export function memoize<Work extends (given: never) => unknown>(work: Work): Work {
  const known = new WeakMap<object, unknown>()
  return ((given: never) => {
    if (!known.has(given)) known.set(given, work(given))
    return known.get(given)
  }) as Work
}
