import type { GmOwed } from '../../../core/owed/view'
import type { Due } from '../../../systems/spelljammer/facts'
import type { Secrecy } from '../../gm/desk/draft.svelte'
import { openLater } from '../../gm/dialogs/overlays.svelte'
import { host, send } from '../../gm/host.svelte'
import { committing, onceRead } from '../../gm/input/type-ahead'
import { choose } from '../../gm/selection.svelte'
import { drafts, SYSTEM, type BookSpell } from './draft.svelte'

export function openSpell(sorcerer: string, spell: BookSpell | null, name = ''): void {
  openLater(import('./SpellForm.svelte'), { sorcerer, spell, name })
}

export function openRest(): void {
  openLater(import('./Rest.svelte'), {})
}

/** Brings a mage's unfinished cast to the desk, ready for its dice. `held` is its owed row or its timer. */
export function takeUp(sorcerer: string, held: string): void {
  choose(sorcerer)
  const draft = drafts.of(sorcerer)
  if (draft.anew || draft.held !== held) draft.reset()
  draft.held = held
  draft.wantsDice = true
}

export function poolOffers(): GmOwed[] {
  return host.campaign.owed.filter(({ system, data }) => system === SYSTEM && (data as Due).type === 'pool')
}

/** The secrecy set on this mage's desk, unless it is Public, which may be meant for the next cast. */
export function hiding(sorcerer: string): Secrecy {
  const draft = drafts.of(sorcerer)
  return draft.isSecret ? draft.secrecy : {}
}

/** Keys wait until the desk shows the next step. Dice typed sooner would be lost, or start a new cast. */
export const awaitNextStep = (): void => onceRead(() => {})

export const spendPool = committing(async (sorcerer: string, owed: string) => {
  const draft = drafts.of(sorcerer)
  const onDesk = !draft.anew
  const targets = onDesk ? draft.changedTargets : undefined
  const done = await send({ type: 'spelljammer.pool', sorcerer, owed, targets, ...hiding(sorcerer) })
  if (done && onDesk) draft.clear()
  if (done?.result.owed?.type === 'sorcery') takeUp(sorcerer, done.result.owed.id)
  awaitNextStep()
})
