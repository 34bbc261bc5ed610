import { openFight } from '../../gm/actions'
import { openLater } from '../../gm/dialogs/overlays.svelte'

export function openBattle(first?: string): void {
  openFight('exalted', first)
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

export function openRoll(): void {
  openLater(import('./Roll.svelte'), {})
}
