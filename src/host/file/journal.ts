import type { Entry, History, JournalFilter, LedgerLine } from '../../core/campaign/entry'
import type { Sql } from './sql'

const parse = (json: unknown): Entry => JSON.parse(json as string) as Entry

/** Every word must be there, each as a prefix. Quoting keeps what was typed from being read as FTS5 syntax. */
function matchFor(text: string): string {
  return (text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).map((word) => `"${word}"*`).join(' ')
}

export class Journal implements History {
  constructor(private readonly sql: Sql) {}

  lastId(): number {
    return this.sql.value('SELECT coalesce(max(id), 0) FROM journal') as number
  }

  entry(id: number): Entry | undefined {
    const json = this.sql.value('SELECT entry FROM journal WHERE id = ?', id)
    return json ? parse(json) : undefined
  }

  search({ text = '', sorcerer, kind, session, secretWith, unnamed, before }: JournalFilter, limit: number): Entry[] {
    const match = matchFor(text)
    const id = match ? 'journal_words.rowid' : 'id'
    const edge = (end: string): string => `(SELECT ${end}(id) FROM journal WHERE session = @session)`
    const conditions = [
      match && 'journal_words MATCH @match',
      sorcerer && 'sorcerer = @sorcerer',
      kind && 'kind = @kind',
      // A session's entries are a run of ids, which spares the word index the rest of the campaign.
      session && `${id} BETWEEN ${edge('min')} AND ${edge('max')}`,
      secretWith && "(visibility != 'public' OR sorcerer IN (SELECT value FROM json_each(@hidden)))",
      // Few entries have the field, and looking for its name is quicker than parsing each.
      unnamed && `instr(entry, '"unnamed"') AND @unnamed IN (SELECT value FROM json_each(entry, '$.unnamed'))`,
      before && `${id} < @before`,
    ].filter(Boolean)
    const from = match ? 'journal_words CROSS JOIN journal ON id = journal_words.rowid' : 'journal'
    return this.sql
      .statement(`SELECT entry FROM ${from} WHERE ${conditions.join(' AND ') || 1} ORDER BY ${id} DESC LIMIT @limit`)
      .pluck()
      .all({ match, sorcerer, kind, session, unnamed, before, limit, hidden: JSON.stringify(secretWith) })
      .map(parse)
  }

  *session(number: number): Generator<Entry> {
    const entries = this.sql.statement('SELECT entry FROM journal WHERE session = ? ORDER BY id')
    for (const json of entries.pluck().iterate(number)) yield parse(json)
  }

  sequels(ids: number[]): number[] {
    const following = this.sql.statement(
      "SELECT id FROM journal WHERE id > ? AND entry ->> 'follows' IN (SELECT value FROM json_each(?))",
    )
    return following.pluck().all(Math.min(...ids), JSON.stringify(ids)) as number[]
  }

  ledger(sorcerer: string): LedgerLine[] {
    // One text for the whole ledger: crossing into SQLite for each row would cost more than the fold.
    const lines = this.sql.statement(
      `SELECT group_concat('{"entry":' || id || ',"at":' || at || ',"line":' || ledger || '}' ORDER BY id)
       FROM journal INDEXED BY ledgers WHERE sorcerer = ? AND ledger IS NOT NULL`,
    )
    return JSON.parse(`[${lines.pluck().get(sorcerer) ?? ''}]`) as LedgerLine[]
  }

  topics(system: string, withheld: string[] | null): { entry: Entry; times: number }[] {
    const open = withheld
      ? "AND visibility = 'public' AND sorcerer NOT IN (SELECT value FROM json_each(@withheld))"
      : ''
    const rows = this.sql
      .statement(
        `SELECT entry, times FROM journal JOIN (
         SELECT max(id) AS id, count(*) AS times FROM journal WHERE system = @system AND topic IS NOT NULL ${open} GROUP BY topic
       ) USING (id) ORDER BY id DESC`,
      )
      .all({ system, withheld: JSON.stringify(withheld) }) as { entry: string; times: number }[]
    return rows.map(({ entry, times }) => ({ entry: parse(entry), times }))
  }

  image(id: string): string | undefined {
    return this.sql.value('SELECT url FROM images WHERE id = ?', id) as string | undefined
  }

  keepImage(id: string, url: string): void {
    this.sql.write('INSERT INTO images VALUES (?, ?)', id, url)
  }

  /** `words` is what a search finds it by. */
  write(entry: Entry, words: string): void {
    const { id, session, at, kind, system, sorcerer, visibility, topic = null } = entry
    const ledger = entry.ledger === undefined ? null : JSON.stringify(entry.ledger)
    const row = [id, session, at, kind, system, sorcerer, visibility, topic, ledger, JSON.stringify(entry)]
    this.sql.write('INSERT OR REPLACE INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...row)
    this.sql.write('INSERT OR REPLACE INTO journal_words (rowid, words) VALUES (?, ?)', id, words)
  }

  erase(id: number): void {
    this.sql.write('DELETE FROM journal WHERE id = ?', id)
    this.sql.write('DELETE FROM journal_words WHERE rowid = ?', id)
  }
}
