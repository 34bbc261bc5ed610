import type { JournalFilter } from '../../core/campaign/history'
import { linesIn, type DatedLine } from '../../core/gauges/line'
import type { Entry } from '../../core/journal/entry'
import { STAGED_KINDS } from '../../core/words'
import { parsers } from '../games/games'
import type { Sql } from './sql'

interface Row {
  id: number
  entry: string
}

/** A game session's worth. More would keep a long export's entries alive until a full collection. */
const PARSED_KEPT = 400
const FIRST_PAGE = 12
const LARGEST_PAGE = 512

/** Each word is taken as a prefix. Quoting keeps what was typed from being read as FTS5 syntax. */
function matchFor(words: string[][]): string {
  return words.map((choices) => `(${choices.map((word) => `"${word}"*`).join(' OR ')})`).join(' AND ')
}

export class Journal {
  readonly #parsed = new Map<number, Entry>()
  /** The ledger last read, until the next write. A correction folds one several times over. */
  #ledger: { character: string; after: number; lines: readonly DatedLine[] } | undefined

  constructor(private readonly sql: Sql) {}

  /** Call after a rollback, or another hand's commit. */
  forget(): void {
    this.#parsed.clear()
    this.#ledger = undefined
  }

  #parse({ id, entry: text }: Row): Entry {
    if (this.#parsed.size >= PARSED_KEPT) this.#parsed.clear()
    const entry = this.#parsed.get(id) ?? parsers.entry(JSON.parse(text))
    this.#parsed.set(id, entry)
    return entry
  }

