import { openLater } from '../dialogs/overlays.svelte'
import { host, send } from '../host.svelte'
import { offerToRevealPast } from '../journal/open'
import { choose, selection } from '../selection.svelte'

export function openSheet(sorcerer: string | null): void {
  if (sorcerer) takeUp(sorcerer)
  openLater(import('./Sheet.svelte'), { id: sorcerer })
}

/** A sorcerer's sheet, or the form of anyone else. Null is a new character. */
export function openCharacter(id: string | null): void {
  if (host.characters.get(id ?? '')?.system) return openSheet(id)
  if (id) takeUp(id)
  openLater(import('./Character.svelte'), { id })
}

export async function setHidden(character: string, hidden: boolean): Promise<void> {
  if ((await send({ type: 'character.edit', character, hidden })) && !hidden) await offerToRevealPast(character)
}

/** A form lies over its character's desk, which stays on the face that it showed. */
function takeUp(id: string): void {
  choose(id, selection.character?.id === id && selection.face === 'stats' ? 'stats' : 'cast')
}
