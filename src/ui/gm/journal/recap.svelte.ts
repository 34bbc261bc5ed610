import type { CampaignView } from '../../../host/contract'
import { shown } from '../host.svelte'

/** The recap shows until it is put away, or the campaign changes in any way. */
class Recap {
  #of = $state.raw<CampaignView | null>(null)

  get showing(): boolean {
    return this.#of !== null && this.#of === shown.campaign
  }

  show = (): void => {
    this.#of = shown.campaign
  }

  hide = (): void => {
    this.#of = null
  }
}
export const recap = new Recap()
