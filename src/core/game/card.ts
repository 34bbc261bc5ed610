// What a game says about a sorcerer, in a shape that both screens draw alike for every game.

export type Emblem =
  'droplet' | 'cloud' | 'amphora' | 'route' | 'skull' | 'spiral' | 'tendrils' | 'sun' | 'moon' | 'ship' | 'sparkles'

/** `lit` is there to spend and `held` is set aside; `spark`, `sun` and `moon` are spent, and say when they return. */
export type Pip = 'lit' | 'held' | 'spark' | 'sun' | 'moon' | 'spent'

/** A row of pips, drawn as a bar when there are too many to count. */
export interface PipRow {
  /** Shown beside it when a meter has several gauges, so keep it to a word. */
  label: string
  /** The same in words: "8 of 13 Fire". */
  words: string
  runs: { pip: Pip; count: number }[]
}

export interface Meter {
  figure: { value: number; of: number | null; unit: string }
  gauges: PipRow[]
  /** "+5 at midnight, in 20 min". */
  status: string
}

export interface Card {
  emblem: Emblem
  /** "Blood 3 · light armor". */
  line: string
  meter: Meter
  /** At the end of the status line, with so many flames: "2 Marks". */
  badge: { flames: number; text: string } | null
  /** What they are in the middle of doing, if no timer shows it. */
  doing: string
}

/**
 * A sorcerer on the player display. For an NPC only `doing` and `marks` are shown. The core adds the meter, if the GM
 * shows pools.
 */
export interface PlayerCard {
  emblem: Emblem
  line: string
  /** What anyone present could see them doing. */
  doing: string
  /** Null in a game without Marks. */
  marks: string[] | null
}
