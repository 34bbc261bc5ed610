// Moving the battle on: what each combatant does next.
import type { Place } from '../../../systems/exalted/board'
import { send } from '../../gm/host.svelte'
import { choose } from '../../gm/selection.svelte'
import { nextUp, owedBy } from './battle'
import { drafts } from './draft.svelte'
import { openBattle } from './open'

/** Takes the next Shape action, with the secrecy set on their desk. */
export async function shapeAgain(sorcerer: string): Promise<boolean> {
  const draft = drafts.of(sorcerer)
  const done = await send({ type: 'exalted.shape', sorcerer, ...draft.secrecy })
  if (done) draft.clear()
  return Boolean(done)
}

/** Brings out their desk, ready for the dice. */
export function callToDesk(id: string): void {
  choose(id)
  drafts.of(id).called = true
}

/** What a combatant would do next. A Cast needs a roll, so it only brings out their desk. */
export function usualAction({ id, shaping, next }: Place): { label: string; run(): unknown } {
  if (owedBy(id, 'distraction')) return { label: 'Hold…', run: () => callToDesk(id) }
  if (shaping?.steps[0]?.action === 'shape') return { label: 'Shape', run: () => shapeAgain(id) }
  if (shaping) return { label: 'Cast…', run: () => callToDesk(id) }
  if (next === null) return { label: 'Join…', run: () => openBattle(id) }
  return { label: 'Act', run: () => send({ type: 'exalted.act', combatant: id }) }
}

/** The turn for which a sorcerer was last given their desk. */
let offered = ''

/** A sorcerer with nothing in hand has a choice to make, so they get their desk first. */
export function playNext(): void {
  const up = nextUp()
  if (!up) return
  const turn = `${up.id} ${up.next}`
  const chooses = up.sorcerer && !up.shaping && offered !== turn
  offered = chooses ? turn : ''
  if (up.sorcerer) choose(up.id)
  if (!chooses) usualAction(up).run()
}

export function nextTick(): unknown {
  return send({ type: 'exalted.next-tick' })
}
