import { openLater } from '../dialogs/overlays.svelte'
import { chosen } from './chosen.svelte'

export function openWound(ids: string[]): void {
  chosen.ids = ids
  openLater(import('./Wound.svelte'), {})
}
