// What a game gives a player's own page. One form and one sheet are drawn from it, for every game.
import type { Campaign, House } from '../campaign/campaign'
import type { Attack } from '../characters/stats'
import type { Term } from '../dice/sum'
import type { SumName } from '../effects/sums'
import type { Due, Owed } from '../owed/owed'
import type { Guarded, Who } from '../secrecy/readers'

/** The part of the world that holds no secret. */
export interface OpenWorld {
  campaign: House & Pick<Campaign, 'calendar' | 'moons' | 'documents'> & { clock: Pick<Campaign['clock'], 'minute'> }
}

/** All that a game is handed for a seat. `sheet` is projected for the character's own player. */
export interface Seated<Sheet = unknown, Rite = unknown> {
  world: OpenWorld
  id: string
  name: string
  sheet: Sheet
  /** The kind of fight that they are in, if any. */
  fight: 'rounds' | 'ticks' | null
  /** Their rites that the player knows of, oldest first, each with what `SeatRules.rite` lets them read. */
  rites: ({ id: string; title: string; ready: boolean } & Rite)[]
  /** The titles of the workings that the player knows them to maintain. */
  maintains: string[]
  /** Their rows of one type in the owed tray, oldest first, where the player knows of the cause. */
  owed<Data extends Due>(type: Data['type']): Pick<Owed<Data>, 'id' | 'data'>[]
  /** Like `lastingTerms`, but only from timers that the player knows of. */
  lasting(names: readonly SumName[], roll?: boolean, numbers?: readonly string[]): { dice: Term[]; flat: Term[] }
  /** What they throw for a roll of the base game, as far as the player knows. Null if that has no dice. */
  diceFor(
    given: { with: string[]; modifier: number; extraDice: number },
    rolling: { sums?: SumName[]; attack?: Attack },
  ): Terms['dice']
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
  /** Empty for what has no price. */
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
    /** An attack's damage, if it has dice that the player may roll too. */
    damage?: string | undefined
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

/** One kind of thing that a player can propose. */
export interface SeatAction<Seat = Seated, Seen = unknown> {
  /** What the player chooses it by, where they have several. */
  label: string
  hint?: string
  /** The commands that it covers, and what their player may read of them. */
  command: Guarded<unknown, Seen>
  /** Set if the GM can lay it on the desk, change it there and offer it back. */
  changeable?: boolean
  /** Set if the seat does it at once, without asking the GM. */
  unasked?: boolean
  /** Left out, it is always on offer. */
  isOffered?(seat: Seat): boolean
  /** Asks the form's questions. Returns the command, or why nothing can be proposed. */
  ask(seat: Seat, form: SeatForm): ProposedCast | string
  /** Refuses a command that this character could not send. */
  terms(seat: Seat, command: Seen): Terms
}

export interface SeatRules<Seat = Seated> {
  /** `onPaper` asks for the standing figures, whatever has been spent today. */
  parts(seat: Seat, onPaper: boolean): SheetPart[]
  /** The first that is on offer is the default. */
  actions: SeatAction<Seat>[]
  /** What a player may read of their own rite, as `{ begun, data }`: the fact that began it, and its timer's data. */
  rite?: Guarded
}

/** Terms with nothing to pay, roll or doubt, for an action to add its own to. */
export const PLAIN_TERMS: Omit<Terms, 'title'> = {
  ...{ at: [], price: 'Nothing more to pay', odds: '' },
  ...{ lines: [], sums: [], doubts: [], dice: null },
}

/** Asks which, if there are several. */
export function chooseRite<Rite extends { title: string }>(rites: Rite[], form: SeatForm): Rite | undefined {
  const options = rites.map((value) => ({ value, label: value.title }))
  return rites.length > 1 ? form.one('Which', options) : rites[0]
}
