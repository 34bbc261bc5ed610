// The input and output of each game's migration from format 1 to format 2. These types are frozen:
// they say what the two formats hold, whatever today's code has become.

export type Visibility = 'public' | 'effect' | 'gm'
export type Role = 'player' | 'npc'

interface Typed {
  type: string
}

export interface OldSorcerer<Sheet = unknown> {
  id: string
  name: string
  role: Role
  system: string
  hidden: boolean
  seat: 'table' | 'bench' | 'gone'
  order: number
  portrait: string | null
  sheet: Sheet
}

export interface OldEntry<Fact = Typed> {
  id: number
  session: number
  at: number
  scene: string
  round: number | null
  kind: string
  system: string | null
  sorcerer: string | null
  visibility: Visibility
  effect?: string
  fact: Fact
  follows?: number
  unnamed?: string[]
}

export interface OldTimer<Data = unknown> {
  id: string
  title: string
  purpose: 'working' | 'ripening' | 'reminder' | 'rite'
  sorcerer: string | null
  visibility: Visibility
  effect: string
  anchor: string
  note: string
  entry: number | null
  system: string | null
  data: Data
}

export interface OldOwed<Data = unknown> {
  id: string
  order: number
  sorcerer: string
  label: string
  required: boolean
  entry: number | null
  data: Data
}

/** What changes in an entry. The rest is carried over, and its `follows` is its cause unless this says otherwise. */
export interface EntryChange {
  fact: Typed & Record<string, unknown>
  /** Null for a fact that is now the core's. */
  system?: null
  character?: string
  cause?: number | undefined
  step?: boolean
  struck?: boolean | undefined
  visibility?: Visibility
  /** If it is GM only, it stays so when its cause is revealed. */
  apart?: boolean
}

export interface TimerChange {
  data?: unknown
  cause?: number | null
  title?: string
  note?: string
  effect?: string
  on?: string[]
  targeted?: boolean
}

interface OwedChange {
  data: Typed & Record<string, unknown>
  cause?: number | undefined
  lapses?: boolean
}

/** The old campaign, and what has been made of it so far. */
export interface Past {
  /** As they are today. */
  owed: readonly OldOwed[]
  entry<Fact>(id: number | null | undefined): OldEntry<Fact> | undefined
  isNpc(sorcerer: string | null): boolean
  isHidden(character: string): boolean
  /** What became of the rite that an entry began. */
  fateOf(entry: number): 'running' | 'given up' | 'finished'
  /** The character that a typed name means, made if there is none. `told` says that players read it here. */
  named(name: string, told: boolean): string
  /** The same, but only if someone has that name already. */
  called(name: string, told: boolean): string | undefined
  /** The same, among those who are not sorcerers and have this role. */
  extra(name: string, role: Role, told: boolean): string
  /** Adds a character who is not a sorcerer, under their old id if that is free. */
  seat(one: { id: string; name: string; role: Role; hidden: boolean }): string
  /** What to store for a thing that had this visibility: null where its cause gives the same. */
  choice(cause: number | null, visibility: Visibility): Visibility | null
  /** Returns a cause that gives the rest of an action this visibility: its latest step, or else a new entry. */
  goOnFrom(step: number, visibility: Visibility): number
}

/**
 * One game's part. Its entries come in order, with the sheets and timers of each session's end in their place, and
 * today's come last. So it can remember what is in hand, and link what format 1 did not.
 */
export interface GameMigration {
  /** Called first, with the state that the game's sorcerers shared. Returns the fight. */
  board?(board: never): object
  entry(entry: OldEntry<never>): EntryChange
  sheet(sorcerer: OldSorcerer<never>, today: boolean): unknown
  /** For a timer of the game's own, or one that an entry of the game began. */
  timer(timer: OldTimer<never>): TimerChange
  owed(row: OldOwed<never>): OwedChange
  /** The minute at which its timers run out is for the GM alone. */
  secretLengths?: true
}

/** Removes and returns the last item that matches. */
export function claim<Item>(items: Item[], fits: (item: Item) => boolean): Item | undefined {
  const at = items.findLastIndex(fits)
  return at < 0 ? undefined : items.splice(at, 1)[0]
}
