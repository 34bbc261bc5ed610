import { openLater } from '../dialogs/overlays.svelte'
import { host } from '../host.svelte'
import { choose } from '../selection.svelte'

export function openSheet(sorcerer: string | null): void {
  if (sorcerer) choose(sorcerer)
  openLater(import('./Sheet.svelte'), { id: sorcerer })
}

/** A sorcerer's sheet, or the form of anyone else. Null is a new character. */
export function openCharacter(id: string | null): void {
  if (host.campaign.sorcerers.some((sorcerer) => sorcerer.id === id)) openSheet(id)
  else openLater(import('./Character.svelte'), { id })
}
