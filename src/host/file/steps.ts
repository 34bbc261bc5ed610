import type { Database, Statement } from 'better-sqlite3'
import type { Entity } from '../../core/entities'
import type { Entry } from '../../core/entry'

/** What to write to reach the other side of a step. A null entry is erased. */
export interface Swap {
  entities: Entity[]
  entries: { id: number; entry: Entry | null }[]
}

export type Direction = 'undo' | 'redo'

const STEPS_KEPT = 1_000

/** Each step holds whichever side of itself is not current, so undo and redo are the same exchange. */
export class Steps {
  readonly #next: Record<Direction, Statement>
  readonly #swap: Statement
  readonly #turn: Statement
  readonly #add: Statement
  readonly #forget: Statement

  constructor(db: Database) {
    // Undone steps are always the newest, so both walk back from the end and stop soon.
    const newestDone = 'SELECT id FROM steps WHERE NOT undone ORDER BY id DESC LIMIT 1'
    this.#next = {
      undo: db.prepare(`SELECT id, label FROM steps WHERE id = (${newestDone})`),
      redo: db.prepare(`SELECT id, label FROM steps WHERE id > coalesce((${newestDone}), 0) ORDER BY id LIMIT 1`),
    }
    this.#swap = db.prepare('SELECT swap FROM steps WHERE id = ?').pluck()
    this.#turn = db.prepare('UPDATE steps SET undone = NOT undone, swap = ? WHERE id = ?')
    this.#add = db.prepare('INSERT INTO steps VALUES (?, 0, ?, ?)')
    this.#forget = db.prepare('DELETE FROM steps WHERE id >= ? OR id <= ?')
  }

  next(direction: Direction): { id: number; label: string } | undefined {
    return this.#next[direction].get() as { id: number; label: string } | undefined
  }

  add(label: string, back: Swap): void {
    const id = (this.next('undo')?.id ?? 0) + 1
    this.#forget.run(id, id - STEPS_KEPT)
    this.#add.run(id, label, JSON.stringify(back))
  }

  /** `exchange` writes the step's other side, and returns what it replaced. */
  take(id: number, exchange: (swap: Swap) => Swap): void {
    this.#turn.run(JSON.stringify(exchange(JSON.parse(this.#swap.get(id) as string) as Swap)), id)
  }
}
