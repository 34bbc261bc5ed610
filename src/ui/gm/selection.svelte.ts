import type { GmSorcerer } from '../../core/characters/gm-view'
import { overlays } from './dialogs/overlays.svelte'
import { host } from './host.svelte'

class Selection {
  id = $state<string | null>(null)
  /** The notes lie over the sorcerer's desk. */
  isReading = $state(false)

  readonly #all = $derived(host.screen?.campaign?.sorcerers ?? [])

  /** Those at the table, whom the keys 1 to 9 choose. */
  readonly seated = $derived(this.#all.filter(({ benched }) => !benched))

  /** The one whose desk is shown. */
  get sorcerer(): GmSorcerer | undefined {
    return this.#all.find(({ id }) => id === this.id) ?? this.seated[0]
  }
}
export const selection = new Selection()

export function choose(sorcerer: string): void {
  if (selection.sorcerer?.id !== sorcerer) overlays.at('desk')?.close()
  selection.id = sorcerer
  selection.isReading = false
}

export function chooseNotes(): void {
  overlays.at('desk')?.close()
  selection.isReading = true
}
