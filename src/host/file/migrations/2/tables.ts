import type { Database } from 'better-sqlite3'
import type { Entry } from './journal'

// Undo's steps are in the old shapes, and so they go.
const RESHAPE = `
  DELETE FROM steps;
  DELETE FROM entities WHERE kind NOT IN ('settings', 'sessions', 'tables', 'houseRules');
  DROP TABLE journal;
  DROP TABLE journal_words;
  CREATE TABLE journal (
    id INTEGER PRIMARY KEY, session INTEGER NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL, system TEXT,
    character TEXT, cause INTEGER, open INTEGER NOT NULL, staged INTEGER NOT NULL, topic TEXT, ledger TEXT,
    entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX journal_by_session ON journal (session);
  CREATE INDEX journal_by_character ON journal (character) WHERE character IS NOT NULL;
  CREATE INDEX journal_by_cause ON journal (cause) WHERE cause IS NOT NULL;
  CREATE INDEX journal_staged ON journal (id) WHERE staged;
  CREATE INDEX journal_by_kind ON journal (kind);
  CREATE INDEX journal_by_topic ON journal (system, topic) WHERE topic IS NOT NULL;
  CREATE INDEX ledgers ON journal (character, id, at, ledger) WHERE ledger IS NOT NULL;
  CREATE VIRTUAL TABLE journal_words USING fts5 (
    words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  );

  CREATE TABLE owed (
    id TEXT PRIMARY KEY, sorcerer TEXT NOT NULL, type TEXT NOT NULL, required INTEGER NOT NULL,
    lapses INTEGER NOT NULL, cause INTEGER NOT NULL, place INTEGER NOT NULL, row TEXT NOT NULL
  ) STRICT;
  CREATE INDEX owed_by_group ON owed (sorcerer, type, required, cause, place);
  CREATE INDEX owed_by_cause ON owed (cause);
  CREATE TABLE owed_groups (
    sorcerer TEXT NOT NULL, type TEXT NOT NULL, required INTEGER NOT NULL, size INTEGER NOT NULL,
    PRIMARY KEY (sorcerer, type, required)
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER owed_added AFTER INSERT ON owed BEGIN
    INSERT INTO owed_groups VALUES (new.sorcerer, new.type, new.required, 1) ON CONFLICT DO UPDATE SET size = size + 1;
  END;
  CREATE TRIGGER owed_removed AFTER DELETE ON owed BEGIN
    UPDATE owed_groups SET size = size - 1 WHERE (sorcerer, type, required) = (old.sorcerer, old.type, old.required);
  END;
`

export interface Owed {
  id: string
  sorcerer: string
  cause: number
  order: number
  required: boolean
  lapses: boolean
  system: string
  data: { type: string }
}

export interface Contents {
  /** By kind, and then by id. The id is empty for what a campaign has one of. */
  entities: Record<string, Record<string, unknown>>
  entries: Iterable<Entry>
  owed: Owed[]
}

/** The journal's derived columns and its word index are left for the runner's `finish`. */
export function writeTables(db: Database, { entities, entries, owed }: Contents): void {
  db.exec(RESHAPE)
  const addEntity = db.prepare('INSERT INTO entities VALUES (?, ?, ?)')
  for (const [kind, items] of Object.entries(entities))
    for (const [id, value] of Object.entries(items)) if (value) addEntity.run(kind, id, JSON.stringify(value))

  const addEntry = db.prepare('INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, NULL, NULL, ?)')
  for (const entry of entries) {
    const { id, session, at, kind, system, character, cause } = entry
    addEntry.run(id, session, at, kind, system, character, cause, JSON.stringify(entry))
  }

  const addOwed = db.prepare('INSERT INTO owed VALUES (?, ?, ?, ?, ?, ?, ?, ?)')
  for (const row of owed) {
    const { id, sorcerer, data, required, lapses, cause, order } = row
    addOwed.run(id, sorcerer, data.type, +required, +lapses, cause, order, JSON.stringify(row))
  }
}
