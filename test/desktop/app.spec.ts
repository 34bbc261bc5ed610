// The built main bundle and preload, against the stand-in for Electron.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { changed } from '../../src/ui/changed'
import { campaignIn, cast, expectFire, playACast, saveAsPdf } from './evening'
import { television } from './monitors'
import { logIn, pageOf, test } from './stand-in/fixtures'
import { emitCancelable } from './stand-in/window'

for (const platform of ['linux', 'darwin', 'win32'])
  test(`a cast reaches the player window over IPC, and is undone from the menu, as on ${platform}`, async ({
    launch,
    home,
  }) => {
    const machine = await launch({
      args: [campaignIn(home)],
      beforeReady: () => Object.defineProperty(process, 'platform', { value: platform }),
    })
    const gm = await pageOf(() => machine.gm)
    await machine.choose('Show on the Other Monitor')
    const players = await pageOf(() => machine.players)
    expect(machine.players).toMatchObject(
      platform === 'darwin'
        ? { bounds: television.bounds, options: { frame: false }, state: { onTop: 'pop-up-menu', fullScreen: false } }
        : { bounds: television.bounds, state: { onTop: 'pop-up-menu', fullScreen: true } },
    )
    await playACast(gm, players)

    await machine.choose('Undo')
    await expectFire(13, gm, players)
    await machine.choose('Redo')
    await expectFire(9, gm, players)
    expect(machine.players!.webContents.sent.join()).not.toMatch(/suvarna/i)
    expect(machine.players!.menu).toBeFalsy()
    expect(logIn(home)).not.toContain('[error]')
  })

