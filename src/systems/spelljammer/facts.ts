import type { OpenOrSecret } from '../../core/words'
import type { Verdict, Throw } from './cast-roll'
import type { Plan } from './plan'
import type { Levels, Result } from './result'
import type { Level, Use } from './words'

export interface UseRoll {
  use: Use
  /** Null where only a finished total was typed, or the GM picked the level. */
  die: number | null
  /** Null where the GM picked the level. */
  total: number | null
  level: Level
}

/** A cast as far as it has come. Each step writes it to the journal again. */
export interface Cast {
  type: 'cast'
  step: 'cast' | 'finish' | 'pool' | 'decline' | 'sorcery'
  plan: Plan
  die: number
  verdict: Verdict
  /** Whether the Spell Pool is on offer. */
  offered: boolean
  /** Points of the Spell Pool spent on it. */
  pooled: number
  rolls: UseRoll[]
  /** Null while Sorcery rolls are still to come. */
  result: Result | null
  /** Each share's damage, once Cresset has rolled it. */
  damage?: { faces: number[]; total: number }[]
}

export type Fact =
  | Cast
  | { type: 'begun'; plan: Plan }
  | { type: 'backfire'; spell: string; result: number | null; text: string }
  | { type: 'rested'; points: number; pool: number }
  | { type: 'book'; spell: string; change: 'learns' | 'revises' | 'forgets' }

/** What the GM has said about the Sorcery rolls, kept until they are reached. */
export interface Orders {
  /** Null has Cresset roll. */
  throws: Throw[] | null
  levels: Levels
  degradation?: number | undefined
}

/** What waits in the owed tray. */
export type Due =
  | { type: 'pool'; cast: Cast; orders: Orders; shortfall: number; withheld: boolean }
  | { type: 'sorcery'; cast: Cast; orders: Orders }
  | { type: 'backfire'; spell: string; visibility: OpenOrSecret }
