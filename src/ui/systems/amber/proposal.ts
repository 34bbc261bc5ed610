import type { Working } from '../../../core/game/seat'
import { plainSpell, type Spell } from '../../../systems/amber/words'
import type { Fields } from '../../gm/host.svelte'
import { draft } from './draft.svelte'

export function takeProposal(working: Working): () => Working {
  const { hung, spell, targets = [], source, adjustment, strength, counter } = working as Working & Fields<'amber.cast'>
  draft.pick(hung, { ...plainSpell(), ...spell } as Spell)
  Object.assign(draft.terms, { source, adjustment, strength, counter })
  draft.targets = targets as typeof draft.targets
  draft.inView = 0
  return () => {
    draft.offered = true
    return {
      type: 'amber.cast',
      ...draft.proposal,
      ...draft.secrecy,
      ...(draft.spell.kind === 'shield' && { targets: [], counter: undefined }),
    }
  }
}
