import type { ProposedCast } from '../../../core/game/seat'
import type { Laid } from '../../gm/game-screen'
import type { Aim } from '../../gm/people/aim'
import { draft } from './draft.svelte'

export function takeProposal({ type, sorcerer, spell, targets, overdraw, rollDamage, ...said }: ProposedCast): Laid {
  const { visibility, effect, ...casting } = said
  draft.clear()
  draft.spell = spell as string
  draft.declare(casting)
  draft.targets = (targets as Partial<Aim>[]).map((aim) => ({ took: 'full', ...aim }))
  const read = (): ProposedCast => ({
    ...(draft.casting.increaseRange > 1 && !draft.atOnce
      ? { type: 'spelljammer.begin' }
      : { type: 'spelljammer.cast', rollDamage: 'unless-typed' }),
    ...draft.declared,
  })
  return { read, clear: () => draft.done(sorcerer as string) }
}
