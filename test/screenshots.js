// Makes the manual's pictures from the real pages and the demos.
import { chromium } from '@playwright/test'
import { App } from './support/app.ts'
import { launchOptions } from './support/browser.ts'

const browser = await chromium.launch(launchOptions())

async function save(page, name) {
  await page.bringToFront()
  await page.waitForTimeout(500)
  await page.screenshot({ path: `${import.meta.dirname}/../docs/images/${name}.png`, animations: 'disabled' })
}

async function demo(system, stage) {
  const app = new App()
  await app.start('--demo', system)
  const players = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  const gm = await browser.newPage({ viewport: { width: 1366, height: 680 }, colorScheme: 'dark' })
  await Promise.all([players.goto(app.playerUrl), gm.goto(app.gmUrl)])
  await gm.getByRole('button', { name: /^Go on/ }).click()
  await stage(gm, players)
  await app.dispose()
}

await demo('secret-fire', async (gm, players) => {
  await gm.keyboard.press('2')
  await gm.getByLabel('Name of the working').fill('Waking nightmare')
  await gm.getByRole('button', { name: /^First Harm/ }).click()
  await gm.getByRole('button', { name: /^2 Costs/ }).click()
  await gm.getByRole('button', { name: /Black resin/ }).click()
  await gm.getByRole('button', { name: /A true name/ }).click()
  await gm.getByLabel('Dice', { exact: true }).fill('3 4')
  await save(gm, 'gm-screen')
  await gm.keyboard.press('Enter')
  await save(players, 'player-display')
  await gm.keyboard.press('3')
  await gm.keyboard.press('d')
  await save(gm, 'forecast')
})
await demo('secret-fire', async (gm) => {
  await gm.keyboard.press('=')
  await gm.getByRole('button', { name: 'Prep…' }).click()
  await gm.getByRole('button', { name: 'Put in play' }).click()
  await gm.getByLabel('Initiative dice for everyone').fill('2d6')
  await gm.keyboard.press('Enter')
  await gm.getByRole('button', { name: 'Everyone joins' }).waitFor({ state: 'hidden' })
  await gm.getByRole('button', { name: /^Next turn/ }).dblclick()
  await gm
    .getByRole('region', { name: 'Turn order' })
    .getByRole('button', { name: /Captain/ })
    .click()
  await gm.getByLabel('Amount').fill('2d6')
  await save(gm, 'fight')
})

for (const system of ['amber', 'exalted', 'spelljammer']) await demo(system, (gm) => save(gm, system))

await demo('mana', async (gm) => {
  await gm.getByRole('button', { name: 'Edit the game' }).click()
  await gm.getByRole('group', { name: 'Part of the game' }).getByRole('button', { name: 'Resources' }).click()
  await gm.getByLabel('Maximum').first().fill('20 + level')
  await gm.getByRole('button', { name: 'See what the change does' }).click()
  await gm.getByText('Casts a day').first().waitFor()
  await save(gm, 'own-game')
})
await browser.close()
