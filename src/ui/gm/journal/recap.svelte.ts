import type { CampaignView } from '../../../host/contract'
import { shown } from '../host.svelte'

/** The recap shows until it is put away, or the campaign changes in any way. */
class Recap {
  #of = $state.raw<CampaignView | null>(null)

  get showing(): boolean {
    return this.#of !== null && this.#of === shown.screen?.campaign
  }

  show = (): void => {
    this.#of = shown.screen?.campaign ?? null
  }

  hide = (): void => {
    this.#of = null
  }
}
export const recap = new Recap()
