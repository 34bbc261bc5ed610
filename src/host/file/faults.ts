import { Refusal } from '../../core/refusal'

const FAULTS: [codes: RegExp, code: string, message: (file: string) => string][] = [
  [/^SQLITE_NOTADB/, 'not-a-campaign', (file) => `${file} is not a Cresset campaign. Choose a .cresset file.`],
  [/^SQLITE_CORRUPT/, 'damaged', (file) => `${file} is damaged. It is left as it is: restore a backup.`],
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    'disk-full',
    (file) => `The disk that holds ${file} is full, so nothing was changed. Free some space and try again.`,
  ],
  [
    /^(SQLITE_READONLY|EROFS|EACCES|EPERM)/,
    'read-only',
    (file) => `${file} cannot be written, so nothing was changed. Save a copy elsewhere and go on in that.`,
  ],
  [
    /^SQLITE_BUSY/,
    'busy',
    (file) => `Another program is holding ${file}, so nothing was changed. Close it and try again.`,
  ],
  [
    /^(SQLITE_CANTOPEN|ENOENT|EISDIR|ENOTDIR)/,
    'not-found',
    (file) => `${file} cannot be opened. Check the name and its folder.`,
  ],
  [
    /^SQLITE_IOERR/,
    'disk-fault',
    (file) => `The disk failed on ${file}, so nothing was changed. Save a copy elsewhere and go on in that.`,
  ],
]

/** Turns what can go wrong with a file into a refusal with a way forward. */
export function explained<Result>(file: string, work: () => Result): Result {
  try {
    return work()
  } catch (fault) {
    const known =
      !(fault instanceof Refusal) && FAULTS.find(([codes]) => codes.test(String((fault as { code?: string }).code)))
    throw known ? new Refusal(known[1], known[2](file)) : fault
  }
}
