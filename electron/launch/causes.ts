// Why the desktop app did not run, and what to do about it.
import { hash } from 'node:crypto'

/** A shell command that lets this one executable make the user namespace that its sandbox needs. */
function profileCommand(runtime: string): string {
  const name = `cresset-${hash('sha256', runtime).slice(0, 8)}`
  const path = runtime.replace(/[\\"*?[\]{}^]/g, '\\$&')
  const profile = `abi <abi/4.0>, profile ${name} "${path}" flags=(unconfined) { userns, }`
  const file = `/etc/apparmor.d/${name}`
  return `printf '%s\\n' '${profile.replaceAll("'", `'\\''`)}' | sudo tee ${file} && sudo apparmor_parser -r ${file}`
}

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

export function whyNotFetched({ cause, code, message }: NodeJS.ErrnoException): string {
  if (code === 'MODULE_NOT_FOUND')
    return 'Electron is not installed. Install Cresset again, with its peer dependencies.'
  // Where a host has several addresses, the cause has only a code.
  const inner = cause as NodeJS.ErrnoException | undefined
  return `Electron could not be fetched: ${inner?.message || inner?.code || message.trim()}
Cresset tries again at its next start. It needs to reach github.com, or a mirror named in ELECTRON_MIRROR.`
}
