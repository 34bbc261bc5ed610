import { realpathSync, watch } from 'node:fs'
import { dirname } from 'node:path'

const SETTLE_MS = 100

/**
 * Calls back soon after anything happens in the file's folder, and returns how to stop. The folder is watched, since
 * a watch on the file would follow it when it is replaced. Where no watch can be had, each command still looks.
 */
export function watchAround(file: string, look: () => void): () => void {
  let timer: NodeJS.Timeout | undefined
  const soon = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined
      look()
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
