import type { Campaign } from '../campaign/campaign'
import type { History } from '../campaign/history'
import type { World } from '../game/game'

type Build<Item, View> = (world: World, item: Item) => View
type Reading = (world: World) => boolean

/** The same world, which notes how to tell that each thing read from it is still the same. */
function watched({ campaign, history, games }: World, readings: Reading[]): World {
  const kinds = new Set<keyof Campaign>()
  readings.push((now) => kinds.values().every((kind) => now.campaign[kind] === campaign[kind]))
  const entry: History['entry'] = (id) => {
    const found = history.entry(id)
    readings.push((now) => now.history.entry(id) === found)
    return found
  }
  return {
    games,
    campaign: new Proxy({ ...campaign }, { get: (_, kind: keyof Campaign) => (kinds.add(kind), campaign[kind]) }),
    history: new Proxy(history, {
      // What a search found cannot be checked without searching again.
      get: (_, name: keyof History) => (name === 'entry' ? entry : (readings.push(() => false), history[name])),
    }),
  }
}

/**
 * Builds an item's view again only when something that it read has changed. For a saved world alone, whose parts are
 * replaced and never altered.
 */
export function remembered<Item extends object, View>(build: Build<Item, View>): Build<Item, View> {
  const known = new WeakMap<Item, { view: View; readings: Reading[] }>()
  return (world, item) => {
    const last = known.get(item)
    if (last?.readings.every((holds) => holds(world))) return last.view
    const readings: Reading[] = []
    const view = build(watched(world, readings), item)
    known.set(item, { view, readings })
    return view
  }
}
