// For a game's own things, such as a Mark, that take their secrecy from one entry.
import { lookUp } from '../campaign/campaign'
import type { Transaction, World } from '../game/game'
import type { Entry } from '../journal/entry'
import { gmWords } from '../journal/reading'
import { revise } from '../journal/record'
import type { Timer } from '../timers/timer'
import type { OpenOrSecret, Visibility } from '../words'
import { isKnown, sightOf, type Caused } from './causes'
import { noteUnknown, reveal, withhold } from './withhold'

/** For the GM's pages: the visibility chosen for an entry, ignoring whether its character is hidden now. */
export function chosenVisibility(world: World, entry: Entry): OpenOrSecret {
  return sightOf(world, { ...entry, character: null }).visibility === 'public' ? 'public' : 'gm'
}

/** For the GM's pages: true unless it is public. */
export function isSecret(world: World, thing: Caused): boolean {
  return sightOf(world, thing).visibility !== 'public'
}

/**
 * The fields with which a fact refers to a timer, under a `cause` reader. A timer whose targets are all unknown stays
 * secret.
 */
export function originOf(
  world: World,
  { cause, visibility, targeted, on }: Timer,
): Pick<Timer, 'cause' | 'visibility'> {
  const sight = sightOf(world, { cause, visibility })
  const unknown = targeted && !on.some((id) => isKnown(world.campaign, id, sight))
  return { cause, visibility: unknown ? 'gm' : visibility }
}

/** For the GM's own pages: who would see an entry that is yet to be written, such as the next step of an action. */
export function expectedVisibility(world: World, entry: Caused): Visibility {
  return sightOf(world, entry).visibility
}

/** For the GM's own pages: an entry's story. */
export function storyOf(world: World, entry: Entry): string {
  return gmWords(world, entry).story
}

/** Applies the GM's choice of who sees an entry. A hidden character's public entry appears once they are revealed. */
export function chooseVisibility(tx: Transaction, id: number, visibility: OpenOrSecret): void {
  const entry = revise(tx, id)
  if (visibility === 'gm') return chosenVisibility(tx, entry) === 'gm' ? undefined : withhold(tx, id)
  delete entry.withheld
  if (!isSecret(tx, entry)) return
  if (!lookUp(tx.campaign.characters, entry.character)?.hidden) return reveal(tx, id)
  entry.visibility = 'public'
  delete entry.unknown
}

/** Moves an entry to another character. If they are hidden, revealing them later does not publish it. */
export function reassign(tx: Transaction, id: number, character: string): void {
  const entry = revise(tx, id)
  if (isSecret(tx, entry) && chosenVisibility(tx, entry) === 'public') withhold(tx, id)
  Object.assign(entry, { character, amended: true })
  delete entry.pool
  noteUnknown(tx, entry)
  if (lookUp(tx.campaign.characters, character)?.hidden) entry.visibility = 'gm'
}
