// Electron's package is a few small scripts here, so nothing is ever downloaded.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { openDesktop } from '../../electron/launch/open-desktop'
import { fetchRuntime } from '../../electron/launch/runtime'
import { folderWith } from './folder'

function installed(files: Record<string, string>) {
  const inPackage = Object.entries({ 'package.json': '{}', ...files })
  const root = folderWith(Object.fromEntries(inPackage.map(([name, text]) => [`node_modules/electron/${name}`, text])))
  onTestFinished(() => rmSync(root, { recursive: true }))
  return { root, electron: join(root, 'node_modules/electron') }
}
const running = (script: string) => installed({ 'path.txt': 'electron', 'dist/electron': `#!/bin/sh\n${script}` })

const UNPACK = `
  fs.mkdirSync(__dirname + '/dist')
  fs.writeFileSync(__dirname + '/dist/electron', '#!/bin/sh', { mode: 0o755 })
  fs.writeFileSync(__dirname + '/path.txt', 'electron')`

describe.runIf(process.platform === 'linux')('opening the desktop app', () => {
  beforeEach(() => {
    vi.stubEnv('DISPLAY', 'unused')
    vi.spyOn(process, 'getuid').mockReturnValue(1000)
    vi.spyOn(console, 'error').mockReturnValue()
  })
  afterEach(() => {
    vi.unstubAllEnvs()
    vi.restoreAllMocks()
  })

  test('it runs the package on the campaign, as Electron and not as Node', async () => {
    vi.stubEnv('ELECTRON_RUN_AS_NODE', '1')
    const { root } = running('printf "%s|" "$@" "$ELECTRON_RUN_AS_NODE" > "$1/heard"')
    expect(await openDesktop(root, '/a b.cresset')).toBeNull()
    expect(readFileSync(join(root, 'heard'), 'utf8')).toBe(`${root}|/a b.cresset||`)
  })

  test('with no display, or as root, nothing is fetched', async () => {
    const { root, electron } = installed({ 'install.js': `const fs = require('fs'); ${UNPACK}` })
    vi.mocked(process.getuid).mockReturnValue(0)
    expect(await openDesktop(root, null)).toMatch(/as root/)
    vi.stubEnv('DISPLAY', '').stubEnv('WAYLAND_DISPLAY', '')
    expect(await openDesktop(root, null)).toMatch(/no display/)
    expect(existsSync(join(electron, 'dist'))).toBe(false)
  })

  test.each([
    ['The SUID sandbox helper binary was found, but is not configured correctly.', /AppArmor.*\.deb/],
    ['electron: error while loading shared libraries: libnss3.so: cannot open', /needs libnss3\.so/],
    ['Missing X server or DISPLAY', /cannot reach the display/],
    ['Something else', /stopped \(exit code 5\)/],
  ])('“%s” becomes a sentence', async (complaint, sentence) => {
    expect(await openDesktop(running(`echo "${complaint}" >&2; exit 5`).root, null)).toMatch(sentence)
  })

  test('an app that was told to stop is not replaced by the browser edition', async () => {
    expect(await openDesktop(running('kill $$').root, null)).toBeNull()
  })

  test('the first launch fetches the runtime, or says that it could not', async () => {
    expect(await openDesktop(installed({ 'install.js': `const fs = require('fs'); ${UNPACK}` }).root, null)).toBeNull()
    expect(await openDesktop(installed({ 'install.js': 'process.exit(1)' }).root, null)).toMatch(/could not be fetched/)
  })

  test('a download that stands still is ended, and a slow one is not', async () => {
    expect(await fetchRuntime(installed({ 'install.js': 'setInterval(() => {}, 1000)' }).electron, 100)).toBeNull()
    const slow = `const fs = require('fs')
      const drip = setInterval(() => fs.appendFileSync(require('os').tmpdir() + '/zip', '.'), 20)
      setTimeout(() => { clearInterval(drip); ${UNPACK} }, 4500)`
    expect(await fetchRuntime(installed({ 'install.js': slow }).electron, 2000)).toMatch(/dist\/electron$/)
  })
})
