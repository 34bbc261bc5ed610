// Each way of getting Cresset, from the last commit, on the system's own Node.
import { execSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import { folderWith, ROOT } from '../folder'

let folder: string
test.beforeEach(() => {
  folder = folderWith({ 'package.json': '{}' })
})
test.afterEach(() => rmSync(folder, { recursive: true }))

/** As from a terminal: without the settings and the Node that npm gives a script. */
function shell(command: string, cwd = folder, input = '') {
  const own = Object.entries(process.env).filter(([name]) => !/^(npm_|node$|init_cwd$|path$)/i.test(name))
  const PATH = process.env.PATH!.split(delimiter).filter((place) => !place.includes('.bin'))
  const env = { ...Object.fromEntries(own), PATH: PATH.join(delimiter), CRESSET_HOME: folder }
  return execSync(command, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' })
}

function expectToRun(cresset: string, cwd = folder) {
  const note = '{"type":"journal.note","text":"The widow lied","visibility":"public"}'
  expect(JSON.parse(shell(`${cresset} run a.cresset`, cwd, note))).toMatchObject({ ok: true })
  expect(shell(`${cresset} export a.cresset`, cwd)).toContain('The widow lied')
}

test('a fresh clone sets itself up, with nothing but answers on standard output', () => {
  shell(`git clone "${ROOT}" clone`)
  expectToRun('npm start --', join(folder, 'clone'))
  expect(shell('git status --porcelain --untracked-files=no', join(folder, 'clone'))).toBe('')
})

test('a tarball from a fresh clone installs globally', () => {
  shell(`git clone "${ROOT}" clone`)
  const tarball = shell('npm pack --pack-destination ..', join(folder, 'clone')).trim()
  shell(`npm install --global --prefix global ./${tarball}`)
  expectToRun(join(folder, 'global', process.platform === 'win32' ? '' : 'bin', 'cresset'))
})

test('a git address installs into a project', () => {
  shell(`npm install "git+${pathToFileURL(ROOT)}"`)
  expectToRun(join(folder, 'node_modules/.bin/cresset'))
})
