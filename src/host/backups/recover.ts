import { copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs'
import { peek } from '../file/connection'
import { hasHotJournal, journalOf, readOnce, tryJournal, type Verdict } from '../file/hot-journal'
import { rename, TempFile } from '../file/temp-file'
import { BackupFolder } from './backup-folder'
import { orNull } from './lineage'

/** Settles what a crash left, before SQLite can roll the wrong journal into the file. Null if it left nothing. */
export function recover(root: string, file: string, timeout: number): Verdict | null {
  const journal = journalOf(file)
  if (!hasHotJournal(file, timeout)) return recoverMoved(root, file, timeout)
  const { verdict } = tryJournal(file, journal)
  if (verdict === 'torn' || verdict === 'doubtful') rollBack(root, file, verdict, timeout)
  // Another Cresset may have settled it meanwhile, and be in the middle of a commit of its own.
  else if (hasHotJournal(file, timeout)) rmSync(journal, { force: true })
  return verdict
}

/** A file that is new at this path may have been moved or copied after a crash, without its journal. */
function recoverMoved(root: string, file: string, timeout: number): Verdict | null {
  const folders = orNull(() => BackupFolder.allIn(root)) ?? []
  if (folders.some((folder) => folder.isFor(file))) return null
  for (const { note } of folders) {
    if (!note || !existsSync(journalOf(note.file))) continue
    const isLeft = orNull(() => !existsSync(note.file) || hasHotJournal(note.file, 0))
    const verdict = isLeft && orNull(() => tryJournal(file, journalOf(note.file)).verdict)
    if (verdict !== 'torn' && verdict !== 'doubtful') continue
    copyFileSync(journalOf(note.file), journalOf(file))
    rollBack(root, file, verdict, timeout)
    return verdict
  }
  return null
}

function rollBack(root: string, file: string, verdict: Verdict, timeout: number): void {
  if (verdict === 'doubtful') {
    mkdirSync(root, { recursive: true })
    using asFound = new TempFile(root)
    copyFileSync(file, asFound.path)
    const [id, version] = peek(asFound.path, (commits) => [commits.origin(), commits.latest()] as const)
    BackupFolder.of(root, file, id).keepSync(version, 'before the file was mended', (to) => rename(asFound.path, to))
  }
  readOnce(file, { timeout })
}
