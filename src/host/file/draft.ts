import { randomBytes } from 'node:crypto'
import { existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { refuse } from '../../core/refusal'

export const DRAFT_NAME = /^\.cresset-\w+\.tmp/

function checkFree(path: string): void {
  if (existsSync(path))
    refuse('taken', `${path} exists already, and Cresset replaces no campaign. Choose another name.`)
}

/** A file under a temporary name, so that it comes to its real one whole or not at all. */
export class Draft implements Disposable {
  readonly path: string

  constructor(folder: string) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      refuse('not-found', `There is no folder ${folder}. Make it first, or choose another.`)
    this.path = join(folder, `.cresset-${randomBytes(6).toString('hex')}.tmp`)
  }

  static beside(path: string): Draft {
    checkFree(path)
    return new Draft(dirname(path))
  }

  keepAs(path: string): void {
    checkFree(path)
    // SQLite would roll the journal of an earlier file of this name into the new one.
    rmSync(`${path}-journal`, { force: true })
    renameSync(this.path, path)
  }

  [Symbol.dispose](): void {
    try {
      for (const ending of ['', '-journal']) rmSync(this.path + ending, { force: true })
    } catch {
      // A draft left behind does no harm, and this fault would hide the one that left it.
    }
  }
}
