// What the migration from format 2 to 3 and each game need from one another. No current type is used, since those change.

export interface Line {
  character: string
  gauges: string[]
  rule: 'spend' | 'regain' | 'set' | 'terms'
  amount?: number
  terms?: unknown
  stands?: true
  estimated?: true
}

export interface OldTimer {
  id: string
  cause: number | null
}

export interface OldCharacter<Sheet = unknown> {
  id: string
  role: string
  health: { current: number; max: number } | null
  order: number
  system: string | null
  sheet: Sheet
}

export interface OldEntry<Fact = { type: string }, Refund = unknown> {
  id: number
  at: number
  system: string | null
  character: string | null
  cause: number | null
  step?: boolean
  struck?: boolean
  fact: Fact
  pool?: { change: number }
  ledger?: unknown
  suspended?: { timers: OldTimer[]; tolls?: { entry: number }[]; results?: number[]; refund?: Refund }
}

/** The campaign as format 2 left it. */
export interface Before<Sheet> {
  /** Of the entry's character. */
  sheet: Sheet
  entry(id: number | null | undefined): OldEntry | undefined
  timer(id: string): OldTimer | undefined
}

/** Each changes what it is given in place. */
export interface ToFormat3<Sheet = never, Fact = never, Refund = never> {
  /** The base game of a campaign whose first player's sorcerer plays this. */
  base: string
  /** For any entry of one of the game's sorcerers. Gives what it did to their gauges. */
  entry?(entry: OldEntry<Fact, Refund> & { character: string }, before: Before<Sheet>): Line[]
  /** `struck` are the sorcerer's entries that format 1 struck. */
  sheet?(sheet: Sheet, struck: OldEntry[]): void
  /** The gauges that a gain of points goes to, in order. Left out where the game's ledger is whole already. */
  pool?(sheet: Sheet): string[]
  /** How much of each gauge is spent. */
  spent?(sheet: Sheet): Record<string, number>
}

/** Spends, or regains an amount below nothing. */
export function moving(character: string, gauges: string | string[], amount: number): Line {
  return { character, gauges: [gauges].flat(), rule: amount < 0 ? 'regain' : 'spend', amount: Math.abs(amount) }
}
