import { proposal, type Proposal } from '../../core/seats/proposal'
import type { Sql } from './sql'

/** A player's whisper that the GM has not put away. `id` is its entry's. */
export interface UnreadWhisper {
  id: number
  character: string
  text: string
}

/** What the seats have sent the GM: each one's latest proposal, and the unread whispers. No undo step holds these. */
export class Inbox {
  constructor(private readonly sql: Sql) {}

  /** Oldest first. */
  proposals(): Proposal[] {
    const rows = this.sql.statement('SELECT proposal FROM proposals ORDER BY rowid').pluck().all() as string[]
    return rows.map((text) => proposal.parse(JSON.parse(text)))
  }

  save(changed: Proposal): void {
    const upsert = 'INSERT INTO proposals VALUES (?, ?) ON CONFLICT DO UPDATE SET proposal = excluded.proposal'
    this.sql.write(upsert, changed.character, JSON.stringify(changed))
  }

  remove(character: string): void {
    this.sql.write('DELETE FROM proposals WHERE character = ?', character)
  }

  /** Oldest first. */
  unread(): UnreadWhisper[] {
    const select = "SELECT id, character, entry ->> '$.fact.text' AS text FROM unread CROSS JOIN journal USING (id)"
    return this.sql.statement(`${select} ORDER BY id`).all() as UnreadWhisper[]
  }

  markUnread(entry: number): void {
    this.sql.write('INSERT INTO unread VALUES (?)', entry)
  }

  markRead(entry: number): void {
    this.sql.write('DELETE FROM unread WHERE id = ?', entry)
  }
}
