import type { GmOwed } from '../../../core/views/gm-view'
import type { Due } from '../../../systems/spelljammer/facts'
import { choose } from '../../gm/actions'
import { send, shown } from '../../gm/host.svelte'
import { openLater } from '../../gm/overlays.svelte'
import { draft, type BookSpell } from './draft.svelte'

export const SYSTEM = 'spelljammer'

export function openSpell(sorcerer: string, spell: BookSpell | null, name = ''): void {
  openLater(import('./Spell.svelte'), { sorcerer, spell, name })
}

export function openRest(): void {
  openLater(import('./Rest.svelte'), {})
}

/** Brings a mage's unfinished cast to the desk, ready for its dice. */
export function takeUp(sorcerer: string): void {
  choose(sorcerer)
  if (draft.anew) draft.clear()
  draft.wantsDice = true
}

export function poolOffers(): GmOwed[] {
  return shown.campaign.owed.filter(({ system, data }) => system === SYSTEM && (data as Due).type === 'pool')
}

export async function spendPool(sorcerer: string): Promise<void> {
  const done = await send({ type: 'spelljammer.pool', sorcerer })
  if (done?.result.owed?.type === 'sorcery') takeUp(sorcerer)
}
