import { closeSync, openSync, readSync, statSync } from 'node:fs'
import type { Database } from 'better-sqlite3'
import { refuse } from '../../core/refusal'
import { damaged, newer } from './faults'
import { formatAfter, MIGRATIONS } from './migrations'

/** "Crst". */
const APPLICATION_ID = 0x43727374
const FORMAT_VERSION = formatAfter(MIGRATIONS)

// See https://sqlite.org/fileformat2.html#the_database_header.
const HEADER = { bytes: 100, magic: 'SQLite format 3\0', userVersionAt: 60, applicationIdAt: 68 }

const SCHEMA = `
  CREATE TABLE entities (kind TEXT NOT NULL, id TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, id)) STRICT;

  CREATE TABLE journal (
    id INTEGER PRIMARY KEY, session INTEGER NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL, system TEXT,
    character TEXT, cause INTEGER, open INTEGER NOT NULL, staged INTEGER NOT NULL, topic TEXT, entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX journal_by_session ON journal (session);
  CREATE INDEX journal_by_character ON journal (character) WHERE character IS NOT NULL;
  CREATE INDEX journal_by_cause ON journal (cause) WHERE cause IS NOT NULL;
  CREATE INDEX journal_staged ON journal (id) WHERE staged;
  CREATE INDEX journal_by_kind ON journal (kind);
  CREATE INDEX journal_by_topic ON journal (system, topic) WHERE topic IS NOT NULL;
  CREATE VIRTUAL TABLE journal_words USING fts5 (
    words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  );

  CREATE TABLE ledger (
    entry INTEGER NOT NULL, nth INTEGER NOT NULL, character TEXT NOT NULL, at INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (entry, nth)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX ledger_by_character ON ledger (character, entry, nth);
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
  CREATE TABLE steps (id INTEGER PRIMARY KEY, undone INTEGER NOT NULL, label TEXT NOT NULL, swap TEXT NOT NULL) STRICT;
  CREATE TABLE proposals (character TEXT PRIMARY KEY, proposal TEXT NOT NULL) STRICT;
  CREATE TABLE unread (id INTEGER PRIMARY KEY) STRICT;
  CREATE TABLE foes (
    id TEXT PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE, system TEXT, portrait TEXT, foe TEXT NOT NULL
  ) STRICT;
  CREATE INDEX foes_listed ON foes (name, id, system, portrait);
  CREATE TABLE "blobs" (id TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE commits (number INTEGER PRIMARY KEY, token INTEGER NOT NULL) STRICT;

  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
`

export function createSchema(db: Database): void {
  db.exec(SCHEMA)
}

function headerOf(file: string): Buffer {
  const header = Buffer.alloc(HEADER.bytes)
  const descriptor = openSync(file, 'r')
  try {
    return header.subarray(0, readSync(descriptor, header))
  } finally {
    closeSync(descriptor)
  }
}

function isOurs(header: Buffer): boolean {
  return header.length === HEADER.bytes && header.readInt32BE(HEADER.applicationIdAt) === APPLICATION_ID
}

export function isCampaign(file: string): boolean {
  return Boolean(statSync(file, { throwIfNoEntry: false })?.isFile()) && isOurs(headerOf(file))
}

/** Reads the bytes itself: SQLite may write to a database merely by opening it, and a refused file stays untouched. */
export function checkHeader(file: string, newest: number): void {
  const header = statSync(file).isFile() ? headerOf(file) : null
  const startsRight = header && HEADER.magic.startsWith(header.toString('latin1', 0, HEADER.magic.length))
  if (startsRight && header.length < HEADER.bytes) throw damaged(file)
  if (!startsRight || !isOurs(header))
    refuse('not-a-campaign', `${file} is not a Cresset campaign. Choose a .cresset file, or a name that is not in use.`)
  if (header.readInt32BE(HEADER.userVersionAt) > newest) throw newer(file)
}

/** SQLite notices a missing page, but not one cut short. */
export function checkWhole(db: Database, file: string): void {
  db.transaction(() => {
    const [pages = 0, size = 0] = ['page_count', 'page_size'].map((name) => Number(db.pragma(name, { simple: true })))
    if (statSync(file).size < pages * size) throw damaged(file)
  })()
}

export function configure(db: Database): void {
  db.pragma('trusted_schema = OFF')
  // With a write-ahead log, a copy of the open file would lack the latest commits.
  db.pragma('journal_mode = DELETE')
  // Deleting the journal is the commit, and only EXTRA syncs that. On macOS, a plain sync stops at the drive's cache.
  db.pragma('synchronous = EXTRA')
  db.pragma('fullfsync = ON')
  // In KiB. The system caches the file too, so more only costs memory.
  db.pragma('cache_size = -2000')
}
