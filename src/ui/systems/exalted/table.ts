import type { BattleView, Place } from '../../../systems/exalted/board'
import { choose } from '../../gm/actions'
import { send, shown } from '../../gm/host.svelte'
import type { Exalt } from './draft.svelte'
import { openBattle } from './open'

export function exalts(): Exalt[] {
  return shown.campaign.sorcerers.filter(({ system }) => system === 'exalted') as Exalt[]
}

/** Undefined once an undo has taken them away. */
export function exaltBy(id: string): Exalt | undefined {
  return exalts().find((exalt) => exalt.id === id)
}

export function battle(): BattleView | null {
  return shown.campaign.boards.exalted as BattleView | null
}

export function nextUp(): Place | undefined {
  return battle()?.places.find(({ next }) => next !== null)
}

/** What a combatant would do next. A Cast needs a roll, so it only brings out their desk. */
export function usualAction({ id, shaping, next }: Place): { label: string; run(): unknown } {
  if (shaping?.steps[0]?.action === 'shape')
    return { label: 'Shape', run: () => send({ type: 'exalted.shape', sorcerer: id }) }
  if (shaping) return { label: 'Cast…', run: () => choose(id) }
  if (next === null) return { label: 'Join…', run: () => openBattle(id) }
  return { label: 'Act', run: () => send({ type: 'exalted.act', combatant: id }) }
}

/** A sorcerer with nothing in hand has a choice to make, so they get their desk. */
export function playNext(): void {
  const up = nextUp()
  if (up?.sorcerer) choose(up.id)
  if (up && (!up.sorcerer || up.shaping)) usualAction(up).run()
}

export function nextTick(): unknown {
  return send({ type: 'exalted.next-tick' })
}
