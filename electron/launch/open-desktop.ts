import { spawn } from 'node:child_process'
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { x11Flags } from '../app/argv'
import { runtimeFor } from './runtime'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

async function run(runtime: string, args: string[]): Promise<string | null> {
  // An editor built on Electron leaves this set in its terminal, and it would turn the app into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const app = spawn(runtime, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
  let opened = false
  let complaints = ''
  app.stdout.on('data', (text) => (opened ||= String(text).includes('Cresset is open')))
  app.stderr.on('data', (text) => (complaints = (complaints + String(text)).slice(-10_000)))
  // A file manager that the app opened may hold the pipes long after it.
  app.on('exit', () => setTimeout(() => [app.stdout, app.stderr].map((pipe) => pipe.destroy()), 500).unref())
  const stop = (): void => void app.kill()
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  try {
    const [code, signal] = (await once(app, 'close')) as [number, null] | [null, string]
    // SIGKILL is the GM's Force Quit once there is a window. Before that, it is the system refusing the app.
    const wasStopped = app.killed || STOP_SIGNALS.includes(signal ?? '') || (signal === 'SIGKILL' && opened)
    return code === 0 || wasStopped ? null : whyItStopped(runtime, complaints, code ?? signal)
  } catch (fault) {
    return `The desktop app could not be started (${(fault as NodeJS.ErrnoException).code}).`
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop)
  }
}

/** Runs the package at `root` in Electron until it closes, or gives the reason why it cannot run here. */
export async function openDesktop(root: string, file: string | null): Promise<string | null> {
  if (process.platform === 'linux') {
    if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return 'There is no display for the desktop app.'
    if (process.getuid?.() === 0) return 'The desktop app’s sandbox does not run as root.'
  }
  const args = [root, ...(file ? [file] : []), ...x11Flags([], process.env)]
  return runtimeFor(root).then((runtime) => run(runtime, args), whyNotFetched)
}

/** A shell command that lets this one executable make the user namespace that its sandbox needs. */
function profileCommand(runtime: string): string {
  const name = `cresset-${hash('sha256', runtime).slice(0, 8)}`
  const path = runtime.replace(/[\\"*?[\]{}^]/g, '\\$&')
  const profile = `abi <abi/4.0>, profile ${name} "${path}" flags=(unconfined) { userns, }`
  const file = `/etc/apparmor.d/${name}`
  return `printf '%s\\n' '${profile.replaceAll("'", `'\\''`)}' | sudo tee ${file} && sudo apparmor_parser -r ${file}`
}

/** Why the desktop app did not run, and what to do about it. */
export function whyItStopped(runtime: string, complaints: string, ending: string | number): string {
  if (/SUID sandbox|No usable sandbox/.test(complaints))
    return `The system denies the desktop app its sandbox. On Ubuntu, run this once to give it an AppArmor profile:\n\n  ${profileCommand(runtime)}\n`
  const library = /loading shared libraries: ([^:]+)/.exec(complaints)?.[1]
  if (library) return `The desktop app needs ${library}. Install the system package that holds it.`
  if (/Missing X server|platform failed to initialize/.test(complaints))
    return 'The desktop app cannot reach the display.'
  const lastWords = complaints.split('\n').filter((line) => /\S/.test(line) && !/^\s+at /.test(line))
  const stopped = `The desktop app stopped (${typeof ending === 'number' ? `exit code ${ending}` : ending}).`
  return [stopped, ...lastWords.slice(-8)].join('\n  ')
}

function whyNotFetched({ cause, code, message }: NodeJS.ErrnoException): string {
  if (code === 'MODULE_NOT_FOUND')
    return 'Electron is not installed. Install Cresset again, with its peer dependencies.'
  // Where a host has several addresses, the cause has only a code.
  const inner = cause as NodeJS.ErrnoException | undefined
  return `Electron could not be fetched: ${inner?.message || inner?.code || message.trim()}
Cresset tries again at its next start. It needs to reach github.com, or a mirror named in ELECTRON_MIRROR.`
}
