import { deepCopy } from '../campaign/campaign'
import { nameOf } from '../characters/roster'
import type { Transaction } from '../game/game'
import type { Entry } from '../journal/entry'
import { isKnown } from '../secrecy/causes'
import { TICK_NAMES } from '../words'
import { isSeen, movesSince } from './seen-ticks'
import { delayOf, placeOf, ticksIn } from './ticks'

/**
 * For a strike of an action, or its lifting: puts its maker back where they stood before that, unless they have moved
 * since. The fight's own tick stays. Says what it changed.
 */
export function swapTicks(tx: Transaction, { id, character }: Entry): string[] {
  const [fight, place] = [ticksIn(tx), placeOf(tx, character ?? '')]
  const kept = place?.before?.find(({ action }) => action === id)
  if (!fight || !place || !kept) return []
  const [later] = place.before?.filter(({ action }) => action > id && !tx.history.entry(action)?.struck) ?? []
  const [unseen] = movesSince(place.trail, ({ cause }) => isSeen(tx, cause))
  const [now, then] = deepCopy([place, kept] as const)
  const { next, lostAt, opening } = then
  if (later) {
    // Where they have moved only in secret, players must still see them go back.
    if (unseen?.cause !== later.action || !isSeen(tx, id)) return []
    Object.assign(kept, { next: unseen.from, opening: unseen.opening ?? null })
    Object.assign(unseen, { from: next, opening })
    return []
  }
  Object.assign(kept, { next: now.next, lostAt: now.lostAt, opening: now.opening })
  Object.assign(place, { next: opening ? delayOf(fight, opening) : next, lostAt, opening })
  if (isSeen(tx, id)) [place.trail, kept.trail] = [then.trail, now.trail]
  else if (!unseen && isKnown(tx.campaign, place.id))
    (place.trail ??= []).push({ cause: id, from: now.next, opening: now.opening, placing: true })
  const name = nameOf(tx.campaign, place.id)
  return [next === null ? `${name} is out of the order.` : `${name} next acts on ${TICK_NAMES[fight.scale]} ${next}.`]
}
