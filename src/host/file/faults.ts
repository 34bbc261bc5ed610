import { Refusal } from '../../core/refusal'

export function damaged(file: string): Refusal {
  return new Refusal('damaged', `${file} is damaged or cut short, and is left as it is. Restore its spare or a backup.`)
}

export function moved(file: string): Refusal {
  return new Refusal(
    'moved',
    `${file} has been moved or deleted, so nothing more can be saved in it. Put it back, or go on in a copy.`,
  )
}

export function replaced(file: string): Refusal {
  return new Refusal('replaced', `${file} was replaced by another version, so that was not done. Look before going on.`)
}

export function superseded(file: string, whole = true): Refusal {
  const ours = whole ? 'What you had is kept under Backups.' : 'Its spare was behind: see what Backups holds.'
  return new Refusal('replaced', `${file} was replaced by another version, which is now open. ${ours}`)
}

export function newer(file: string): Refusal {
  return new Refusal('newer-format', `${file} was saved by a newer Cresset. Update Cresset to open it.`)
}

export function busy(file: string): Refusal {
  return new Refusal('busy', `Another program is holding ${file}, so nothing was changed. Close it and try again.`)
}

const ELSEWHERE = 'save a copy elsewhere and go on in that'

const FAULTS: [signs: RegExp, refusal: (file: string) => Refusal][] = [
  // The header has passed by now, and the only JSON parsed here is what the file holds.
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB|SQLITE_ERROR no such (table|column)|SyntaxError|ZodError)/, damaged],
  [/^UNKNOWN_GAME/, newer],
  [/^SQLITE_READONLY_DBMOVED/, moved],
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/,
    (file) =>
      new Refusal(
        'disk-full',
        `There is no room for ${file}, so nothing was changed. Free some space, or ${ELSEWHERE}.`,
      ),
  ],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM)/,
    (file) =>
      new Refusal(
        'read-only',
        `${file} or its folder is protected, so nothing was changed. Lift the protection, or ${ELSEWHERE}.`,
      ),
  ],
  [/^(SQLITE_BUSY|EBUSY)/, busy],
  [
    /^(ENOENT|EISDIR|ENOTDIR|EEXIST|ENAMETOOLONG|ELOOP|ERR_INVALID_ARG_VALUE)/,
    (file) => new Refusal('not-found', `${file} cannot be opened. Check the name and its folder.`),
  ],
  [
    /^(SQLITE_IOERR|EIO)/,
    (file) =>
      new Refusal('disk-fault', `The disk failed on ${file}, so nothing was changed. Try again, or ${ELSEWHERE}.`),
  ],
]

const FILE_FAULTS = new Set(FAULTS.map(([, refusal]) => refusal('').code))

/** Whether the file is at fault, and not what was asked of it. `not-found` is left out, since rules use it too. */
export function isFileFault(fault: unknown): fault is Refusal {
  return fault instanceof Refusal && fault.code !== 'not-found' && FILE_FAULTS.has(fault.code)
}

/** Turns what can go wrong with a file into a refusal with a way forward. Any other fault is given back. */
export function explain(file: string, fault: unknown): unknown {
  if (fault instanceof Refusal || !(fault instanceof Error)) return fault
  const signs = `${(fault as NodeJS.ErrnoException).code ?? fault.name} ${fault.message}`
  return FAULTS.find(([pattern]) => pattern.test(signs))?.[1](file) ?? fault
}

export const isLock = (fault: unknown): boolean => (fault as NodeJS.ErrnoException).code === 'SQLITE_BUSY'

export function isDamage(fault: unknown): boolean {
  const known = explain('', fault)
  return known instanceof Refusal && known.code === 'damaged'
}

/** Why a copy of the file was not made. `what` completes "The campaign is saved, but no …". */
export function copyFault(file: string, what: string, fault: unknown): Refusal {
  const known = explain(file, fault)
  if (known instanceof Refusal && known.code === 'damaged') return known
  const cause = (fault as NodeJS.ErrnoException).code ?? String(fault)
  const advice = isLock(fault)
    ? 'Another program is holding the campaign or its spare. Close that program.'
    : 'Check that the folder has room and can be written, or save a copy.'
  return new Refusal('backup-failed', `The campaign is saved, but no ${what} (${cause}). ${advice}`)
}

export function explained<Result>(file: string, work: () => Result): Result {
  try {
    return work()
  } catch (fault) {
    throw explain(file, fault)
  }
}
