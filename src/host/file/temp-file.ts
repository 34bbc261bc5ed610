import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import stubborn from 'stubborn-fs'
import { refuse } from '../../core/refusal'

const TEMP_NAME = /^\.cresset-(\d+)-\w+\.tmp/
const ABANDONED_AFTER_MS = 3_600_000

/** Windows refuses while a sync client or a virus scanner has the file open, which is for moments at a time. */
export function rename(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: 5_000 })(from, to)
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (fault) {
    return (fault as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** Deletes the temporary files of a Cresset that was killed. Its process id may be in use again, so age counts too. */
export function clearAbandoned(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((one) => TEMP_NAME.test(one))) {
      const [path, pid] = [join(folder, name), Number(TEMP_NAME.exec(name)?.[1])]
      if (!isRunning(pid) || Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS) rmSync(path)
    }
  } catch {
    // They can wait for the next time.
  }
}

function checkFree(path: string): void {
  if (existsSync(path))
    refuse('taken', `${path} exists already, and Cresset replaces no campaign. Choose another name.`)
}

/** A file under a temporary name, so that it appears under its real one whole or not at all. */
export class TempFile implements Disposable {
  readonly path: string

  constructor(folder: string) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      refuse('not-found', `There is no folder ${folder}. Make it first, or choose another.`)
    clearAbandoned(folder)
    this.path = join(folder, `.cresset-${process.pid}-${randomBytes(6).toString('hex')}.tmp`)
  }

  static beside(path: string): TempFile {
    checkFree(path)
    return new TempFile(dirname(path))
  }

  keepAs(path: string): void {
    checkFree(path)
    // SQLite would roll the journal of an earlier file of this name into the new one.
    rmSync(`${path}-journal`, { force: true })
    rename(this.path, path)
  }

  [Symbol.dispose](): void {
    try {
      for (const ending of ['', '-journal']) rmSync(this.path + ending, { force: true })
    } catch {
      // A file left behind does no harm, and this fault would hide the one that left it.
    }
  }
}
