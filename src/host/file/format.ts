import type { Database } from 'better-sqlite3'
import { refuse } from '../../core/refusal'

/** "Crst". */
const APPLICATION_ID = 0x43727374
const FORMAT_VERSION = 1

const SCHEMA = `
  CREATE TABLE entities (kind TEXT NOT NULL, id TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, id)) STRICT;

  CREATE TABLE journal (
    id INTEGER PRIMARY KEY, session INTEGER NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL, system TEXT,
    sorcerer TEXT, visibility TEXT NOT NULL, topic TEXT, ledger TEXT, entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX journal_by_session ON journal (session);
  CREATE INDEX journal_by_sorcerer ON journal (sorcerer) WHERE sorcerer IS NOT NULL;
  CREATE INDEX journal_by_kind ON journal (kind);
  CREATE INDEX journal_by_topic ON journal (system, topic) WHERE topic IS NOT NULL;
  CREATE INDEX ledgers ON journal (sorcerer, id, at, ledger) WHERE ledger IS NOT NULL;
  CREATE VIRTUAL TABLE journal_words USING fts5 (
    words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  );

  CREATE TABLE steps (id INTEGER PRIMARY KEY, undone INTEGER NOT NULL, label TEXT NOT NULL, swap TEXT NOT NULL) STRICT;
  CREATE TABLE images (id TEXT PRIMARY KEY, url TEXT NOT NULL) STRICT;

  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
`

export function createSchema(db: Database): void {
  db.exec(SCHEMA)
}

/** Reads only, so that a file that is refused is left untouched. */
export function checkFormat(db: Database, file: string): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    refuse('not-a-campaign', `${file} is not a Cresset campaign. Choose a .cresset file, or a name that is not in use.`)
  if (Number(db.pragma('user_version', { simple: true })) > FORMAT_VERSION)
    refuse('newer-format', `${file} was saved by a newer Cresset. Update Cresset to open it.`)
}

export function configure(db: Database): void {
  db.pragma('trusted_schema = OFF')
  // With a write-ahead log, a copy of the open file would lack the latest commits.
  db.pragma('journal_mode = DELETE')
  db.pragma('synchronous = FULL')
}
