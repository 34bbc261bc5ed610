// A frozen display is drawn from how things stood, and so still obeys whatever the GM hides afterward.
import { plain, type Campaign } from '../campaign/campaign'
import type { Entry } from '../campaign/entry'
import type { World } from '../game/game'
import { snapshotOf, worldAt } from '../rules/snapshots'
import { STAGED_KINDS } from '../words'
import { liveView } from './live-view'

type Frozen = NonNullable<Campaign['display']['frozen']>

export function freeze(world: World): Frozen {
  const { campaign, history } = world
  const read = new Map<number, Entry>()
  const kept = <Found extends Entry | undefined>(entry: Found): Found => {
    if (entry) read.set(entry.id, entry)
    return entry
  }
  const watched = { ...history, entry: (id: number) => kept(history.entry(id)) }
  liveView({ ...world, history: { ...watched, staged: (after) => history.staged(after).map(kept) } })
  const entries = [...read.values()].sort((a, b) => b.id - a.id)
  return plain({ state: snapshotOf(campaign), stage: campaign.stage, entries }) as Frozen
}

export function frozenWorld(world: World, { state, stage, entries }: Frozen): World {
  const still = entries.map((entry: Entry) => ({
    ...entry,
    withheld: world.history.entry(entry.id)?.withheld ?? entry.withheld,
  }))
  const then = worldAt(world, state)
  return {
    ...then,
    campaign: { ...then.campaign, stage },
    history: {
      ...world.history,
      entry: (id) => still.find((entry) => entry.id === id),
      staged: (after) => still.values().filter(({ id, kind }) => id > after && STAGED_KINDS.includes(kind)),
    },
  }
}
