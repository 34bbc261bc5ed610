import { openLater } from '../dialogs/overlays.svelte'
import { host, send } from '../host.svelte'
import { offerToRevealPast } from '../journal/open'
import { choose, selection } from '../selection.svelte'
import type { Draft } from './traits'

/** A form lies over its character's desk, which stays on the face that it showed. */
export function openCharacter(id: string): void {
  choose(id, selection.character?.id === id && selection.face === 'stats' ? 'stats' : 'cast')
  openLater(import('./Character.svelte'), { id })
}

export function addSorcerer(like: Partial<Draft> = {}): void {
  const system = selection.system ?? host.app.games[0]?.id
  openLater(import('./Character.svelte'), { id: null, like: { system, ...like } })
}

/** Until there is an NPC or any play, it is taken to be the party that is being entered. */
export function addCharacter(): void {
  const { characters, journal } = host.campaign
  const hasBegun = characters.some(({ role }) => role === 'npc') || journal.some(({ kind }) => kind !== 'sheet')
  const role = hasBegun && selection.numbered.length > 0 ? 'npc' : 'player'
  openLater(import('./Character.svelte'), { id: null, like: { role } })
}

export async function setHidden(character: string, hidden: boolean): Promise<void> {
  if ((await send({ type: 'character.edit', character, hidden })) && !hidden) await offerToRevealPast(character)
}
