import type { ProposedCast } from '../../../core/game/seat'
import { plainSpell, type Spell } from '../../../systems/amber/words'
import type { Laid } from '../../gm/game-screen'
import type { Fields } from '../../gm/host.svelte'
import { draft } from './draft.svelte'

export function takeProposal(working: ProposedCast): Laid {
  const {
    hung,
    spell,
    targets = [],
    source,
    adjustment,
    strength,
    counter,
  } = working as ProposedCast & Fields<'amber.cast'>
  draft.pick(hung, { ...plainSpell(), ...spell } as Spell)
  Object.assign(draft.terms, { source, adjustment, strength, counter })
  draft.targets = targets as typeof draft.targets
  draft.inView = 0
  const { sorcerer } = draft
  return { read: () => draft.command, clear: () => draft.forget(sorcerer) }
}
