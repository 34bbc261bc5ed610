import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { explained } from './faults'

const EXTENSION = '.cresset'

export function nameFromFile(file: string): string {
  return basename(file, EXTENSION)
}

/** Not every system's dialog adds it. */
export function withExtension(file: string): string {
  return file.endsWith(EXTENSION) ? file : file + EXTENSION
}

/** Fit for any file system, in 255 bytes with room to spare. */
export function safeName(name: string): string {
  const letters = [...name.replace(/[\\/:*?"<>|\p{C}]/gu, ' ')].slice(0, 50)
  return letters.join('').replace(/^[\s.]+|[\s.]+$/g, '') || 'Campaign'
}

/** A path in the folder that nothing has yet: "Jhelum.cresset", or else "Jhelum 2.cresset". */
export function freeFile(folder: string, name: string): string {
  explained(folder, () => mkdirSync(folder, { recursive: true }))
  for (let nth = 1; ; nth++) {
    const file = join(folder, `${safeName(name)}${nth > 1 ? ` ${nth}` : ''}${EXTENSION}`)
    if (!existsSync(file)) return file
  }
}

export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK)
    return true
  } catch {
    return false
  }
}
