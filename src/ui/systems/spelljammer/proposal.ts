import type { Working } from '../../../core/game/seat'
import type { Aim } from '../../gm/people/aim'
import { draft } from './draft.svelte'

export function takeProposal({ type, sorcerer, spell, targets, overdraw, ...said }: Working): () => Working {
  const { visibility, effect, ...casting } = said
  draft.clear()
  draft.spell = spell as string
  draft.declare(casting)
  draft.targets = (targets as Partial<Aim>[]).map((aim) => ({ took: 'full', ...aim }))
  return () => ({
    type: draft.casting.increaseRange > 1 && !draft.atOnce ? 'spelljammer.begin' : 'spelljammer.cast',
    ...draft.declared,
  })
}
