import Skip from '../../gm/calendar/Skip.svelte'
import { open, openLater } from '../../gm/dialogs/overlays.svelte'

export function openBattle(first: string | null = null): void {
  openLater(import('./Battle.svelte'), { first })
}

export function openCombatant(id: string): void {
  openLater(import('./Combatant.svelte'), { id })
}

/** `spell` is the id of one to rewrite. */
export function openSpell(id: string, spell: string | null = null, name = ''): void {
  openLater(import('./SpellForm.svelte'), { id, spell, name })
}

export function openMotes(id: string): void {
  openLater(import('./Motes.svelte'), { id })
}

export function openInvention(id: string): void {
  openLater(import('./Invention.svelte'), { id })
}

export function openTrials(id: string): void {
  openLater(import('./Trials.svelte'), { id })
}

/** Time passes only once the GM has seen what it brings. */
export function openSkip(minutes: number): void {
  open(Skip, { goal: minutes > 0 ? `${minutes} min` : '' })
}

export function openRoll(): void {
  openLater(import('./Roll.svelte'), {})
}
