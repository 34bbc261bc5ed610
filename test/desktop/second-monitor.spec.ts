// Monitors come and go under the built main bundle, against the stand-in for Electron.
import { expect } from '@playwright/test'
import { holderOf } from '../../electron/app/placement'
import { campaignIn, cast, expectFire } from './evening'
import { laptop, television } from './monitors'
import { pageOf, test } from './stand-in/fixtures'

const gmIsOn = (machine) => holderOf(machine.gm.bounds, machine.displays)?.label

test('the display leaves with the television, and returns with it, up to date', async ({ launch, home }) => {
  const machine = await launch({ args: [campaignIn(home)] })
  const gm = await pageOf(() => machine.gm)
  await expectFire(13, gm)
  await gm.keyboard.press('p')
  await gm.getByRole('button', { name: 'Show on the other monitor' }).click()
  await expectFire(13, await pageOf(() => machine.players))
  await expect(gm.getByLabel('Or put it').locator(':checked')).toHaveText('Full screen on Television')
  expect(machine.players!.bounds).toEqual(television.bounds)
  expect(machine.players!.options.webPreferences.backgroundThrottling).toBe(false)
  expect(machine.keptAwake.size).toBe(1)

  machine.unplug(television)
  expect(machine.players).toBeUndefined()
  expect(machine.keptAwake.size).toBe(0)
  await expect(gm.getByLabel('Or put it').locator(':checked')).toHaveText('Away')
  await gm.keyboard.press('Escape')
  await cast(gm)
  await expectFire(9, gm)

  machine.plug({ ...television, id: 99 })
  await expectFire(9, await pageOf(() => machine.players))
  expect(machine.players!.bounds).toEqual(television.bounds)

  machine.players!.close()
  machine.electron.screen.emit('display-metrics-changed')
  expect(machine.players).toBeUndefined()
})

test('the GM’s screen is never left on the players’ monitor', async ({ launch, home }) => {
  const args = [campaignIn(home)]
  const machine = await launch({ args })
  await pageOf(() => machine.gm)
  await machine.choose('Full Screen on Television')
  await pageOf(() => machine.players)

  await test.step('when the laptop’s lid closes and opens', () => {
    machine.unplug(laptop)
    expect(machine.gm.isMinimized()).toBe(true)
    expect(machine.players).toBeDefined()
    machine.plug(laptop)
    expect(machine.gm.isMinimized()).toBe(false)
    expect(gmIsOn(machine)).toBe('Built-in')
  })

  await test.step('nor over the display, which covers its monitor anew before it lets go', () => {
    const old = machine.players!
    const covers = () => machine.windows.filter((one) => !one.isDestroyed() && one.state.visible && one.state.onTop)
    let atClosing
    old.on('closed', () => (atClosing = covers().length))
    machine.displays = machine.displays.map((one) =>
      one.id === television.id ? { ...one, bounds: { ...one.bounds, height: 720 } } : one,
    )
    machine.electron.screen.emit('display-metrics-changed')
    expect([old.isDestroyed(), atClosing]).toEqual([true, 1])
  })

  await test.step('when the system moves it there, just after a change', async () => {
    machine.electron.screen.emit('display-metrics-changed')
    machine.gm.setBounds({ ...machine.gm.bounds, x: television.bounds.x })
    await expect.poll(() => gmIsOn(machine)).toBe('Built-in')
  })

  await test.step('when it was last closed there', async () => {
    machine.gm.setBounds({ ...machine.gm.bounds, x: television.bounds.x })
    machine.electron.app.quit()
    const next = await launch({ args, displays: [television, laptop] })
    await pageOf(() => next.players)
    expect(next.gm.options.x).toBeLessThan(television.bounds.x)
    expect(gmIsOn(next)).toBe('Built-in')

    // Unless it is the only monitor, and the GM asks.
    next.unplug(laptop)
    next.gm.restore()
    expect(next.players).toBeUndefined()
    expect(next.gm.isMinimized()).toBe(false)
  })
})

test('the monitor that holds the GM’s screen is refused, with a sentence', async ({ launch, home }) => {
  const machine = await launch({ args: [campaignIn(home)] })
  const gm = await pageOf(() => machine.gm)
  await expectFire(13, gm)
  await machine.choose('Preview and Share…')
  await gm.getByLabel('Or put it').selectOption({ label: 'Full screen on Built-in (this one)' })
  await expect(gm.getByText('The GM screen is on that monitor.').first()).toBeVisible()
  expect(machine.players).toBeUndefined()

  machine.gm.setBounds({ ...machine.gm.bounds, x: television.bounds.x })
  await expect(gm.getByLabel('Or put it')).toContainText('Television (this one)')
})

for (const where of ['with one monitor', 'on Wayland'])
  test(`${where}, the players get a plain window`, async ({ launch, home }) => {
    if (where === 'on Wayland') Object.assign(process.env, { XDG_SESSION_TYPE: 'wayland', DISPLAY: '' })
    const displays = where === 'on Wayland' ? [laptop, television] : [laptop]
    const machine = await launch({ args: [campaignIn(home)], displays })
    await pageOf(() => machine.gm)
    await machine.choose('Show on the Other Monitor')
    await expectFire(13, await pageOf(() => machine.players))
    expect(machine.players!.state).toMatchObject({ fullScreen: false, onTop: false })
  })

test('where Wayland has XWayland, the app starts again under it, once', async ({ launch, home }) => {
  Object.assign(process.env, { XDG_SESSION_TYPE: 'wayland', DISPLAY: 'unused' })
  const file = campaignIn(home)
  const first = await launch({ args: [file] })
  expect(await first.exited.promise).toBe(0)
  expect(first).toMatchObject({ relaunched: [file, '--ozone-platform=x11'], windows: [] })

  const machine = await launch({ args: first.relaunched })
  await expectFire(13, await pageOf(() => machine.gm))
  await machine.choose('Show on the Other Monitor')
  await pageOf(() => machine.players)
  expect(machine.players).toMatchObject({ bounds: television.bounds, state: { fullScreen: true } })
})

test('a plain window, made full screen by hand, does not cover the GM when it is unplugged', async ({ launch }) => {
  const machine = await launch()
  await pageOf(() => machine.gm)
  await machine.choose('In a Window')
  await pageOf(() => machine.players)
  machine.players!.setFullScreen(true)
  machine.unplug(television)
  expect(machine.players!.isFullScreen()).toBe(false)
})
