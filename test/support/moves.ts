import type { GmSorcerer } from '../../src/core/views/gm-view'
import type { CampaignView } from '../../src/host/contract'

/** Choices drawn from a seed. */
export class Pick {
  constructor(private seed: number) {}

  int(min: number, max: number) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0
    return min + Math.floor((this.seed / 2 ** 32) * (max - min + 1))
  }

  of<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)]
  }

  oneIn(times: number) {
    return this.int(1, times) === 1
  }
}

/** How one game is played at random, for the properties that hold across all games. */
export interface Moves {
  system: string
  sheet(pick: Pick): object
  /**
   * A command that `who` might well try now; it may be refused. With `secret`, `who` is hidden and the command must
   * be wholly GM only.
   */
  move(view: CampaignView, who: GmSorcerer, pick: Pick, secret: boolean): object
}
