import type { GmOwed } from '../../../core/owed/view'
import type { BattleView, Place } from '../../../systems/exalted/board'
import type { Result } from '../../../systems/exalted/dice'
import type { Due } from '../../../systems/exalted/facts'
import { successWords } from '../../../systems/exalted/words'
import Skip from '../../gm/calendar/Skip.svelte'
import { open } from '../../gm/dialogs/overlays.svelte'
import { host } from '../../gm/host.svelte'
import type { Exalt } from './draft.svelte'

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

/** For the `RollBox` of any pool of d10s. */
export const POOL_DICE = { word: 'botch', hint: 'Faces, successes or “botch”' }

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

/** Time passes only once the GM has seen what it brings. */
export function openSkip(minutes: number): void {
  open(Skip, { goal: minutes > 0 ? `${minutes} min` : '' })
}
