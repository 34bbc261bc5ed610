import type { Calendar } from './time/almanac'
import type { Die } from './dice/dice'
import type { EntryKind, Visibility } from './words'

export type Audience = 'gm' | 'players'

export interface Pool {
  current: number
  max: number
  unit: string
}

/** A typed fact in the journal. It is put into words only when someone reads it. */
export interface Entry<Fact = unknown> {
  id: number
  session: number
  at: number
  scene: string
  round: number | null
  kind: EntryKind
  /** The game that can put the fact into words, or null for the core. */
  system: string | null
  sorcerer: string | null
  visibility: Visibility
  /** All that players are told of an effect-only entry. */
  effect?: string
  fact: Fact
  /** Rules bent on purpose, for the GM's eyes. */
  warnings?: string[]
  /** The sorcerer's pool afterward, and how far the command moved it. */
  pool?: Pool & { change: number }
  /** What this did to the sorcerer's books, for a game that folds them again when the past is amended. */
  ledger?: unknown
  /** Gathers entries about one named thing, such as a working. */
  topic?: string
  /** The earlier entry that it tells the rest of, and with which it is withheld. */
  follows?: number
  /** Others in it who were hidden when it was made public. Revealing them later does not name them here. */
  unnamed?: string[]
  amended?: boolean
}

/** What a fact's teller may say. */
export interface Voice {
  audience: Audience
  /** The entry's sorcerer. */
  name: string
  /** Whether dice, modifiers and totals may be told. Players never hear an NPC's. */
  numbers: boolean
  /** Whether prices and pools may be told. */
  pool: boolean
  calendar: Calendar
  /** False for a hidden sorcerer, whom a story for the players leaves out: even "someone" would tell of them. */
  knows(sorcerer: string | null): boolean
  /** "someone", where the audience does not know them. */
  nameOf(sorcerer: string): string
}

export interface Words {
  story: string
  details: string[]
  spotlight?: Spotlight
}

/** How the player display shows an entry large. */
export interface Spotlight {
  caption: string
  verdict: string
  tone: 'good' | 'bad' | 'plain'
  /** Reads as: dice, "+ 5 =", "12", "against 9". */
  roll: { dice: Die[]; sum: string; total: string; against: string } | null
  note: string
}

export interface JournalFilter {
  text?: string
  sorcerer?: string
  kind?: EntryKind
  session?: number
  /** Only what players have not been told in full, which includes all that these hidden sorcerers did. */
  secretWith?: string[] | undefined
  /** Only entries that leave this sorcerer unnamed. */
  unnamed?: string
  /** For paging: only entries older than this one. */
  before?: number
}

export interface LedgerLine {
  entry: number
  at: number
  line: unknown
}

/** What the campaign file knows beyond the current state. */
export interface History {
  lastId(): number
  entry(id: number): Entry | undefined
  /** Newest first. */
  search(filter: JournalFilter, limit: number): Entry[]
  /** Oldest first. */
  session(number: number): Iterable<Entry>
  /** The ids of the entries that follow any of these. */
  sequels(ids: number[]): number[]
  /** Oldest first. */
  ledger(sorcerer: string): LedgerLine[]
  /** The latest entry on each topic, newest first, leaving out the secret entries and these sorcerers' if given. */
  topics(system: string, withheld: string[] | null): { entry: Entry; times: number }[]
  /** As a data URL. */
  image(id: string): string | undefined
}
