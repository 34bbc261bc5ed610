import { openLater } from '../overlays.svelte'

/** Whom the next wound, healing or condition is for. It lasts as long as its dialog. */
export const chosen = $state({ ids: [] as string[] })

export function toggle(id: string): void {
  chosen.ids = chosen.ids.includes(id) ? chosen.ids.filter((other) => other !== id) : [...chosen.ids, id]
}

export function openWound(ids: string[]): void {
  chosen.ids = ids
  openLater(import('./Wound.svelte'), {})
}
