import { isPresent, type Character } from '../characters/character'
import type { Transaction, World } from '../game/game'
import type { SessionEnd } from '../journal/facts'
import { revise } from '../journal/record'
import { same } from '../settings/merge-patch'
import { lookUp, deepCopy, type Campaign } from './campaign'
import type { Snapshot } from './snapshot'

export function snapshotOf({ clock, characters, timers, fight, clocks }: Campaign): Snapshot {
  const present = Object.entries(characters).filter(([, one]) => isPresent(one))
  return deepCopy({ clock, characters: Object.fromEntries(present), timers, fight, clocks })
}

/** The world as it stood, under today's names. Whoever was hidden then, or is now, counts as hidden. */
export function worldAt(world: World, state: Snapshot): World {
  const characters = { ...state.characters }
  for (const now of Object.values(world.campaign.characters)) {
    const then = lookUp(state.characters, now.id)
    const { name, knownAs, role } = now
    const was: Character = then ?? { ...now, presence: 'gone' }
    characters[now.id] = {
      ...was,
      name,
      knownAs,
      role,
      hidden: now.hidden || was.hidden,
      healthShown: now.healthShown && was.healthShown,
    }
  }
  return { ...world, campaign: { ...world.campaign, ...state, characters } }
}

/**
 * Applies a change to the snapshots of past sessions and of a frozen display, for a correction that no entry carries.
 */
export function reviseSnapshots(tx: Transaction, change: (state: Snapshot) => void): void {
  const { frozen } = tx.campaign.display
  if (frozen) change(frozen.state)
  for (const { id } of tx.history.search({ kind: 'session' })) {
    const fact = tx.history.entry(id)?.fact as SessionEnd
    const state = deepCopy(fact.state)
    change(state)
    if (!same(state, fact.state)) Object.assign(revise(tx, id).fact, { state })
  }
}
