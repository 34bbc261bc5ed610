import type { GmSorcerer } from '../../core/views/gm-view'
import { shown } from './host.svelte'

class Selection {
  id = $state<string | null>(null)

  /** Those at the table, whom the keys 1 to 9 choose. */
  get seated(): GmSorcerer[] {
    return shown.screen?.campaign?.sorcerers.filter(({ benched }) => !benched) ?? []
  }

  /** Whose desk is out. */
  get sorcerer(): GmSorcerer | undefined {
    return shown.screen?.campaign?.sorcerers.find(({ id }) => id === this.id) ?? this.seated[0]
  }
}
export const selection = new Selection()
