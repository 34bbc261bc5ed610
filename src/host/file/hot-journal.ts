// A crash in mid-commit leaves a "hot" `-journal`, which holds the pages as they were before. SQLite rolls it into
// whatever file has that name, though a sync may have put another version there. So it is tried on a copy first.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { Commits } from './commits'
import { damaged, isDamage } from './faults'
import { Sql } from './sql'

/**
 * - `torn`: the journal is this file's, and rolling back loses no commit.
 * - `whole`: the file holds one whole commit more, and needs no rollback.
 * - `doubtful`: it holds one commit more, which is either half written or someone else's.
 * - `foreign`: the journal belongs to another version of the file.
 */
export type Verdict = 'torn' | 'whole' | 'doubtful' | 'foreign'

// See https://sqlite.org/fileformat2.html, "The Database Header" and "The Rollback Journal".
const CHANGE_COUNTER_AT = 24
const SEGMENT = { magic: 'd9d505f920a163d7', recordsAt: 8, sectorSizeAt: 20, pageSizeAt: 24 }

export const journalOf = (path: string): string => `${path}-journal`

/** Reading is what makes SQLite roll back. */
export function readOnce(path: string, options: Sqlite.Options = {}): void {
  const db = new Sqlite(path, { fileMustExist: true, ...options })
  try {
    db.pragma('user_version')
  } finally {
    db.close()
  }
}

/** False for the journal of a commit that another Cresset is making now. */
export function hasHotJournal(path: string, timeout: number): boolean {
  try {
    if (existsSync(journalOf(path))) readOnce(path, { readonly: true, timeout })
    return false
  } catch (fault) {
    if ((fault as NodeJS.ErrnoException).code === 'SQLITE_READONLY_ROLLBACK') return true
    throw fault
  }
}

/** Gives the verdict, and the file's bytes as they should be read. It changes neither the file nor the journal. */
export function tryJournal(path: string, journal: string): { verdict: Verdict; bytes: Buffer } {
  using held = new DisposableStack()
  const folder = held.adopt(mkdtempSync(join(tmpdir(), 'cresset-')), (made) => rmSync(made, { recursive: true }))
  const copy = join(folder, 'copy')
  const [found, pages] = [readFileSync(path), readFileSync(journal)]

  write(copy, found, pages)
  const before = ifSound(copy, (commits) => commits.latest())
  const rolledBack = readFileSync(copy)
  write(copy, found)
  const now = ifSound(copy, (commits) => ({ latest: commits.latest(), follows: before && commits.includes(before) }))

  const commitsSince = found.readUInt32BE(CHANGE_COUNTER_AT) - rolledBack.readUInt32BE(CHANGE_COUNTER_AT)
  if (commitsSince < 0 || commitsSince > 1 || (now && !now.follows)) return { verdict: 'foreign', bytes: found }
  if (!before) throw damaged(path)
  if (!now || now.latest === before) return { verdict: 'torn', bytes: rolledBack }
  return isAllWritten(found, pages) ? { verdict: 'whole', bytes: found } : { verdict: 'doubtful', bytes: rolledBack }
}

function write(path: string, file: Buffer, journal?: Buffer): void {
  writeFileSync(path, file)
  if (journal) writeFileSync(journalOf(path), journal)
  else rmSync(journalOf(path), { force: true })
}

/** Null if any page is damaged. */
function ifSound<Value>(path: string, read: (commits: Commits) => Value): Value | null {
  const db = new Sqlite(path)
  try {
    return db.pragma('quick_check(1)', { simple: true }) === 'ok' ? read(new Commits(new Sql(db))) : null
  } catch (fault) {
    if (isDamage(fault)) return null
    throw fault
  } finally {
    db.close()
  }
}

/** Whether every page that the journal saved has since been changed in the file. */
function isAllWritten(file: Buffer, journal: Buffer): boolean {
  const [sector, size] = [journal.readUInt32BE(SEGMENT.sectorSizeAt), journal.readUInt32BE(SEGMENT.pageSizeAt)]
  for (let at = 0; journal.toString('hex', at, at + 8) === SEGMENT.magic; at = Math.ceil(at / sector) * sector) {
    let records = journal.readUInt32BE(at + SEGMENT.recordsAt)
    // A record is a page's number, the page, and a checksum.
    for (at += sector; records-- > 0 && at + size + 8 <= journal.length; at += size + 8) {
      const start = (journal.readUInt32BE(at) - 1) * size
      if (journal.subarray(at + 4, at + 4 + size).equals(file.subarray(start, start + size))) return false
    }
  }
  return true
}
