import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, expect, test } from '@playwright/test'
import { campaignIn, expectFire, playACast, saveAsPdf } from '../evening'
import { folderWith, ROOT } from '../folder'

function choose(app, label: string) {
  return app.evaluate(({ BrowserWindow, Menu }, label) => {
    const flat = (menu) => (menu?.items ?? []).flatMap((item) => [item, ...flat(item.submenu)])
    const item = flat(Menu.getApplicationMenu() ?? globalThis.windowMenu).find((one) => one.label === label)
    item.click(undefined, BrowserWindow.getAllWindows()[0])
  }, label)
}

test('in Electron, a cast reaches the player window, prints, and survives a restart', async () => {
  const home = folderWith()
  const file = campaignIn(home)
  const launch = () =>
    _electron.launch({ args: [ROOT, file], env: { ...process.env, CRESSET_HOME: home }, chromiumSandbox: true })

  const app = await launch()
  const gm = await app.firstWindow()
  await expectFire(13, gm)
  expect(gm.url()).toBe('app://gm/')
  expect(await gm.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])

  // A window's own menu cannot be read back, so the next one built is kept. Opening the display builds it.
  const pdf = join(home, 'log.pdf')
  await app.evaluate(({ dialog, Menu }, filePath) => {
    const build = Menu.buildFromTemplate
    Menu.buildFromTemplate = (items) => (globalThis.windowMenu = build(items))
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, pdf)
  await gm.keyboard.press('p')
  const opening = app.waitForEvent('window')
  await gm.getByRole('button', { name: 'Show on the other monitor' }).click()
  const players = await opening
  await gm.keyboard.press('Escape')

  await playACast(gm, players)
  await gm.keyboard.press('ControlOrMeta+z')
  await expectFire(13, gm, players)
  await choose(app, 'Redo')
  await expectFire(9, gm, players)

  await choose(app, 'Export the Log…')
  await saveAsPdf(gm)
  await expect.poll(() => existsSync(pdf) && readFileSync(pdf, 'latin1')).toMatch(/^%PDF/)
  await app.close()

  const again = await launch()
  await expectFire(9, await again.firstWindow())
  await expect.poll(() => again.windows().length).toBe(2)
  await again.close()
  expect(readFileSync(join(home, 'Desktop/cresset.log'), 'utf8')).not.toContain('[error]')
  rmSync(home, { recursive: true, maxRetries: 5 })
})
