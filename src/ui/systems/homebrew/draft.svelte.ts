import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { OwnView } from '../../../systems/homebrew/views'
import { CharacterDrafts, DeskDraft, type Secrecy } from '../../gm/desk/draft.svelte'
import type { DeskTarget } from '../../gm/desk/targets'
import type { Fields } from '../../gm/host.svelte'

export type OwnSorcerer = GmSorcerer & OwnView

type Cast = Fields<'homebrew.cast'>

/** What changes the price or the odds. */
export type Plan = Omit<Fields<'homebrew.desk'>, 'sorcerer'> & { options: string[] }

/** The rest of a cast. */
type Details = Pick<Cast, 'title' | 'damage' | 'healing' | 'lasts'>

class Draft extends DeskDraft<DeskTarget & { dice?: string | undefined }> {
  readonly kept = ['plan', 'details']
  plan = $state<Plan>({ options: [] })
  details = $state<Details>({})

  protected reset(): void {
    this.plan = { working: this.plan.working, options: [] }
    this.details = {}
  }

  /** What belonged to the last working goes with it. */
  choose(working: string): void {
    if (working === this.plan.working) return
    Object.assign(this.plan, { working, slot: undefined })
    Object.assign(this.details, { damage: undefined, healing: undefined, lasts: undefined })
    for (const target of this.targets) target.dice = undefined
  }

  /** All that is on the desk, for a cast and for an offer alike. */
  get declared(): Partial<Cast> {
    const { plan, details, secrecy, targets, concentration } = this
    return { ...plan, ...details, ...secrecy, targets, concentration }
  }

  protected fill(proposed: ProposedCast): () => ProposedCast {
    const { working, options = [], slot, priceAdjustment, modifier, bonusDice, target } = proposed as Partial<Plan>
    const { title, targets = [], visibility, effect } = proposed as Details & Secrecy & { targets?: DeskTarget[] }
    this.plan = { working, options, slot, priceAdjustment, modifier, bonusDice, target }
    this.details = { title }
    this.secrecy = { visibility, effect }
    this.targets = targets.map((one) => ({ ...one, took: one.took ?? 'full' }))
    return () => ({ type: 'homebrew.cast', ...this.declared })
  }
}
export const drafts = new CharacterDrafts('homebrew desk', (id) => new Draft(id, 'drop'))

/** The letters that nothing else has taken, in the order of a keyboard. */
export const TILE_KEYS = [...'QWERYUIOHLVB']
