// What the desk has in hand: a sorcerer's cast desk, anyone's stat block, or the notes.
import { overlays } from './dialogs/overlays.svelte'
import { host } from './host.svelte'

type Face = 'cast' | 'stats' | 'notes'

class Selection {
  /** What the GM or the turn chose last. Nothing is, when a campaign opens. */
  chosen = $state.raw<{ id: string | undefined; face: Face }>()

  readonly #sorcerers = $derived(host.campaign.sorcerers ?? [])
  readonly #picked = $derived(host.characters.get(this.chosen?.id ?? ''))

  /** The sorcerers at the table. */
  readonly seated = $derived(this.#sorcerers.filter(({ benched }) => !benched))
  /** The players' characters at the table who have no magic. */
  readonly others = $derived(
    [...host.characters.values()].filter(
      ({ role, presence, system }) => role === 'player' && presence === 'table' && !system,
    ),
  )
  /** Whom the keys 1 to 9 choose. */
  readonly numbered = $derived([...this.seated, ...this.others].map(({ id }) => id))

  /** Whose desk is shown, or lies under the notes. */
  readonly character = $derived(this.#picked ?? host.characters.get(this.numbered[0] ?? ''))
  /** The same, if they are a sorcerer. */
  readonly sorcerer = $derived(this.#sorcerers.find(({ id }) => id === this.character?.id))
  /** The game in use: theirs, or else the first sorcerer's. */
  readonly system = $derived((this.sorcerer ?? this.seated[0])?.system)

  readonly face = $derived.by((): Face => {
    const wanted = this.#picked ? this.chosen?.face : 'notes'
    if (wanted === 'notes' && hasNotes()) return 'notes'
    return this.sorcerer && wanted !== 'stats' ? 'cast' : 'stats'
  })
}
export const selection = new Selection()

/** Whether the notes' desk has anything on it. */
export function hasNotes(): boolean {
  return host.campaign.notes.length + host.campaign.pictures.length > 0
}

/** A sorcerer's cast desk comes first, and anyone else has only a stat block. */
export function choose(id: string, face: Face = 'cast'): void {
  if (selection.character?.id !== id) overlays.at('desk')?.close()
  selection.chosen = { id, face }
}

export function chooseNotes(): void {
  overlays.at('desk')?.close()
  selection.chosen = { id: selection.character?.id, face: 'notes' }
}

/** From a sorcerer's cast desk to their stat block, and back. */
export function turnDeskOver(): void {
  if (selection.character) choose(selection.character.id, selection.face === 'stats' ? 'cast' : 'stats')
}
