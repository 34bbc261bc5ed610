/** The one model that every export format renders. All of it is plain text, already worded for its audience. */
export interface Log {
  campaign: string
  /** "Session 3: The Painted Mask", "Grimoire", "Marks of Asha". */
  title: string
  /** Names its file, and stays the same when a session is renamed or continued: "Session 003", "Grimoire". */
  handle: string
  audience: 'gm' | 'players'
  /** The sorcerers this audience knows, for formats that can link them. */
  names: string[]
  /** The game sessions that it covers. */
  sessions: number[]
  /** Read once, in order, so that years of play need not be in memory together. */
  chapters: Iterable<Chapter>
}

/** A game session, or one part of a grimoire or a history. */
export interface Chapter {
  session: number | null
  title: string
  /** "Day 3, 08:00 to Day 5, 12:00", or empty. */
  span: string
  lines: LogLine[]
  /** Each character's state at the end. */
  standing: StatusLine[]
  /** The timers still running at the end. */
  burning: StatusLine[]
  pools: PoolTrace[]
}

export interface LogLine {
  /** Game time: "Day 3, 23:40". */
  when: string
  scene: string
  round: number | null
  /** The sorcerer concerned, or empty. The story names them itself. */
  who: string
  /** "cast", "mark", "note", "time" and the like. A session may begin with a "summary" and each "star". */
  kind: string
  /** A sentence or, for a note, whatever was typed, line breaks included. */
  story: string
  /** The arithmetic under the story. */
  details: string[]
  /** Withheld from the players, in whole or in part. Only the GM's edition has such lines. */
  secret: boolean
  amended: boolean
  /** The picture that it shows, as a data URL. It is read only if a format asks. */
  picture?: (() => string | undefined) | undefined
}

export interface StatusLine {
  name: string
  text: string
}

/** A sorcerer's pool after each entry that moved it. A pool may be overdrawn, below zero. */
export interface PoolTrace {
  name: string
  unit: string
  max: number
  points: number[]
}

/** A game's entries and sorcerers, already projected for whoever asked. `secret` marks what players do not get. */
export interface ReportSource<SeenSheet = unknown, SeenFact = unknown> {
  /** Oldest first, without those that are struck. */
  entries(): Iterable<{
    id: number
    cause: number | null
    topic: string
    date: string
    who: string
    fact: SeenFact
    secret: boolean
  }>
  /** Only the one asked for, if the report is narrowed. */
  sorcerers: { name: string; sheet: SeenSheet; secret: boolean }[]
  dateOf(minute: number): string
}

/** A document besides the session log that a game can export. The command line calls it a book. */
export interface Report<SeenSheet = unknown, SeenFact = unknown> {
  id: string
  title: string
  /** Whether it can be narrowed to one sorcerer. */
  personal: boolean
  chapters(source: ReportSource<SeenSheet, SeenFact>): Chapter[]
}
