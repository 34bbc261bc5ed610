import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { folderWith, ROOT } from './folder'

test.skip(process.platform === 'win32', 'Windows has no signals.')

const OLD = `Object.defineProperty(process.versions, 'node', { value: '22.15.0' }); process.execPath = 'old';`
const posing = (script: string) => ['--import', `data:text/javascript,${encodeURIComponent(script)}`]
const NODES = {
  'Node 24': [],
  'an older Node that can exec': posing(OLD),
  'an older Node that cannot': posing(`${OLD} delete process.execve`),
}

for (const [name, flags] of Object.entries(NODES))
  test.describe(`the launcher on ${name}`, () => {
    const args = [...flags, join(ROOT, 'electron/launch/cresset.js')]
    let options
    test.beforeEach(() => {
      const cwd = folderWith()
      // Playwright sets FORCE_COLOR, and Node warns if the user has set NO_COLOR.
      options = { cwd, env: { ...process.env, FORCE_COLOR: undefined, CRESSET_HOME: cwd }, encoding: 'utf8' }
    })
    test.afterEach(() => rmSync(options.cwd, { recursive: true }))

    test('passes on input, output and the exit code', () => {
      const input = '{"type":"clock.advance","minutes":90}\n{"type":"nonsense"}\n'
      const { stdout, stderr, status } = spawnSync(process.execPath, [...args, 'run', 'a b.cresset'], {
        ...options,
        input,
      })
      const answers = stdout.trim().split('\n')
      expect(answers.map((line) => JSON.parse(line).ok)).toEqual([true, false])
      expect({ stderr, status }).toEqual({ stderr: '', status: 1 })
    })

    for (const [signal, ending] of [
      ['SIGTERM', [0, null]],
      ['SIGKILL', [null, 'SIGKILL']],
    ] as const)
      test(`takes the host with it on ${signal}`, async () => {
        const launcher = spawn(process.execPath, [...args, '--no-open'], options)
        const [address] = /http\S+/.exec(String(await once(launcher.stdout, 'data')))!
        expect((await fetch(address)).status).toBe(200)
        launcher.kill(signal)
        // The pipes close only when the host, which shares them, has ended too.
        expect(await once(launcher, 'close')).toEqual(ending)
      })
  })
