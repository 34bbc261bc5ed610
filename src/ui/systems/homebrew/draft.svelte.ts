import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { OwnView } from '../../../systems/homebrew/views'
import type { DeskTarget } from '../../gm/desk/targets'
import type { ProposalOnDesk } from '../../gm/games.svelte'
import type { Fields } from '../../gm/host.svelte'

export type OwnSorcerer = GmSorcerer & OwnView

type Cast = Fields<'homebrew.cast'>

/** What changes the price or the odds. */
export type Plan = Omit<Fields<'homebrew.desk'>, 'sorcerer'> & { options: string[] }

/** The rest of a cast. */
type Staging = Pick<Cast, 'title' | 'damage' | 'healing' | 'lasts' | 'visibility' | 'effect'> & {
  targets: DeskTarget[]
}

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

export function takeProposal(proposed: ProposedCast): ProposalOnDesk {
  const { working, options = [], slot, priceAdjustment, modifier, bonusDice, target } = proposed as Partial<Plan>
  const { title, targets = [], visibility, effect } = proposed as Partial<typeof draft.staging>
  draft.plan = { working, options, slot, priceAdjustment, modifier, bonusDice, target }
  draft.staging = { title, targets: targets.map((one) => ({ ...one, took: one.took ?? 'full' })), visibility, effect }
  return {
    read: () => ({ type: 'homebrew.cast', ...draft.plan, ...draft.staging }),
    clear: (out) => out && draft.clear(draft.plan.working),
  }
}
