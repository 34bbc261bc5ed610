import type { Spell } from '../../../systems/amber/words'
import { openLater } from '../../gm/dialogs/overlays.svelte'

/** With `hung`, to rehang or correct that spell; otherwise to hang a new one, starting from `like`. */
export function openHang(sorcerer: string, from: { hung?: string | undefined; like?: Spell } = {}): void {
  openLater(import('./Hang.svelte'), { id: sorcerer, ...from })
}

export function openBreak(timer: string | null = null): void {
  openLater(import('./Break.svelte'), { timer })
}

export function openStance(id: string): void {
  openLater(import('./Stance.svelte'), { id })
}

export function openMore(): void {
  openLater(import('./More.svelte'), {})
}