test('each window is sandboxed, and kept to its own page and its own role', async ({ launch, home }) => {
  const machine = await launch({ args: [campaignIn(home)] })
  const gm = await pageOf(() => machine.gm)
  await machine.choose('In a Window')
  const players = await pageOf(() => machine.players)
  for (const { options, webContents } of machine.windows) {
    expect(options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
    expect(options.webPreferences.session.handlers.permissionCheck(null, 'media')).toBe(false)
    expect(webContents.windowOpenHandler()).toEqual({ action: 'deny' })
    expect(emitCancelable(webContents, 'will-frame-navigate', { url: 'file:///a.md', isMainFrame: true })).toBe(false)
  }

  const log = (window) => window.options.webPreferences.session.handlers.app(new Request('app://gm/log'))
  expect((await log(machine.gm)).status).toBe(200)
  expect((await log(machine.players)).status).toBe(404)

  const askForScreen = () => window.cresset.post(JSON.stringify({ t: 'q', i: 'mine', m: 'screen', a: [] }))
  const reply = (window) => () => window.webContents.sent.find((message) => message.includes('"mine"'))
  await Promise.all([gm.evaluate(askForScreen), players.evaluate(askForScreen)])
  await expect.poll(reply(machine.gm)).toContain('Suvarna')
  await expect.poll(reply(machine.players)).not.toBeUndefined()
  expect(reply(machine.players)()).not.toContain('Suvarna')
})

test('a page that reloads or crashes comes back, with one connection', async ({ launch, home }) => {
  const machine = await launch({ args: [campaignIn(home)] })
  await (await pageOf(() => machine.gm)).reload()
  await machine.choose('In a Window')
  await pageOf(() => machine.players)
  await machine.gm.webContents.crash()
  await machine.players!.webContents.crash()
  const [gm, players] = [await pageOf(() => machine.gm), await pageOf(() => machine.players)]
  await players.reload()
  await playACast(gm, players)
  const changes = machine.gm.webContents.sent.flatMap((message) => JSON.parse(message).change ?? [])
  expect(changes.reduce(changed, null).app.watching).toBe(1)
  expect(logIn(home)).toContain('The gm page stopped: crashed')
})

test('a double-clicked campaign opens, whether the app is starting or running', async ({ launch, home }) => {
  const [first, second, third] = ['First', 'Second', 'Third'].map((name) => campaignIn(home, name))
  const machine = await launch({ beforeReady: ({ electron }) => emitCancelable(electron.app, 'open-file', {}, first) })
  const gm = await pageOf(() => machine.gm)
  await expect(gm).toHaveTitle(/^First/)

  emitCancelable(machine.electron.app, 'open-file', {}, second)
  await expect(gm).toHaveTitle(/^Second/)

  machine.gm.minimize()
  const another = await launch({ args: [third], isSecond: true })
  await another.exited.promise
  expect(another.windows).toEqual([])
  machine.electron.app.emit('second-instance', {}, [], '', another.handedOver)
  await expect(gm).toHaveTitle(/^Third/)
  expect(machine.gm.isMinimized()).toBe(false)

  await machine.choose('First')
  await expect(gm).toHaveTitle(/^First/)
})

test('campaigns are made, copied and opened through dialogs that belong to the GM’s window', async ({
  launch,
  home,
}) => {
  const machine = await launch()
  const gm = await pageOf(() => machine.gm)
  machine.picks = join(home, 'Typed without its extension')
  await gm.getByLabel('Campaign name').fill('Jhelum')
  await gm.keyboard.press('Enter')
  await expect(gm).toHaveTitle(/^Jhelum/)
  expect(existsSync(`${machine.picks}.cresset`)).toBe(true)

  machine.picks = join(home, 'Copy.cresset')
  await machine.choose('Save a Copy…')
  expect(existsSync(machine.picks)).toBe(true)
  await machine.choose('Save a Copy…')
  expect(machine.dialogs.at(-1)!.message).toContain('exists already')

  writeFileSync((machine.picks = join(home, 'Letter.cresset')), 'Dear Asha')
  await machine.choose('Open…')
  await expect(gm.getByRole('alert').filter({ hasText: 'Letter.cresset' })).toBeVisible()
  machine.picks = null
  await machine.choose('Open…')
  await expect(gm).toHaveTitle(/^Jhelum/)
  expect(machine.dialogs.map(({ parent }) => parent === machine.gm)).toEqual(Array(6).fill(true))
})

test('the log is previewed in a frame, and printed from a hidden window', async ({ launch, home }) => {
  const machine = await launch({ args: [campaignIn(home)] })
  const gm = await pageOf(() => machine.gm)
  const pdf = (machine.picks = join(home, 'log.pdf'))
  await expectFire(13, gm)
  await machine.choose('Export the Log…')
  await saveAsPdf(gm)
  await expect.poll(() => existsSync(pdf)).toBe(true)
  const title = Buffer.from('Session 1 · Jhelum', 'utf16le').swap16().toString('hex').toUpperCase()
  expect(readFileSync(pdf, 'latin1')).toContain(`/Title <FEFF${title}>`)
  expect(machine.windows[1].state.visible).toBe(false)
  expect(machine.open()).toHaveLength(1)
})

test('closing the GM’s window ends the app, and the next launch finds all as it was', async ({ launch, home }) => {
  const args = [campaignIn(home)]
  const before = await launch({ args })
  const gm = await pageOf(() => before.gm)
  await before.choose('Show on the Other Monitor')
  await before.choose('Zoom In')
  await cast(gm)
  await expectFire(9, gm)
  const bounds = { x: 20, y: 30, width: 1400, height: 800 }
  before.gm.setBounds(bounds)
  before.gm.close()
  expect(await before.exited.promise).toBe(0)
  expect(before.open()).toEqual([])

  const after = await launch({ args })
  await expectFire(9, await pageOf(() => after.gm), await pageOf(() => after.players))
  expect(after.gm.bounds).toEqual(bounds)
  expect(after.gm.webContents.zoomLevel).toBe(0.5)
  expect(logIn(home)).not.toContain('[error]')
})

for (const [event, details, cause] of [
  ['render-process-gone', [{ reason: 'launch-failed' }], 'launch-failed'],
  ['preload-error', ['preload.cjs', new Error('No bridge')], 'No bridge'],
] as const)
  test(`${event} at start ends the app, and tells the launcher why with no box to wait on`, async ({ launch }) => {
    const said: string[] = []
    console.log = console.error = (line) => said.push(line)
    Object.assign(process, { defaultApp: true })
    const machine = await launch()
    // The window is made, and its page has not yet loaded.
    await new Promise(setImmediate)
    machine.gm.webContents.emit(event, {}, ...details)
    expect(await machine.exited.promise).toBe(1)
    expect({ said, dialogs: machine.dialogs }).toEqual({ said: [expect.stringContaining(cause)], dialogs: [] })
  })

test('the launcher is told once the window is open', async ({ launch }) => {
  const said = new Promise((resolve) => (console.log = resolve))
  const machine = await launch()
  expect(await said).toBe('Cresset is open.')
  expect(machine.gm.state.visible).toBe(true)
})

test('a failure to start is shown in a box, and logged', async ({ launch, home }) => {
  const machine = await launch({ displays: [] })
  expect(await machine.exited.promise).toBe(1)
  expect(machine.dialogs).toMatchObject([{ title: 'Cresset could not start' }])
  expect(logIn(home)).toContain('could not start')
})

test('the computer is kept awake while the campaign is shared, and only then', async ({ launch, home }) => {
  const machine = await launch({ args: [campaignIn(home)] })
  const gm = await pageOf(() => machine.gm)
  await machine.choose('Preview and Share…')
  expect(machine.keptAwake.size).toBe(0)
  await gm.getByRole('button', { name: 'Share on this network' }).click()
  await expect.poll(() => [...machine.keptAwake.values()]).toEqual(['prevent-app-suspension'])
  await gm.getByRole('button', { name: 'Stop sharing' }).click()
  await expect.poll(() => machine.keptAwake.size).toBe(0)
})
