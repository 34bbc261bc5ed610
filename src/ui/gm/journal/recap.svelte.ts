import type { CampaignView } from '../../../host/contract'
import { host } from '../host.svelte'

/** The recap shows until it is put away, or the campaign changes in any way. */
class Recap {
  #of = $state.raw<CampaignView | null>(null)

  get showing(): boolean {
    return this.#of !== null && this.#of === host.screen?.campaign
  }

  show = (): void => {
    this.#of = host.screen?.campaign ?? null
  }

  hide = (): void => {
    this.#of = null
  }
}
export const recap = new Recap()
