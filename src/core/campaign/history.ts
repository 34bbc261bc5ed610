import type { Entry } from '../journal/entry'
import type { Owed } from '../owed/owed'
import type { EntryKind } from '../words'

export interface JournalFilter {
  /** Each list must have one of its words in the entry, as the start of a word. */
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

export interface LedgerLine {
  entry: number
  at: number
  line: unknown
}

/** All that grows with play. It stays in the campaign file, so that no command pays for its length. */
export interface History {
  lastId(): number
  /** Shared with other readers: change it only through `revise`. */
  entry(id: number): Entry | undefined
  /** Newest first, and read only as far as it is asked. */
  search(filter: JournalFilter): IteratorObject<Entry>
  /** Oldest first. */
  session(number: number): Iterable<Entry>
  /** The entries since this one that the player display might show large, newest first. */
  staged(after: number): IteratorObject<Entry>
  /** The ids of the entries whose cause this is. */
  children(id: number): number[]
  /** Oldest first, without the lines of struck entries. */
  ledger(sorcerer: string): LedgerLine[]
  /** The latest entry on each topic that is not struck, newest first. */
  topics(system: string): { entry: Entry; times: number }[]
  /** Oldest first. */
  owed(filter: OwedFilter): Owed[]
  /** A sorcerer's required rows of one type are a group, as are the optional. Gives each group's size, and its newest few rows. */
  owedGroups(newest: number): { size: number; rows: Owed[] }[]
  /** As a data URL. */
  image(id: string): string | undefined
}
