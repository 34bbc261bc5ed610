// The core's part of format 1.
import type { Database } from 'better-sqlite3'
import type { OldEntry, OldOwed, OldSorcerer, OldTimer } from '../../../../systems/format-1'

export interface OldClock {
  minute: number
  scene: string
  round: number | null
  session: number
}

export interface OldState {
  clock: OldClock
  sorcerers: Record<string, OldSorcerer>
  timers: Record<string, OldTimer>
}

export interface OldCalendar {
  months: { name: string; days: number }[]
  offset: number
}

export interface OldMoon {
  cycle: number
  origin: number
}

/** The player display, as it was sent. */
export interface OldPicture {
  sky: { date: string; time: string }
  round: number | null
}

export interface OldCampaign extends OldState {
  calendar: OldCalendar
  moon: OldMoon
  stage: { entry: number | null; stakes: object | null }
  display: { curtain: boolean; frozen: OldPicture | null }
  owed: OldOwed[]
  boards: Record<string, unknown>
  /** By id, oldest first. */
  entries: Map<number, OldEntry>
}

export function readOld(db: Database): OldCampaign {
  const select = db.prepare<[string], [string, string]>('SELECT id, value FROM entities WHERE kind = ?').raw()
  const all = <Value>(kind: string): Record<string, Value> =>
    Object.fromEntries(select.all(kind).map(([id, value]) => [id, JSON.parse(value) as Value]))
  const one = <Value>(kind: string): Value => {
    const value = all<Value>(kind)['']
    if (!value) throw new SyntaxError(`The campaign has no ${kind}.`)
    return value
  }
  const entries = new Map<number, OldEntry>()
  for (const text of db.prepare<[], string>('SELECT entry FROM journal ORDER BY id').pluck().iterate()) {
    const entry = JSON.parse(text) as OldEntry
    entries.set(entry.id, entry)
  }
  return {
    clock: one('clock'),
    calendar: one('calendar'),
    moon: one('moon'),
    stage: one('stage'),
    display: one('display'),
    sorcerers: all('sorcerers'),
    timers: all('timers'),
    owed: Object.values(all<OldOwed>('owed')).sort((a, b) => a.order - b.order),
    boards: all('boards'),
    entries,
  }
}
