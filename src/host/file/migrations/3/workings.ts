// In format 2, what a lasting cast inflicted ran on loose timers, and the question of concentration was one game’s.
import type { Database } from 'better-sqlite3'

export interface LooseTimer {
  id: string
  title: string
  purpose: string
  sorcerer: string | null
  on: string[]
  cause: number | null
  ends: { kind: string; harmed?: Record<string, unknown> }
  secretLength: boolean
  harm?: unknown
  modifiers?: unknown
  part?: { of: string; ownEnd: boolean }
}

export interface OldOwed {
  system: string | null
  data: { type: string }
}

/** Makes a timer a part of the working among `others` whose cast started it. */
export function joinWorking(timer: LooseTimer, others: LooseTimer[], isNpc: (id: string | null) => boolean): void {
  if (timer.sorcerer || timer.cause === null) return
  const owner = others.find(
    ({ cause, sorcerer, purpose, on, title }) =>
      cause === timer.cause &&
      sorcerer &&
      purpose === 'working' &&
      // What a Cost or a mishap left on the caster has the same cause, and a title of its own.
      timer.on.some((id) => on.includes(id) && (id !== sorcerer || title === timer.title)),
  )
  if (!owner) return
  // Only a modifier or harm could be written with no end.
  const ownEnd = timer.ends.kind !== 'broken' || !(timer.harm ?? timer.modifiers)
  timer.part = { of: owner.id, ownEnd }
  if (!ownEnd) Object.assign(timer, { ends: owner.ends, secretLength: owner.secretLength || isNpc(owner.sorcerer) })
}

export function owedRow(row: OldOwed | null): void {
  if (row?.data.type === 'concentration') row.system = null
}

/** In format 2, a timer did not count the wounds that it had dealt. The journal has them. */
export function harmCounter(db: Database): (timer: LooseTimer) => void {
  const wounds = db
    .prepare(
      `SELECT count(*) FROM journal WHERE cause = ? AND entry ->> '$.fact.from' = ?
        AND entry ->> '$.fact.changes[0].character' = ?`,
    )
    .pluck()
  return (timer) => {
    const { harm, ends, on, cause, title } = timer
    if (harm === undefined || ends.kind !== 'round') return
    const harmed = Object.fromEntries(on.map((id) => [id, wounds.get(cause, title, id)]))
    timer.ends = { ...ends, harmed }
  }
}
