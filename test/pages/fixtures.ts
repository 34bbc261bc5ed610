import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { App } from '../support/app'

export { expect }

interface Screens {
  gm: Page
  players: Page
}

export const test = base.extend<{
  app: App
  play: (start?: string | readonly object[], ...flags: string[]) => Promise<Screens>
}>({
  // Playwright reads a fixture's needs from this pattern.
  // eslint-disable-next-line no-empty-pattern
  async app({}, use) {
    const app = new App()
    await use(app)
    await app.dispose()
  },

  /** Opens both screens on a game's demo, on a campaign played from commands, or with no campaign. */
  async play({ app, context }, use) {
    const faults: string[] = []
    context.on('weberror', (fault) => faults.push(String(fault.error().stack)))
    context.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()))
    await use(async (start, ...flags) => {
      if (typeof start === 'object') await app.run(start)
      await app.start(
        ...(start === undefined ? [] : typeof start === 'string' ? [app.file, '--demo', start] : [app.file]),
        ...flags,
      )
      const [players, gm] = [await context.newPage(), await context.newPage()]
      await players.setViewportSize({ width: 1920, height: 1080 })
      await Promise.all([players.goto(app.playerUrl), gm.goto(app.gmUrl)])
      // Keys wait for a desk that is loading, and a test's next step would not wait for them.
      await gm.locator('main > :not(.desk, [aria-label="At the table"]), main > .desk > *').first().waitFor()
      return { gm, players }
    })
    expect(faults).toEqual([])
  },
})

/** A sorcerer's panel on the GM's screen, or their card on the players'. */
export const panel = (page: Page, name: string) => page.getByRole('article', { name, exact: true })
export const desk = (gm: Page) => gm.getByRole('region', { name: 'Cast desk' })
export const side = (gm: Page, name: 'Owed' | 'Workings' | 'Journal') => gm.getByRole('region', { name, exact: true })
export const dialog = (gm: Page, name: string | RegExp) => gm.getByRole('dialog', { name })
export const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true })

/** Runs the first action that the palette finds. */
export async function palette(gm: Page, words: string) {
  await gm.keyboard.press('ControlOrMeta+k')
  await gm.getByRole('combobox', { name: /An action/ }).fill(words)
  await gm.getByRole('option', { selected: true }).filter({ hasText: words }).waitFor()
  await gm.keyboard.press('Enter')
}

export const aim = (within, name: string) =>
  within.getByRole('combobox', { name: 'Aim at' }).pressSequentially(`${name}\n`)

export async function skip(gm: Page, to: string) {
  await button(gm, 'Skip… T').click()
  await gm.getByLabel('For how long').fill(to)
  await gm.keyboard.press('Enter')
  await expect(gm.getByRole('dialog', { name: 'Skip time' })).toBeHidden()
}

export async function expectAccessible(page: Page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze()
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([])
}

/** Reloads the GM's page behind a host whose answers wait, as on a slow disk. Call what it gives to let them go. */
export async function holdAnswers(gm: Page, to = /"m":"act"/) {
  const { promise: released, resolve: release } = Promise.withResolvers()
  const held = new Set<string>()
  await gm.routeWebSocket(/socket$/, (page) => {
    const host = page.connectToServer()
    page.onMessage((message) => {
      if (to.test(String(message))) held.add(JSON.parse(String(message)).i)
      host.send(message)
    })
    host.onMessage(async (message) => {
      if (held.has(JSON.parse(String(message)).i)) await released
      page.send(message)
    })
  })
  await gm.reload()
  await desk(gm).getByRole('heading').first().waitFor()
  return () => release(undefined)
}

/** Reloads the GM's page, and gives a list that gains each command that it sends. */
export async function watchCommands(gm: Page) {
  const sent: Record<string, unknown>[] = []
  gm.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const { m: method, a: args } = JSON.parse(String(payload))
      if (method === 'act') sent.push(args[0])
    }),
  )
  await gm.reload()
  await gm.getByRole('main').waitFor()
  await gm.waitForLoadState('networkidle')
  return sent
}

/** A click of its own, where one so soon after the last would be the second half of a double click. */
export async function clickAgain(control: Locator) {
  await control.page().keyboard.press('Shift')
  await control.click()
}
