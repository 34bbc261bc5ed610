import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The campaign on a command line. Unpackaged, the app's own folder comes first. Chromium adds flags anywhere. */
export function fileIn(argv: string[], isPackaged: boolean, folder: string): string | null {
  const given = argv.filter((word) => !word.startsWith('-'))[isPackaged ? 1 : 2]
  if (!given) return null
  return given.startsWith('file://') ? fileURLToPath(given) : resolve(folder, given)
}
