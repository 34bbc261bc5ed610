// What players may know of a thing is worked out from its chain of causes on every read. It is never copied.
import { lookUp, type Campaign } from '../campaign/campaign'
import type { History } from '../campaign/history'
import type { Entry } from '../journal/entry'
import type { Visibility } from '../words'

export interface Records {
  campaign: Campaign
  history: Pick<History, 'entry'>
}

/** An entry, or something that an entry caused, such as a timer. */
export type Caused = Pick<Entry, 'cause' | 'visibility'> &
  Partial<Pick<Entry, 'id' | 'character' | 'step' | 'trigger' | 'withheld' | 'unknown'>>

export interface Sight {
  visibility: Visibility
  /** The characters whom it must not name, even once they are revealed. */
  unknown: readonly string[]
}

const GM_ONLY: Sight = { visibility: 'gm', unknown: [] }

export function causeOf({ history }: Records, { cause }: Pick<Caused, 'cause'>): Entry | undefined {
  return cause === null ? undefined : history.entry(cause)
}

/** The entry that began the action of which this one is a step. */
export function firstStep(world: Records, entry: Entry): Entry {
  const cause = entry.step ? causeOf(world, entry) : undefined
  return cause ? firstStep(world, cause) : entry
}

export function inheritedSight(world: Records, thing: Pick<Caused, 'cause'>): Sight {
  const cause = causeOf(world, thing)
  return cause ? sightOf(world, cause) : GM_ONLY
}

export function isKnown(campaign: Campaign, id: string, { unknown }: Sight = GM_ONLY): boolean {
  return lookUp(campaign.characters, id)?.hidden === false && !unknown.includes(id)
}

/** What players may know of a thing. */
export function sightOf(world: Records, thing: Caused): Sight {
  const before = thing.step ? causeOf(world, thing) : undefined
  // Withholding an action hides every step taken so far, whatever was chosen for it.
  const hiddenUpTo = (before && firstStep(world, before).withheld) ?? 0
  if (thing.withheld || hiddenUpTo >= (thing.id ?? Infinity)) return GM_ONLY
  if (thing.trigger && inheritedSight(world, { cause: thing.trigger }).visibility === 'gm') return GM_ONLY
  const from = thing.visibility ? { visibility: thing.visibility, unknown: [] } : inheritedSight(world, thing)
  const sight = thing.unknown ? { ...from, unknown: [...from.unknown, ...thing.unknown] } : from
  // Nothing that a hidden character does is public.
  const unseen = sight.visibility === 'public' && thing.character && !isKnown(world.campaign, thing.character, sight)
  return unseen ? GM_ONLY : sight
}

/**
 * The value to store for a visibility that the GM asked for: null if the cause gives the same, so that it keeps
 * following its cause. `gm` is always stored, except on a further step of an action that is already secret.
 */
export function choiceOf(
  world: Records,
  thing: Omit<Caused, 'visibility'>,
  wanted?: Visibility | null,
): Visibility | null {
  const asked = wanted ?? (thing.cause === null ? 'public' : null)
  const chosen = asked === 'public' && thing.character && !isKnown(world.campaign, thing.character) ? 'gm' : asked
  if (thing.cause === null || (asked === 'gm' && !thing.step)) return chosen
  return chosen === inheritedSight(world, thing).visibility ? null : chosen
}
