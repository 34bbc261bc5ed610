import { statSync } from 'node:fs'

/** Enough to tell, without reading it, that a file is the same one and has not been touched. */
export interface Stamp {
  identity: string
  state: string
}

export function stampOf(path: string): Stamp | null {
  try {
    const { dev, ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true })
    return { identity: `${dev} ${ino}`, state: `${dev} ${ino} ${size} ${mtimeNs} ${ctimeNs}` }
  } catch {
    return null
  }
}
