import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { OwnView } from '../../../systems/homebrew/views'
import type { Fields } from '../../gm/host.svelte'
import type { Aim } from '../../gm/people/aim'

export type OwnSorcerer = GmSorcerer & OwnView

type Cast = Fields<'homebrew.cast'>

/** What changes the price or the odds. */
export type Plan = Omit<Fields<'homebrew.desk'>, 'sorcerer'> & { options: string[] }

/** The rest of a cast. */
type Staging = Pick<Cast, 'title' | 'damage' | 'healing' | 'lasts' | 'visibility' | 'effect'> & { targets: Aim[] }

/** There is one desk, so one draft, which the dialogs that open from the desk share. */
class Draft {
  plan = $state<Plan>({ options: [] })
  staging = $state<Staging>({ targets: [] })

  clear(working?: string): void {
    this.plan = { working, options: [] }
    this.staging = { targets: [] }
  }

  /** What belonged to the last working goes with it. */
  choose(working: string): void {
    if (working === this.plan.working) return
    Object.assign(this.plan, { working, slot: undefined })
    Object.assign(this.staging, { damage: undefined, healing: undefined, lasts: undefined })
  }
}
export const draft = new Draft()

/** The letters that nothing else has taken, in the order of a keyboard. */
export const TILE_KEYS = [...'QWERYUIOFHLVB']
