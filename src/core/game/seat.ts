// What a game gives a player's own page. One form and one sheet are drawn from it, for every game.
import type { Campaign, House } from '../campaign/campaign'
import type { Term } from '../dice/sum'
import type { Guarded, Who } from '../secrecy/readers'

/** The part of the world that holds no secret. */
export interface OpenWorld {
  campaign: House & Pick<Campaign, 'calendar' | 'moons' | 'documents'> & { clock: Pick<Campaign['clock'], 'minute'> }
}

/** All that a game is handed for a seat. `sheet` is projected for the character's own player. */
export interface Seated<Sheet = unknown> {
  world: OpenWorld
  name: string
  sheet: Sheet
  /** The kind of fight that they are in, if any. */
  fight: 'rounds' | 'ticks' | null
  /** Like `lastingTerms`, but only from timers that the player knows of. */
  lasting(names: readonly string[], roll?: boolean): { dice: Term[]; flat: Term[] }
}

export interface Option<Value> {
  value: Value
  label: string
  /** Under the label: "5 Fire · 72%". */
  hint?: string
}

/** Each call adds a question to the form, and returns the player's answer so far. Only labels reach the page. */
export interface SeatForm {
  /** A single choice, which defaults to the first option. */
  one<Value>(question: string, options: readonly Option<Value>[]): Value
  some<Value>(question: string, options: readonly Option<Value>[], most?: number): Value[]
  line(question: string): string
  /** Asks for a note to the GM, which is not part of the command. */
  aside(question: string): void
  /** The ids of some of the characters whom the player knows. */
  targets(question: string, most: number): string[]
}

/** A proposed cast as its player sees it. */
export interface Terms {
  title: string
  at: Who[]
  price: string
  /** The odds of the caster's own roll. Empty in a game without dice. */
  odds: string
  /** All that the GM must read before accepting it. */
  lines: string[]
  /** The arithmetic of the price and the odds. */
  sums: string[]
  /** What the player should know before asking: "More than you have". */
  doubts: string[]
  /** What to roll, and how to type it. Null if the GM's approval is all that the cast needs. */
  dice: {
    roll: string
    hint: string
    /** The dice that the player expects to roll, if a condition unknown to them could change the number. */
    handful?: { count: number; sides: number }
  } | null
}

/** A table on a character's own sheet. Each row starts with its heading. */
export interface SheetPart {
  title: string
  head?: string[]
  rows: string[][]
  note?: string
}

export type ProposedCast = { type: string } & Record<string, unknown>

export interface SeatRules<Sheet = unknown, SeenWorking = unknown> {
  /** The commands that can be proposed or offered back, and what their player may read of them. */
  working: Guarded<unknown, SeenWorking>
  parts(seat: Seated<Sheet>): SheetPart[]
  /** Asks the form's questions. Returns the command without its `sorcerer`, or why nothing can be proposed. */
  ask(seat: Seated<Sheet>, form: SeatForm): ProposedCast | string
  terms(seat: Seated<Sheet>, working: SeenWorking): Terms
}
