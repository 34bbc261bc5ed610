// What a seat does by itself, such as a whisper, is in no undo step. So the steps before it can come and go beneath it.
import type { Campaign } from '../../core/campaign/campaign'
import { withEntities } from '../../core/campaign/entities'
import type { Entry } from '../../core/journal/entry'
import type { Swap } from '../file/steps'

/**
 * What undoing or redoing a step must write, given the entries after it. One who has spoken is kept as gone, so that
 * their id never passes to another, and each entry takes the date that now stands, so that the log stays in order.
 */
export function around(
  later: Entry[],
  swap: Swap,
  before: Campaign,
): { swap: Swap; after: Campaign; redated: Entry[] } {
  const spoke = (id: string): boolean => later.some(({ character }) => character === id)
  const entities = swap.entities.map((entity) =>
    entity.kind === 'characters' && entity.value === null && spoke(entity.id)
      ? { ...entity, value: { ...before.characters[entity.id], presence: 'gone' } }
      : entity,
  )
  const after = withEntities(before, entities)
  const { session, minute: at, scene, round } = after.clock
  return {
    swap: { ...swap, entities },
    after,
    redated: later.map((entry) => ({ ...entry, session, at, scene, round })),
  }
}
