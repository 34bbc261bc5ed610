import type { Bookkeeping } from '../../core/kit/kit'
import type { Sum } from '../../core/dice/sum'
import type { OpenOrSecret } from '../../core/words'
import type { Release } from './release'
import type { Mention, Named } from './timers'
import type { Weighed } from './weigh'
import type { Judgment } from './words'

export type Cast = Weighed & { type: 'cast' }

export type Fact =
  | Cast
  | { type: 'judged'; blow: string; target: Named; verdict: Judgment }
  | { type: 'hanging'; name: string; rack: string; source: string; time: Sum }
  | { type: 'hung'; name: string; rack: string }
  | { type: 'shattering'; spell: Mention; release: Release; against: number; succeeded: boolean; energy: number }
  | { type: 'unraveling'; spell: Mention; circle: number; minutes: number }
  | { type: 'unraveled'; spell: Mention; skill: Sum; against: number; succeeded: boolean }
  | { type: 'too-late'; spell: Mention }
  | { type: 'dispelled'; spell: Mention }
  | Bookkeeping

/** A blow that waits in the owed tray for the GM to judge. */
export interface Due {
  /** As players may hear it: "“Lance of fire”", "The backlash". */
  blow: string
  target: Named
  visibility: OpenOrSecret
  /** The spell that lasts on them unless it misses. */
  timer: string | null
}
