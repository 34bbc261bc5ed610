import { openLater } from './overlays.svelte'

export function openReference(system: string | null, article: string | null): void {
  openLater(import('./Reference.svelte'), { system, article })
}
