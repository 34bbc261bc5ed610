import { constants, copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Database } from 'better-sqlite3'
import type { Campaign } from '../../core/campaign/campaign'
import type { History } from '../../core/campaign/history'
import { Commits } from './commits'
import { connectTo } from './connection'
import { readCampaign } from './entities'
import { Journal } from './journal'
import { formatAfter, MIGRATIONS } from './migrations'
import { SavedFoes } from './saved-foes'
import { Sql } from './sql'
import { Tray } from './tray'

/** A campaign and its history, both of one commit. */
export interface ReadSnapshot {
  campaign: Campaign
  history: History
}

/** Valid until the connection's transaction ends. */
export function snapshotIn(db: Database): ReadSnapshot {
  const sql = new Sql(db)
  return { campaign: readCampaign(sql), history: historyOf(new Journal(sql), new Tray(sql), new SavedFoes(sql)) }
}

/**
 * The same from a private copy, to read at leisure: with no write-ahead log, a long read of the file itself would stop
 * every commit. Call it last in a transaction, since closing the copied file drops the process's locks on it. Null if
 * no true copy can be made.
 */
export function copiedSnapshot(db: Database): (ReadSnapshot & Disposable) | null {
  if (db.memory) return null
  const version = new Commits(new Sql(db)).latest()
  using held = new DisposableStack()
  try {
    const folder = held.adopt(mkdtempSync(join(tmpdir(), 'cresset-')), remove)
    const path = join(folder, 'snapshot')
    copyFileSync(db.name, path, constants.COPYFILE_FICLONE)
    const copy = held.adopt(connectTo(path, formatAfter(MIGRATIONS), 0, true), (open) => open.close())
    copy.exec('BEGIN')
    if (new Commits(new Sql(copy)).latest() !== version) return null
    // POSIX lets an open file be deleted, so not even a crash leaves it behind.
    remove(folder)
    const [snapshot, kept] = [snapshotIn(copy), held.move()]
    return { ...snapshot, [Symbol.dispose]: () => kept.dispose() }
  } catch {
    return null
  }
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true })
  } catch {
    // Windows keeps it until it is closed.
  }
}

/** What the rules may read of a file. */
export function historyOf(journal: Journal, tray: Tray, foes: SavedFoes): History {
  return {
    lastId: () => journal.lastId(),
    entry: (id) => journal.entry(id),
    search: (filter) => journal.search(filter),
    session: (number) => journal.session(number),
    staged: (after) => journal.staged(after),
    children: (id) => journal.children(id),
    next: (kind, after) => journal.next(kind, after),
    ledger: (character, after) => journal.ledger(character, after),
    topics: (system) => journal.topics(system),
    blob: (id) => journal.blob(id),
    foes: () => foes.list(),
    foe: (id) => foes.read(id),
    owed: (filter) => tray.rows(filter),
    owedGroups: (newest) => tray.groups(newest),
  }
}
