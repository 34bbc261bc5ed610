import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { extractAll, listPackage } from '@electron/asar'
import { expect } from '@playwright/test'
import { parse } from 'yaml'
import { campaignIn, playACast } from './evening'
import { folderWith, ROOT } from './folder'
import { pageOf, test } from './stand-in/fixtures'

test.skip(process.platform !== 'linux', 'The placeholder is laid out as Electron for Linux is.')

test('the packed app plays a cast, and holds no sources or runtimes', async ({ launch, home }) => {
  // A placeholder for Electron is enough to pack against, but it has no fuses to flip.
  const settings = { ...parse(readFileSync(join(ROOT, 'electron/builder.yml'), 'utf8')), electronFuses: null }
  const folder = folderWith({
    'builder.json': JSON.stringify(settings),
    'placeholder/electron': '',
    'placeholder/version': '',
    'placeholder/resources/empty': '',
  })
  const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js')
  const flags = [`-c.electronDist=${folder}/placeholder`, `-c.directories.output=${folder}/dist`]
  execFileSync(process.execPath, [builder, '--dir', '--x64', '--config', join(folder, 'builder.json'), ...flags], {
    cwd: ROOT,
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  })

  const asar = join(folder, 'dist/linux-unpacked/resources/app.asar')
  const packed = listPackage(asar, { isPack: false })
  const within = (parent: string) => packed.flatMap((path) => new RegExp(`^${parent}/([^/]+)$`).exec(path)?.[1] ?? [])
  expect(within('').sort()).toEqual(['node_modules', 'out', 'package.json', 'resources'])
  expect(within('/node_modules')).toEqual(['better-sqlite3'])
  expect(within('/node_modules/better-sqlite3').sort()).toEqual(['LICENSE', 'lib', 'package.json', 'prebuilds'])
  expect(existsSync(`${asar}.unpacked/node_modules/better-sqlite3/prebuilds/linux-x64.node`)).toBe(true)

  const app = join(folder, 'app')
  extractAll(asar, app)
  const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'))
  expect(main).toBe('out/main/desktop.js')
  const machine = await launch({ root: app, args: [campaignIn(home)] })
  const gm = await pageOf(() => machine.gm)
  await machine.choose('In a Window')
  await playACast(gm, await pageOf(() => machine.players))
  expect(existsSync(machine.gm.options.icon)).toBe(true)
  rmSync(folder, { recursive: true })
})
