// The lock file is written on one system and installed on six.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { ROOT } from './folder'

const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'))
const paths = Object.keys(packages)
const SYSTEMS = ['win32', 'darwin', 'linux'].flatMap((os) => ['x64', 'arm64'].map((cpu) => ({ os, cpu })))

/** The entry that Node would find for `name`, from the package at `path`. */
function find(path: string, name: string) {
  const found = packages[`${path && `${path}/`}node_modules/${name}`]
  return found ?? (path ? find(path.slice(0, Math.max(0, path.lastIndexOf('/node_modules/'))), name) : undefined)
}
const optionalsOf = (path: string) =>
  Object.keys(packages[path].optionalDependencies ?? {}).map((name) => find(path, name))

test('every package that another asks for is locked, with its checksum and no registry’s address', () => {
  const missing = paths.flatMap((path) =>
    Object.keys({ ...packages[path].dependencies, ...packages[path].optionalDependencies })
      .filter((name) => !find(path, name))
      .map((name) => `${path} needs ${name}`),
  )
  expect(missing).toEqual([])
  const unusual = paths.filter((path) => path && (packages[path].resolved || !packages[path].integrity))
  expect(unusual.map((path) => packages[path].resolved ?? path)).toEqual(['file:electron/launch/no-gyp'])
})

test('no package needs its install script, since set-up runs none', () => {
  expect(paths.filter((path) => path && packages[path].hasInstallScript)).toEqual([
    // Its script only prints a banner.
    'node_modules/core-js',
    // It serves only Squirrel installers, which Cresset does not build.
    'node_modules/electron-winstaller',
  ])
})

describe.each(SYSTEMS)('on $os $cpu', ({ os, cpu }) => {
  const fits = (entry) =>
    Object.entries({ os, cpu, libc: 'glibc' }).every(([key, value]) => [entry[key] ?? value].flat().includes(value))

  test('every package that is not optional installs', () => {
    expect(paths.filter((path) => !packages[path].optional && !fits(packages[path]))).toEqual([])
  })

  test('every package with a binary for each system has one for this', () => {
    const binariesOf = (path) => optionalsOf(path).filter((entry) => entry.os && entry.cpu)
    const native = paths.filter((path) => binariesOf(path).length > 1)
    expect(native).toEqual(expect.arrayContaining(['', 'node_modules/rolldown']))
    expect(native.filter((path) => binariesOf(path).filter(fits).length !== 1)).toEqual([])
  })

  test('the launcher looks for the Node that is installed', () => {
    const script = `Object.defineProperties(process, { platform: { value: '${os}' }, arch: { value: '${cpu}' } })
      import('${pathToFileURL(join(ROOT, 'electron/launch/newer-node.js'))}').then((it) => console.log(it.NODE_PACKAGE))`
    const node = find('', execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }).trim())
    expect(node).toMatchObject({ os, cpu, bin: { node: os === 'win32' ? 'bin/node.exe' : 'bin/node' } })
    expect(parseInt(node.version)).toBeGreaterThanOrEqual(24)
  })

  test('SQLite, Electron and the tool that unpacks Electron each come ready built', () => {
    const modules = join(ROOT, 'node_modules')
    expect(existsSync(join(modules, `better-sqlite3/prebuilds/${os}-${cpu}.node`))).toBe(true)
    expect(readFileSync(join(modules, 'electron/checksums.json'), 'utf8')).toMatch(
      new RegExp(`"electron-v[\\d.]+-${os}-${cpu}\\.zip"`),
    )
    expect(readdirSync(join(modules, '@electron-internal/extract-zip'))).toContainEqual(
      expect.stringMatching(`^index\\.${os}-(${cpu}|universal).*\\.node$`),
    )
  })
})
