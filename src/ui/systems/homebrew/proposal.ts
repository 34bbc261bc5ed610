import type { Working } from '../../../core/game/seat'
import { draft, type Plan, type Targets } from './draft.svelte'

export function takeProposal(proposed: Working): () => Working {
  const { working, options = [], slot, priceAdjustment, modifier, bonusDice, target } = proposed as Partial<Plan>
  const { title, targets = [] } = proposed as { title?: string; targets?: Targets }
  draft.plan = { working, options, slot, priceAdjustment, modifier, bonusDice, target }
  draft.staging = { title, targets }
  return () => {
    draft.offered = true
    return { type: 'homebrew.cast', ...draft.plan, ...draft.staging }
  }
}
