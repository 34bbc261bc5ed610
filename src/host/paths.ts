import { existsSync, mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'

const EXTENSION = '.cresset'

export function nameFromFile(file: string): string {
  return basename(file, EXTENSION)
}

/** A path in the folder that nothing has yet: "Jhelum.cresset", or else "Jhelum 2.cresset". */
export function freeFile(folder: string, name: string): string {
  mkdirSync(folder, { recursive: true })
  const safe =
    [...name.replace(/[\\/:*?"<>|\p{C}]/gu, ' ')]
      .slice(0, 60)
      .join('')
      .replace(/^[\s.]+|[\s.]+$/g, '') || 'Campaign'
  for (let nth = 1; ; nth++) {
    const file = join(folder, `${safe}${nth > 1 ? ` ${nth}` : ''}${EXTENSION}`)
    if (!existsSync(file)) return file
  }
}
