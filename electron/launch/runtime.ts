// Electron's package is read here and never imported: importing it starts a download that nothing can stop.
import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** Electron's executable for the package at `root`, fetched first if need be. */
export async function runtimeFor(root: string, patienceMs = 15_000): Promise<string> {
  const installer = createRequire(join(root, 'package.json')).resolve('electron/install.js')
  const note = join(installer, '../path.txt')
  const runtime = (): string => join(installer, '../dist', readFileSync(note, 'utf8'))
  if (existsSync(note) && existsSync(runtime())) return runtime()

  console.error('Fetching Electron, which the desktop app runs on. This happens once…')
  // The installer waits minutes on a dead line, then says only "fetch failed". So it just unpacks what this caches.
  const require = createRequire(installer)
  const download = new AbortController()
  const stall = setTimeout(() => download.abort(new Error('The download stood still')), patienceMs).unref()
  await require('@electron/get').downloadArtifact({
    artifactName: 'electron',
    version: require('./package.json').version,
    checksums: require('./checksums.json'),
    cacheRoot: process.env.electron_config_cache,
    downloadOptions: { signal: download.signal, getProgressCallback: () => stall.refresh() },
  })
  await promisify(execFile)(process.execPath, [installer])
  return runtime()
}
