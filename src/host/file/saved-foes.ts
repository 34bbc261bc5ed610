import { savedFoe, type ListedFoe, type SavedFoe } from '../../core/prep/prep'
import type { Sql } from './sql'

/** A GM may save thousands, so they are listed from an index and read one at a time. */
export class SavedFoes {
  constructor(private readonly sql: Sql) {}

  list(): ListedFoe[] {
    return this.sql.statement('SELECT id, name, system FROM foes ORDER BY name, rowid DESC').all() as ListedFoe[]
  }

  read(id: string): SavedFoe | undefined {
    const text = this.sql.value('SELECT foe FROM foes WHERE id = ?', id) as string | undefined
    return text === undefined ? text : savedFoe.parse(JSON.parse(text))
  }

  /** Null removes it. */
  write(id: string, foe: SavedFoe | null): void {
    if (!foe) this.sql.write('DELETE FROM foes WHERE id = ?', id)
    else
      this.sql.write(
        'REPLACE INTO foes VALUES (?, ?, ?, ?, ?)',
        id,
        foe.name,
        foe.system,
        foe.portrait,
        JSON.stringify(foe),
      )
  }
}
