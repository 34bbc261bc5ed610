import type { Bookkeeping } from '../../core/kit/kit'
import type { Sum } from '../../core/dice/sum'
import type { Span } from '../../core/campaign/timer'
import type { OpenOrSecret } from '../../core/words'
import type { Roll } from './dice'
import type { Motes } from './motes'
import type { Spell } from './spell'
import type { Art, Circle, TickScale, Trial } from './words'

/** When an action was taken on the track, and when the next falls. */
export interface Timing {
  scale: TickScale
  at: number
  next: number | null
}

/** A spell as the journal remembers it. */
export type Named = Pick<Spell, 'name' | 'circle'>

export interface Shape {
  type: 'shape'
  spell: Named
  action: number
  of: number
  /** On the first action only. */
  payment: { price: Sum; paid: Motes; willpower: number } | null
  /** The length of a dramatic action. */
  takes: string | null
  blood: boolean
  timing: Timing | null
}

export interface Cast {
  type: 'cast'
  spell: Named
  target: string
  committed: number
  lasts: Span | null
  /** The Join Battle roll that gives the Cast its Speed. */
  roll: Roll | null
  timing: Timing | null
}

export interface Distraction {
  type: 'distraction'
  spell: Named
  roll: Roll
  levels: number
  held: boolean
}

export interface Join {
  type: 'join'
  /** Null for a sorcerer. */
  other: { name: string; player: boolean } | null
  roll: Roll | null
  /** Null during the opening rolls, when a better one may still move it. */
  timing: Timing | null
}

export interface Research {
  type: 'research'
  spell: Named
  roll: Roll
  gained: number
  successes: number
  goal: number
}

export interface Burn {
  type: 'burn'
  yards: number
  roll: Roll
}

export interface PoolRoll {
  type: 'roll'
  label: string
  roll: Roll
  damage: boolean
  difficulty: number
  penalty: number
  succeeded: boolean
}

export type Fact =
  | Shape
  | Cast
  | Distraction
  | Join
  | Research
  | Burn
  | PoolRoll
  | { type: 'interrupted'; spell: Named }
  | { type: 'awry'; research: boolean; text: string }
  | { type: 'anima'; motes: number }
  | { type: 'project'; spell: Named; change: 'begun' | 'abandoned' | 'finished' }
  | { type: 'trial'; art: Art; trial: Trial; note: string; opens: Circle | null }
  | { type: 'battle-ended' }
  | Bookkeeping

/** What waits in the owed tray. */
export type Due =
  | { type: 'join' }
  | { type: 'cast' }
  | { type: 'botch'; spell: Named; visibility: OpenOrSecret; burn: { dice: number; yards: number } | null }
