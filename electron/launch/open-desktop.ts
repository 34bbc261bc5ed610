import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fetchRuntime, runtimeIn } from './runtime'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

function obstacleOnLinux(): string | null {
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return 'There is no display for the desktop app.'
  if (process.getuid?.() === 0) return 'The desktop app’s sandbox does not run as root.'
  return null
}

function electronFor(root: string): string | null {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'))
  } catch {
    return null
  }
}

function causeOf(complaints: string, ending: string | number): string {
  if (/SUID sandbox|No usable sandbox/.test(complaints))
    return 'The system (AppArmor, on Ubuntu) denies the desktop app its sandbox; the .deb package is allowed one.'
  const library = /loading shared libraries: ([^:]+)/.exec(complaints)?.[1]
  if (library) return `The desktop app needs ${library}, which is not installed.`
  if (/Missing X server|platform failed to initialize/.test(complaints))
    return 'The desktop app cannot reach the display.'
  return `The desktop app stopped (${typeof ending === 'number' ? `exit code ${ending}` : ending}).`
}

async function run(runtime: string, args: string[]): Promise<string | null> {
  // An editor built on Electron leaves this set in its terminal, and it would turn the app into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const app = spawn(runtime, args, { env, stdio: ['ignore', 'ignore', 'pipe'] })
  let complaints = ''
  app.stderr.on('data', (text) => (complaints = (complaints + String(text)).slice(-10_000)))
  // A file manager that the app opened may hold the pipe long after it.
  app.on('exit', () => setTimeout(() => app.stderr.destroy(), 500).unref())
  const stop = (): void => void app.kill()
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  try {
    const [code, signal] = (await once(app, 'close')) as [number, null] | [null, string]
    const wasStopped = app.killed || [...STOP_SIGNALS, 'SIGKILL'].includes(signal ?? '')
    return code === 0 || wasStopped ? null : causeOf(complaints, code ?? signal)
  } catch (fault) {
    return `The desktop app could not be started (${(fault as NodeJS.ErrnoException).code}).`
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop)
  }
}

/** Runs the package at `root` in Electron until it closes, or gives the reason why it cannot run here. */
export async function openDesktop(root: string, file: string | null): Promise<string | null> {
  const obstacle = process.platform === 'linux' && obstacleOnLinux()
  if (obstacle) return obstacle
  const electron = electronFor(root)
  if (!electron) return 'Electron is not installed.'
  if (!runtimeIn(electron)) console.error('Fetching Electron, which the desktop app runs on. This happens once…')
  const runtime = runtimeIn(electron) ?? (await fetchRuntime(electron))
  return runtime ? run(runtime, file ? [root, file] : [root]) : 'Electron could not be fetched.'
}
