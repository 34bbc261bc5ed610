// In format 2, a timer did not count the wounds that it had dealt. The journal has them.
import type { Database } from 'better-sqlite3'
import type { LooseTimer } from './workings'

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
