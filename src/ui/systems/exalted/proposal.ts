import type { ProposedCast } from '../../../core/game/seat'
import type { Laid } from '../../gm/game-screen'
import type { Fields } from '../../gm/host.svelte'
import { draftOf, type Target } from './draft.svelte'

export function takeProposal({ type, ...working }: ProposedCast): Laid {
  const { sorcerer, spell, from, adjustment, targets, bonus } = working as Fields<'exalted.shape'> &
    Fields<'exalted.cast'>
  const draft = draftOf(sorcerer)
  if (spell) draft.choose(spell as NonNullable<typeof draft.spell>)
  draft.from = from ?? draft.from
  const aimed = targets?.map((one): Target =>
    typeof one === 'string' ? { character: one, took: 'full' } : { ...one, took: one.took ?? 'full' },
  )
  draft.terms = { adjustment, targets: aimed, bonus }
  const read = (): ProposedCast => {
    const { adjustment: added, ...release } = draft.terms
    const begun = spell && { spell: draft.showing, from: draft.from, adjustment: added }
    return { type, ...(type === 'exalted.cast' ? release : begun), ...draft.secrecy }
  }
  return { read, clear: () => draft.taken() }
}
