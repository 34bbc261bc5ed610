import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { staleIn } from '../../electron/launch/stale'
import { folderWith } from './folder'

/** Installed and built, long ago. */
function checkout() {
  const root = folderWith({
    'package-lock.json': '',
    'node_modules/.package-lock.json': '',
    'node_modules/.bin/electron-vite': '',
    'src/core/dice.ts': '',
    'out/main/cli.js': '',
    'out/preload/preload.cjs': '',
    'out/renderer/gm.html': '',
  })
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) utimesSync(join(root, name), 1000, 1000)
  return root
}

test.each([
  ['nothing changed', () => {}, false, false],
  ['a doc was written', (at) => writeFileSync(at('README.md'), ''), false, false],
  ['a source was edited', (at) => writeFileSync(at('src/core/dice.ts'), '1'), false, true],
  ['a source was deleted', (at) => rmSync(at('src/core/dice.ts')), false, true],
  ['the last build stopped halfway', (at) => rmSync(at('out/renderer/gm.html')), false, true],
  ['a package moved on', (at) => writeFileSync(at('package-lock.json'), '{}'), true, true],
  ['an install left out the build tools', (at) => rmSync(at('node_modules/.bin/electron-vite')), true, false],
  ['no install has finished', (at) => rmSync(at('node_modules/.package-lock.json')), true, false],
])('when %s', (_, change, install, build) => {
  const root = checkout()
  change((name) => join(root, name))
  expect(staleIn(root)).toEqual({ install, build })
})
