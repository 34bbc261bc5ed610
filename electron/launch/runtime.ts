// Electron's package is read here and never imported: importing it starts a download that nothing can stop.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** The executable in Electron's package, if it has been fetched. */
export function runtimeIn(electron: string): string | null {
  const note = join(electron, 'path.txt')
  const runtime = existsSync(note) && join(electron, 'dist', readFileSync(note, 'utf8'))
  return runtime && existsSync(runtime) ? runtime : null
}

function bytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    return names.reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0)
  } catch {
    // Not made yet, or the installer is moving files.
    return 0
  }
}

/** Runs Electron's own installer. A slow download may take as long as it needs; one that stands still is ended. */
export async function fetchRuntime(electron: string, patienceMs = 8_000): Promise<string | null> {
  const downloads = mkdtempSync(join(tmpdir(), 'cresset-electron-'))
  const installer = spawn(process.execPath, [join(electron, 'install.js')], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: downloads, TEMP: downloads },
  })
  const progress = (): number => bytesIn(downloads) + bytesIn(join(electron, 'dist'))
  let before = progress()
  const watch = setInterval(() => {
    const now = progress()
    if (now === before) installer.kill('SIGKILL')
    before = now
  }, patienceMs)
  await once(installer, 'exit')
  clearInterval(watch)
  rmSync(downloads, { recursive: true, force: true })
  return runtimeIn(electron)
}