  /** Newest first, in pages that grow. No cursor stays open, since a reader may stop, or write, at any point. */
  *#pages(select: string, values: object, before = Number.MAX_SAFE_INTEGER): Generator<Entry> {
    for (let limit = FIRST_PAGE; ; limit = Math.min(limit * 3, LARGEST_PAGE)) {
      const statement = this.sql.statement(select).pluck()
      const ids = statement.all({ ...values, before, limit }) as number[]
      for (const id of ids) {
        const entry = this.entry(id)
        if (entry) yield entry
      }
      if (ids.length < limit) return
      before = ids.at(-1) ?? 0
    }
  }

  lastId(): number {
    return this.sql.value('SELECT coalesce(max(id), 0) FROM journal') as number
  }

  entry(id: number): Entry | undefined {
    if (this.#parsed.has(id)) return this.#parsed.get(id)
    const entry = this.sql.value('SELECT entry FROM journal WHERE id = ?', id) as string | undefined
    return entry === undefined ? undefined : this.#parse({ id, entry })
  }

  search({ words = [], maybeSecret, before, ...filter }: JournalFilter): Generator<Entry> {
    const match = matchFor(words)
    const id = match ? 'journal_words.rowid' : 'id'
    const edge = (end: string): string => `(SELECT ${end}(id) FROM journal WHERE session = @session)`
    const conditions = [
      match && 'journal_words MATCH @match',
      filter.character && 'character = @character',
      filter.kind && 'kind = @kind',
      // A session's entries are a run of ids, which spares the word index the rest of the campaign.
      filter.session && `${id} BETWEEN ${edge('min')} AND min(${edge('max')}, @before - 1)`,
      maybeSecret && '(NOT open OR character IN (SELECT value FROM json_each(@hidden)))',
      filter.unknown && `NOT open AND @unknown IN (SELECT value FROM json_each(entry, '$.unknown'))`,
      filter.heardBy && `@heardBy IN (SELECT value FROM json_each(entry, '$.heardBy'))`,
      filter.after && `${id} > @after`,
      !filter.session && `${id} < @before`,
    ].filter(Boolean)
    const from = match ? 'journal_words CROSS JOIN journal ON id = journal_words.rowid' : 'journal'
    const select = `SELECT id FROM ${from} WHERE ${conditions.join(' AND ')} ORDER BY ${id} DESC LIMIT @limit`
    return this.#pages(select, { ...filter, match, hidden: JSON.stringify(maybeSecret) }, before)
  }

  staged(after: number): Generator<Entry> {
    const select = `SELECT id FROM journal INDEXED BY journal_staged
      WHERE staged AND id > @after AND id < @before ORDER BY id DESC LIMIT @limit`
    return this.#pages(select, { after })
  }

  *session(number: number): Generator<Entry> {
    const rows = this.sql.statement('SELECT id, entry FROM journal WHERE session = ? ORDER BY id').all(number)
    for (const row of rows as Row[]) yield this.#parse(row)
  }

  countIn(sessions: number[]): number {
    const count = 'SELECT count(*) FROM journal WHERE session IN (SELECT value FROM json_each(?))'
    return this.sql.value(count, JSON.stringify(sessions)) as number
  }

  children(id: number): number[] {
    return this.sql.statement('SELECT id FROM journal WHERE cause = ? ORDER BY id').pluck().all(id) as number[]
  }

  next(kind: string, after: number): Entry | undefined {
    const id = this.sql.value('SELECT min(id) FROM journal WHERE kind = ? AND id > ?', kind, after) as number | null
    return id === null ? undefined : this.entry(id)
  }

  ledger(character: string, after = 0): readonly DatedLine[] {
    if (this.#ledger?.character === character && this.#ledger.after === after) return this.#ledger.lines
    // One text for the whole ledger: crossing into SQLite for each row would cost more than the fold.
    const select = `SELECT group_concat('{"entry":' || entry || ',"at":' || at || ',"line":' || line || '}' ORDER BY entry, nth)
      FROM ledger WHERE character = ? AND entry > ?`
    const lines = JSON.parse(`[${this.sql.value(select, character, after) ?? ''}]`) as DatedLine[]
    this.#ledger = { character, after, lines }
    return lines
  }

  topics(system: string): { entry: Entry; times: number }[] {
    const latest = this.sql.statement(
      `SELECT id, entry, times FROM journal JOIN (
         SELECT max(id) AS id, count(*) AS times FROM journal WHERE system = ? AND topic IS NOT NULL GROUP BY topic
       ) USING (id) ORDER BY id DESC`,
    )
    return (latest.all(system) as (Row & { times: number })[]).map((row) => ({
      entry: this.#parse(row),
      times: row.times,
    }))
  }

  blob(id: string): string | undefined {
    return this.sql.value('SELECT data FROM blobs WHERE id = ?', id) as string | undefined
  }

  keepBlob(id: string, data: string): void {
    this.sql.write('INSERT INTO blobs VALUES (?, ?)', id, data)
  }

  /** `words` is what a search finds it by. */
  write(entry: Entry, words: string): void {
    this.#keep(entry)
    this.sql.write('INSERT OR REPLACE INTO journal_words (rowid, words) VALUES (?, ?)', entry.id, words)
  }

  /** Writes every entry again, with its words. Those go in one statement, since FTS5 saves after each. */
  rebuild(wordsOf: (entry: Entry) => string): void {
    const words: [id: number, words: string][] = []
    for (const entry of this.search({})) {
      this.#keep(entry)
      words.push([entry.id, wordsOf(entry)])
    }
    const insert = 'REPLACE INTO journal_words (rowid, words) SELECT value ->> 0, value ->> 1 FROM json_each(?)'
    this.sql.write(insert, JSON.stringify(words.reverse()))
  }

  #keep(entry: Entry): void {
    const { id, session, at, kind, system, character, cause, visibility, withheld, struck } = entry
    const open = visibility === 'public' && !withheld && !entry.step && !entry.unknown && !entry.trigger
    const staged = STAGED_KINDS.includes(kind) && visibility !== 'gm' && !withheld
    const topic = struck ? null : (entry.topic ?? null)
    const row = [id, session, at, kind, system, character, cause, +open, +staged, topic, JSON.stringify(entry)]
    this.#outdate(id)
    this.sql.write('INSERT OR REPLACE INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...row)
    for (const [nth, line] of linesIn(entry).entries())
      this.sql.write('INSERT INTO ledger VALUES (?, ?, ?, ?, ?)', id, nth, line.character, at, JSON.stringify(line))
  }

  /** Drops what was derived from an entry that is about to change. */
  #outdate(id: number): void {
    this.#parsed.delete(id)
    this.#ledger = undefined
    this.sql.write('DELETE FROM ledger WHERE entry = ?', id)
  }

  erase(id: number): void {
    this.#outdate(id)
    this.sql.write('DELETE FROM journal WHERE id = ?', id)
    this.sql.write('DELETE FROM journal_words WHERE rowid = ?', id)
  }
}
