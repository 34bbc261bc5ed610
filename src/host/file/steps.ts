import type { Entity } from '../../core/campaign/entities'
import type { Entry } from '../../core/journal/entry'
import type { Owed } from '../../core/owed/owed'
import { savedFoe, type SavedFoe } from '../../core/prep/prep'
import { parsers } from '../games/games'
import type { Sql } from './sql'

/** What to write to reach the other side of a step. A null entry, row or foe is erased. */
export interface Swap {
  entities: Entity[]
  entries: { id: number; entry: Entry | null }[]
  owed: { id: string; row: Owed | null }[]
  foes: { id: string; foe: SavedFoe | null }[]
}

function parseSwap({ entities, entries, owed, foes }: Swap): Swap {
  return {
    entities: entities.map(parsers.entity),
    entries: entries.map(({ id, entry }) => ({ id, entry: entry && parsers.entry(entry) })),
    owed: owed.map(({ id, row }) => ({ id, row: row && parsers.owed(row) })),
    foes: foes.map(({ id, foe }) => ({ id, foe: foe && savedFoe.parse(foe) })),
  }
}

export type Direction = 'undo' | 'redo'

const STEPS_KEPT = 1_000

// Undone steps are always the newest, so both walk back from the end and stop soon.
const NEWEST_DONE = 'SELECT id FROM steps WHERE NOT undone ORDER BY id DESC LIMIT 1'
const NEXT: Record<Direction, string> = {
  undo: `SELECT id, label FROM steps WHERE id = (${NEWEST_DONE})`,
  redo: `SELECT id, label FROM steps WHERE id > coalesce((${NEWEST_DONE}), 0) ORDER BY id LIMIT 1`,
}

/** Each step holds whichever side of itself is not current, so undo and redo are the same exchange. */
export class Steps {
  constructor(private readonly sql: Sql) {}

  next(direction: Direction): { id: number; label: string } | undefined {
    return this.sql.statement(NEXT[direction]).get() as { id: number; label: string } | undefined
  }

  /** The last entry that any step holds, done or undone. */
  reach(): number {
    return (this.sql.value("SELECT swap ->> 'last' FROM steps ORDER BY id DESC LIMIT 1") as number | undefined) ?? 0
  }

  /** The id that the next step will take, from any undone step that has it. */
  nextId(): number {
    return (this.next('undo')?.id ?? 0) + 1
  }

  /** `last` is the journal's last entry once the step is done. */
  add(label: string, back: Swap, last: number): void {
    const id = this.nextId()
    this.sql.write('DELETE FROM steps WHERE id >= ? OR id <= ?', id, id - STEPS_KEPT)
    this.sql.write('INSERT INTO steps VALUES (?, 0, ?, ?)', id, label, JSON.stringify({ last, ...back }))
  }

  /** `exchange` writes the step's other side, and returns what it replaced. */
  take(id: number, exchange: (swap: Swap, last: number) => Swap): void {
    const held = this.sql.value('SELECT swap FROM steps WHERE id = ?', id) as string
    const { last, ...swap } = JSON.parse(held) as Swap & { last: number }
    const other = JSON.stringify({ last, ...exchange(parseSwap(swap), last) })
    this.sql.write('UPDATE steps SET undone = NOT undone, swap = ? WHERE id = ?', other, id)
  }
}
