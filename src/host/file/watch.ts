import { realpathSync, statSync, watch } from 'node:fs'
import { dirname } from 'node:path'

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

const SETTLE_MS = 100

/**
 * Calls back soon after anything happens in the file's folder, and returns the function that stops it. A
 * watch on the file would follow it when it is replaced. Where no watch can be had, each command still checks.
 */
export function watchFolderOf(file: string, onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined
  const soon = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined
      onChange()
    }, SETTLE_MS).unref()
  }
  try {
    const watcher = watch(dirname(realpathSync(file)), { persistent: false }, soon).on('error', soon)
    // For what happened before the watch began.
    soon()
    return () => {
      watcher.close()
      clearTimeout(timer)
    }
  } catch {
    return () => {}
  }
}
