import type { ProposedCast } from '../../../core/game/seat'
import type { Laid } from '../../gm/game-screen'
import { draft, type Plan } from './draft.svelte'

export function takeProposal(proposed: ProposedCast): Laid {
  const { working, options = [], slot, priceAdjustment, modifier, bonusDice, target } = proposed as Partial<Plan>
  const { title, targets = [], visibility, effect } = proposed as Partial<typeof draft.staging>
  draft.plan = { working, options, slot, priceAdjustment, modifier, bonusDice, target }
  draft.staging = { title, targets: targets.map((one) => ({ ...one, took: one.took ?? 'full' })), visibility, effect }
  return {
    read: () => ({ type: 'homebrew.cast', ...draft.plan, ...draft.staging }),
    clear: (out) => out && draft.clear(draft.plan.working),
  }
}
