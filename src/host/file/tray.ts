import type { OwedFilter } from '../../core/campaign/history'
import type { Owed } from '../../core/owed/owed'
import { parsers } from '../games/games'
import type { Sql } from './sql'

const COLUMNS = ['id', 'sorcerer', 'type', 'cause', 'required', 'lapses'] as const

const parse = (text: unknown): Owed => parsers.owed(JSON.parse(text as string))

/** The owed tray. It is read by index and never whole, since a GM may leave thousands of rows in it. */
export class Tray {
  constructor(private readonly sql: Sql) {}

  rows(filter: OwedFilter): Owed[] {
    const given = COLUMNS.filter((column) => filter[column] !== undefined)
    const values = given.map((column) => filter[column]).map((value) => (typeof value === 'boolean' ? +value : value))
    const where = given.map((column) => `${column} = ?`).join(' AND ') || 1
    const index = filter.id === undefined && filter.cause !== undefined ? 'INDEXED BY owed_by_cause' : ''
    return this.sql
      .statement(`SELECT row FROM owed ${index} WHERE ${where} ORDER BY cause, place`)
      .pluck()
      .all(values)
      .map(parse)
  }

  groups(newest: number): { size: number; rows: Owed[] }[] {
    const groups = this.sql.statement('SELECT * FROM owed_groups WHERE size > 0').all() as { size: number }[]
    const rows = this.sql.statement(
      `SELECT row FROM owed WHERE sorcerer = @sorcerer AND type = @type AND required = @required
       ORDER BY cause DESC, place DESC LIMIT @newest`,
    )
    return groups.map((group) => ({
      size: group.size,
      rows: rows
        .pluck()
        .all({ ...group, newest: Math.min(newest, group.size) })
        .map(parse),
    }))
  }

  /** Null takes the row out. */
  write(id: string, row: Owed | null): void {
    this.sql.write('DELETE FROM owed WHERE id = ?', id)
    if (!row) return
    const { sorcerer, data, required, lapses, cause, order } = row
    const values = [id, sorcerer, data.type, +required, +lapses, cause, order, JSON.stringify(row)]
    this.sql.write('INSERT INTO owed VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...values)
  }
}
