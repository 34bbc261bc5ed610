import type { Bookkeeping } from '../../core/kit/kit'
import type { Sum } from '../../core/dice/sum'
import type { Span } from '../../core/campaign/timer'
import type { OpenOrSecret } from '../../core/words'
import type { Resistance } from './resistance'
import type { TaskRoll } from './task-roll'
import type { Magnitude, Path, Severity } from './words'
import type { Working } from './working'

export interface Cost {
  /** Its result on the table, unless the GM made it up. */
  result: number | null
  title: string
  text: string
}

export interface Payment {
  price: Sum
  costsDue: number
  costs: Cost[]
}

export interface Outcome {
  /** Null for a cantrip that needed no roll, and a ritual ruled a failure. */
  roll: (TaskRoll & { modifier: Sum; target: number }) | null
  succeeded: boolean
  resistances: Resistance[]
  damage: { faces: number[]; total: number } | null
  lasts: Span | null
  /** The face of the 1d3, where the duration was rolled. */
  roundsRolled: number | null
}

/** A cast has a payment and an outcome. A ritual has them in two entries, each naming the `other`. */
export interface Cast {
  type: 'cast'
  path: Path
  /** With the armor that was worn. */
  working: Working
  worked: Magnitude
  payment: Payment | null
  outcome: Outcome | null
  other?: number
  struck?: boolean
}

export type Fact =
  | Cast
  | { type: 'abandoned'; title: string }
  | { type: 'costs'; title: string; costs: Cost[] }
  | { type: 'consequence'; severity: Severity; result: number | null; text: string }
  | { type: 'mark'; text: string; cause: string; removed?: boolean }
  | Bookkeeping

/** What waits in the owed tray. `entry` is the cast that it came from. */
export type Due = { entry: number | null; title: string; visibility: OpenOrSecret } & (
  | { type: 'consequence'; severity: Severity }
  | { type: 'costs'; many: number; named: string[] }
  | { type: 'mark'; suggestion: string }
  | { type: 'lesser'; target: number }
)
