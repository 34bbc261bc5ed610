// Electron's package is read here and never imported: importing it starts a download that nothing can stop.
import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** The executable in Electron's package, if it has been fetched. */
export function runtimeIn(electron: string): string | null {
  const note = join(electron, 'path.txt')
  const runtime = existsSync(note) && join(electron, 'dist', readFileSync(note, 'utf8'))
  return runtime && existsSync(runtime) ? runtime : null
}

/**
 * Electron's installer waits minutes on a dead line, and then says only "fetch failed". So its downloader is called
 * from here, and the installer unpacks what it then finds in the cache.
 */
export async function fetchRuntime(electron: string, patienceMs = 15_000): Promise<void> {
  const require = createRequire(join(electron, 'install.js'))
  const download = new AbortController()
  const stall = setTimeout(() => download.abort(new Error('The download stood still')), patienceMs).unref()
  await require('@electron/get').downloadArtifact({
    artifactName: 'electron',
    version: require('./package.json').version,
    checksums: require('./checksums.json'),
    cacheRoot: process.env.electron_config_cache,
    downloadOptions: { signal: download.signal, getProgressCallback: () => stall.refresh() },
  })
  await promisify(execFile)(process.execPath, [join(electron, 'install.js')])
}
