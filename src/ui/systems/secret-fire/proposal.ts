import type { ProposedCast } from '../../../core/game/seat'
import type { Laid } from '../../gm/game-screen'
import { draft } from './draft.svelte'

export function takeProposal({ type, sorcerer, targets, takes, ...working }: ProposedCast): Laid {
  // What was said of a roll, or allowed, is said again when it is offered.
  const { overdraw, concentration, damageDice, rounds, ...ruled } = working
  draft.clear()
  Object.assign(draft.working, ruled)
  draft.aim(targets as typeof draft.working.targets)
  draft.takes = (takes as { time: string } | undefined)?.time ?? null
  const read = (): ProposedCast => ({
    ...draft.declared,
    // A seat cannot look a number up in the GM's table.
    costs: draft.desk?.costs.map(({ text }) => text) ?? draft.working.costs,
    ...(draft.takes === null
      ? { type: 'secret-fire.cast' }
      : { type: 'secret-fire.begin-ritual', takes: { kind: 'until', time: draft.takes } }),
  })
  return { read, clear: (out) => out && draft.clear() }
}
