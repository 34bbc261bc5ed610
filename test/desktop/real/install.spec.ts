// Each way of getting Cresset, from the last commit, with each Node and the npm that it ships, and with no Python.
import { execSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import { NODE_PACKAGE } from '../../../electron/launch/newer-node.js'
import { folderWith, ROOT } from '../folder'

const MACHINES = [
  // Older than the bundler's binary asks for.
  { node: '20.11.1', npm: '10.2.4', isNewEnough: false },
  { node: '22.23.2', npm: '10', isNewEnough: false },
  { node: '24.17.0', npm: '11', isNewEnough: true },
]

for (const { node, npm, isNewEnough } of MACHINES)
  test.describe(`with Node ${node} and npm ${npm}`, () => {
    let tools: string
    let folder: string
    let clone: string
    test.beforeAll(() => {
      tools = folderWith({ 'package.json': '{}' })
      shell(`npm install ${NODE_PACKAGE}@${node} npm@${npm}`, tools)
    })
    test.beforeEach(() => {
      folder = folderWith({ 'package.json': '{}' })
      clone = join(folder, 'clone')
      shell(`git clone "${ROOT}" "${clone}"`)
    })
    test.afterEach(() => rmSync(folder, { recursive: true }))
    test.afterAll(() => rmSync(tools, { recursive: true }))

    /** As from a terminal: without the settings and the Node that npm gives a script. */
    function shell(command: string, cwd = folder, input = '') {
      const own = Object.entries(process.env).filter(([name]) => !/^(npm_|node$|init_cwd$|path$)/i.test(name))
      const usual = process.env.PATH!.split(delimiter).filter((place) => !place.includes('.bin'))
      const PATH = [join(tools, 'node_modules/.bin'), ...usual].join(delimiter)
      const env = { ...Object.fromEntries(own), PATH, CRESSET_HOME: folder, NODE_GYP_FORCE_PYTHON: '/none' }
      return execSync(command, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' })
    }

    function expectToRun(cresset: string, cwd = folder) {
      const note = '{"type":"journal.note","text":"The widow lied","visibility":"public"}'
      expect(JSON.parse(shell(`${cresset} run a.cresset`, cwd, note))).toMatchObject({ ok: true })
      expect(JSON.parse(shell(`${cresset} show a.cresset`, cwd))).toHaveProperty('clock')
      expect(shell(`${cresset} export a.cresset`, cwd)).toContain('The widow lied')
    }

    test('a fresh clone says why it cannot set up, and then does, with only answers on standard output', () => {
      expect(() => shell('npm start --offline --cache ../empty', clone)).toThrow(/ENOTCACHED.*Set-up stopped/s)
      expectToRun('npm start --', clone)
      expect(shell('npm start -- --version 2>&1', clone)).toMatch(/^[\d.]+\s+$/)
      expect(shell('git status --porcelain --untracked-files=no', clone)).toBe('')
      expect(shell('npm exec --call "node --version"', clone).includes(node)).toBe(isNewEnough)
    })

    test('after npm ci, the tests run', () => {
      shell('npm ci --loglevel=error', clone)
      expect(shell('npm run test:unit -- test/host/format-1.test.ts', clone)).toContain('passed')
    })

    test('a tarball from a fresh clone installs globally', () => {
      const tarball = shell('npm pack --pack-destination ..', clone).trim()
      shell(`npm install --global --prefix global ./${tarball}`)
      expectToRun(join(folder, 'global', process.platform === 'win32' ? '' : 'bin', 'cresset'))
    })

    test('a git address installs into a project', () => {
      shell(`npm install "git+${pathToFileURL(clone)}"`)
      expectToRun(join(folder, 'node_modules/.bin/cresset'))
    })
  })
