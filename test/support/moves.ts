import type { GmSorcerer } from '../../src/core/characters/gm-view'
import type { CampaignView } from '../../src/host/contract'
import type { Table } from './table'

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
   * be wholly GM only, whomever or whatever it is aimed at.
   */
  move(view: CampaignView, who: GmSorcerer, pick: Pick, secret: boolean): object
}

export interface Play {
  table: Table
  view: CampaignView
  games: Moves[]
  pick: Pick
  /** The command must be wholly GM only. */
  secret: boolean
}

/** By command: its fields, or nothing if it has no such form now. Each file in `generators/` gives some. */
export type Generators = Record<string, (play: Play) => object | null | undefined | false>

/** A target for any move, secret or not. */
export const anyone = (view: CampaignView, pick: Pick) =>
  pick.of(view.characters.filter(({ presence }) => presence !== 'mentioned')).id

export const span = (pick: Pick) =>
  pick.of([
    { kind: 'rounds', rounds: pick.int(1, 3) },
    { kind: 'time', minutes: pick.int(1, 4000) },
    { kind: 'scene' },
    { kind: 'night' },
    { kind: 'broken' },
  ])

export const statBlock = (pick: Pick) => ({
  numbers: { Brawn: pick.int(1, 3), Defense: pick.int(0, 2), AC: pick.int(8, 14), Protection: pick.of([0, 1, 'd3-1']) },
  attacks: [{ name: 'Blade', bonus: pick.int(2, 4), damage: pick.of([2, 'd6']) }],
  counters: [{ name: 'Luck', max: 9 }],
})
