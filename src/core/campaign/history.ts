import type { DatedLine } from '../gauges/line'
import type { Entry } from '../journal/entry'
import type { Owed } from '../owed/owed'
import type { ListedFoe, SavedFoe } from '../prep/prep'
import type { EntryKind } from '../words'

export interface JournalFilter {
  /** The entry must match every list. A list matches if any of its words starts a word in the entry. */
  words?: string[][] | undefined
  character?: string | undefined
  kind?: EntryKind | undefined
  session?: number | undefined
  /** Leaves out entries that are plainly public, given that these characters are hidden. */
  maybeSecret?: string[] | undefined
  /** Only entries in which this character was unknown. */
  unknown?: string | undefined
  /** Only entries that this character's player heard. */
  heardBy?: string | undefined
  before?: number | undefined
  after?: number | undefined
}

export interface OwedFilter {
  id?: string | undefined
  sorcerer?: string | undefined
  type?: string | undefined
  cause?: number | undefined
  required?: boolean | undefined
  lapses?: boolean | undefined
}

/** The data that grows with play. It is read from the file on demand, so that a long campaign is no slower. */
export interface History {
  lastId(): number
  /** Shared with other readers: change it only through `revise`. */
  entry(id: number): Entry | undefined
  /** Newest first, read lazily. */
  search(filter: JournalFilter): IteratorObject<Entry>
  /** Oldest first. */
  session(number: number): Iterable<Entry>
  /** The entries since this one that the player display might show large, newest first. */
  staged(after: number): IteratorObject<Entry>
  /** The ids of the entries whose cause this is. */
  children(id: number): number[]
  /** The oldest entry of a kind after this one. */
  next(kind: EntryKind, after: number): Entry | undefined
  /** The lines that count, oldest first: all of them, or those on entries `after` that one. */
  ledger(character: string, after?: number): readonly DatedLine[]
  /** The latest entry on each topic that is not struck, newest first. */
  topics(system: string): { entry: Entry; times: number }[]
  /** Oldest first. */
  owed(filter: OwedFilter): Owed[]
  /** Groups rows by sorcerer, type and whether they are required. Returns each group's size and its `newest` rows. */
  owedGroups(newest: number): { size: number; rows: Owed[] }[]
  /** The saved foes by name, and of two alike the later first. */
  foes(): ListedFoe[]
  foe(id: string): SavedFoe | undefined
  /** A picture as a data URL, or a note's text. */
  blob(id: string): string | undefined
}
