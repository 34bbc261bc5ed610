import type { GmOwed } from '../../../core/owed/view'
import type { BattleView, Place } from '../../../systems/exalted/board'
import type { Result } from '../../../systems/exalted/dice'
import type { Due } from '../../../systems/exalted/facts'
import { successWords } from '../../../systems/exalted/words'
import { send, host } from '../../gm/host.svelte'
import { choose } from '../../gm/selection.svelte'
import { draftOf, type Exalt } from './draft.svelte'
import { openBattle } from './open'

export function exalts(): Exalt[] {
  return host.campaign.sorcerers.filter(({ system }) => system === 'exalted') as Exalt[]
}

/** Undefined once an undo has taken them away. */
export function exaltBy(id: string): Exalt | undefined {
  return exalts().find((exalt) => exalt.id === id)
}

export function battle(): BattleView | null {
  return host.campaign.boards.exalted as BattleView | null
}

export function isFighting(id: string): boolean {
  return host.campaign.fight?.order.includes(id) ?? false
}

export function owedBy(id: string, type: Due['type']): GmOwed | undefined {
  return host.campaign.owed.find(({ sorcerer, data }) => sorcerer === id && data.type === type)
}

export function nextUp(): Place | undefined {
  return battle()?.places.find(({ next }) => next !== null)
}

/** As secretly as their desk says. */
export async function shapeAgain(sorcerer: string): Promise<boolean> {
  const draft = draftOf(sorcerer)
  const done = await send({ type: 'exalted.shape', sorcerer, ...draft.secrecy })
  if (done) draft.taken()
  return Boolean(done)
}

/** Brings out their desk, ready for the dice. */
export function callToDesk(id: string): void {
  choose(id)
  draftOf(id).called = true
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

export const DICE_HINT = 'Faces, successes or “botch”'

interface Echo {
  text: string
  good: boolean
}

/** "3 successes: holds". */
export function echoing(result: Result, follows: string, good = !result.botch): Echo {
  return { text: `${successWords(result)}: ${follows}`, good }
}

export function joinEcho({ result }: { result: Result & { tick: number | null } }): Echo {
  return echoing(result, result.tick === null ? 'joins the order' : `acts on ${result.tick}`)
}
