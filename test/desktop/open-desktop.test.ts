// Electron's runtime is a shell script here, and is fetched only from the test's own server.
import { execSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { openDesktop, whyItStopped } from '../../electron/launch/open-desktop'
import { runtimeFor } from '../../electron/launch/runtime'
import { folderWith, ROOT } from './folder'

function installed(files: Record<string, string>) {
  const inPackage = Object.entries({ 'package.json': '{}', 'install.js': '', ...files })
  const root = folderWith(Object.fromEntries(inPackage.map(([name, text]) => [`node_modules/electron/${name}`, text])))
  onTestFinished(() => rmSync(root, { recursive: true }))
  return { root, electron: join(root, 'node_modules/electron') }
}
const running = (script: string) => installed({ 'path.txt': 'electron', 'dist/electron': `#!/bin/sh\n${script}` })

/** Holds one shell script, `electron`, which runs `touch "$1/ran"`. */
const ZIP = Buffer.from(
  'UEsDBBQAAAAAAAAAIQC9pJLkGQAAABkAAAAIAAAAZWxlY3Ryb24jIS9iaW4vc2gKdG91Y2ggIiQxL3JhbiIKUEsBAhQDFA' +
    'AAAAAAAAAhAL2kkuQZAAAAGQAAAAgAAAAAAAAAAAAAAO2BAAAAAGVsZWN0cm9uUEsFBgAAAAABAAEANgAAAD8AAAAAAA==',
  'base64',
)

/** Electron's own installer and downloader, with a mirror that answers as told. */
async function unfetched(respond: (response: ServerResponse) => unknown) {
  const real = join(ROOT, 'node_modules')
  const made = installed({
    'install.js': readFileSync(join(real, 'electron/install.js'), 'utf8'),
    'package.json': '{"version":"45.0.0"}',
    'checksums.json': JSON.stringify({ [`electron-v45.0.0-linux-${process.arch}.zip`]: hash('sha256', ZIP) }),
  })
  symlinkSync(real, join(made.electron, 'node_modules'))
  const mirror = createServer((_, response) => respond(response)).listen(0, '127.0.0.1')
  await once(mirror, 'listening')
  onTestFinished(() => mirror.close().closeAllConnections())
  vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${mirror.address().port}/`)
  vi.stubEnv('electron_config_cache', join(made.root, 'cache'))
  return made
}

describe.runIf(process.platform === 'linux')('opening the desktop app', () => {
  beforeEach(() => {
    vi.stubEnv('DISPLAY', 'unused').stubEnv('XDG_SESSION_TYPE', 'x11')
    vi.spyOn(process, 'getuid').mockReturnValue(1000)
    vi.spyOn(console, 'error').mockReturnValue()
  })

  test('it runs the package on the campaign, as Electron and not as Node', async () => {
    vi.stubEnv('ELECTRON_RUN_AS_NODE', '1')
    const { root } = running('printf "%s|" "$@" "$ELECTRON_RUN_AS_NODE" > "$1/heard"')
    expect(await openDesktop(root, '/a b.cresset')).toBeNull()
    expect(readFileSync(join(root, 'heard'), 'utf8')).toBe(`${root}|/a b.cresset||`)
  })

  test('with no display, or as root, nothing is fetched', async () => {
    const { root, electron } = await unfetched((response) => response.end(ZIP))
    vi.mocked(process.getuid).mockReturnValue(0)
    expect(await openDesktop(root, null)).toMatch(/as root/)
    vi.stubEnv('DISPLAY', '').stubEnv('WAYLAND_DISPLAY', '')
    expect(await openDesktop(root, null)).toMatch(/no display/)
    expect(existsSync(join(electron, 'dist'))).toBe(false)
  })

  test.each([
    ['wayland', 'unused', '--ozone-platform=x11'],
    ['wayland', '', ''],
    ['x11', 'unused', ''],
  ])('in a %s session with DISPLAY “%s”, the flag is “%s”', async (session, display, flag) => {
    vi.stubEnv('XDG_SESSION_TYPE', session).stubEnv('DISPLAY', display).stubEnv('WAYLAND_DISPLAY', 'unused')
    const { root } = running('printf "%s" "$2" > "$1/heard"')
    await openDesktop(root, null)
    expect(readFileSync(join(root, 'heard'), 'utf8')).toBe(flag)
  })

  test.each([
    ['electron: error while loading shared libraries: libnss3.so: cannot open', /needs libnss3\.so/],
    ['Missing X server or DISPLAY', /cannot reach the display/],
    ['Something else', /stopped \(exit code 5\)\.\s+Something else$/],
  ])('“%s” becomes a sentence', async (complaint, sentence) => {
    expect(await openDesktop(running(`echo "${complaint}" >&2; exit 5`).root, null)).toMatch(sentence)
  })

  test('a sandbox that is denied gets a command, which a shell reads whole whatever the path', () => {
    const runtime = `/home/o'gm/My $Games [old]/electron`
    const [command] = /printf.*/.exec(whyItStopped(runtime, 'The SUID sandbox helper binary was found', 'SIGTRAP'))!
    const heard = execSync(`sudo() { echo "$*"; [ $1 != tee ] || cat; }; ${command}`, { encoding: 'utf8' })
    const [name] = /cresset-\w+/.exec(heard)!
    expect(heard.trim().split('\n')).toEqual([
      `tee /etc/apparmor.d/${name}`,
      `abi <abi/4.0>, profile ${name} "/home/o'gm/My $Games \\[old\\]/electron" flags=(unconfined) { userns, }`,
      `apparmor_parser -r /etc/apparmor.d/${name}`,
    ])
  })

  test('an app that was told to stop is not replaced by the browser edition, but one killed at start is', async () => {
    expect(await openDesktop(running('kill $$').root, null)).toBeNull()
    expect(await openDesktop(running('echo Cresset is open.; kill -9 $$').root, null)).toBeNull()
    expect(await openDesktop(running('kill -9 $$').root, null)).toMatch(/stopped \(SIGKILL\)/)
  })

  test('the first launch fetches the runtime once, and runs it', async () => {
    const respond = vi.fn((response) => response.end(ZIP))
    const { root } = await unfetched(respond)
    expect(await openDesktop(root, null)).toBeNull()
    expect(existsSync(join(root, 'ran'))).toBe(true)
    expect(respond).toHaveBeenCalledOnce()
  })

  test.each([
    ['is turned away', (response) => response.writeHead(403).end(), /403 \(Forbidden\)/],
    ['is cut off', (response) => response.destroy(), /other side closed/],
    ['is a hotel’s login page', (response) => response.end('<html>'), /checksum/],
  ])('a download that %s says so, and what to do', async (_, respond, cause) => {
    const said = await openDesktop((await unfetched(respond)).root, null)
    expect(said).toMatch(cause)
    expect(said).toMatch(/could not be fetched.*next start/s)
  })

  test('with no package for Electron, it says so', async () => {
    const { root, electron } = installed({})
    rmSync(electron, { recursive: true })
    expect(await openDesktop(root, null)).toMatch(/not installed/)
  })

  test('a download that cannot be unpacked gives the installer’s own words', async () => {
    const { root, electron } = await unfetched((response) => response.end(ZIP))
    writeFileSync(join(electron, 'dist'), 'in the way')
    expect(await openDesktop(root, null)).toMatch(/could not be fetched.*(exists|not a directory)/is)
  })

  test('a download that stands still is ended, and a slow one is not', async () => {
    const still = await unfetched((response) => response.write('P'))
    await expect(runtimeFor(still.root, 100)).rejects.toThrow('stood still')
    const slow = await unfetched(async (response) => {
      for (const byte of ZIP) await setTimeout(25, response.write(Buffer.of(byte)))
      response.end()
    })
    expect(await runtimeFor(slow.root, 2000)).toMatch(/dist\/electron$/)
  })
})
