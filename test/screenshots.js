// Makes the manual's pictures from the real pages and the demos.
import { chromium } from '@playwright/test'
import { App } from './support/app.ts'
import { launchOptions } from './support/browser.ts'

const browser = await chromium.launch(launchOptions())

async function save(page, name) {
  await page.bringToFront()
  await page.mouse.move(0, 0)
  await page.waitForTimeout(500)
  await page.screenshot({ path: `${import.meta.dirname}/../docs/images/${name}.png`, animations: 'disabled' })
}

async function screens(args, stage) {
  const app = new App()
  await app.start(...args)
  const players = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  const gm = await browser.newPage({ viewport: { width: 1366, height: 680 }, colorScheme: 'dark' })
  await Promise.all([players.goto(app.playerUrl), gm.goto(app.gmUrl)])
  try {
    await stage(gm, players)
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()))
    await app.dispose()
  }
}

const demo = (system, stage) =>
  screens(['--demo', system], async (gm, players) => {
    await gm.getByRole('button', { name: /^Go on/ }).click()
    await stage(gm, players)
  })

const click = (within, name) => within.getByRole('button', { name, exact: true }).click()

// The steps of docs/first-evening.md, by mouse.
await screens([], async (gm, players) => {
  const order = gm.getByRole('region', { name: 'Turn order' })
  await gm.getByLabel('Campaign name').fill('Jhelum')
  await click(gm, 'Begin')
  for (const [name, path, rank] of [
    ['Asha', 'blood', '3'],
    ['Devan', 'dream', '2'],
  ]) {
    await gm.getByRole('main').waitFor()
    await gm.keyboard.press('a')
    await gm.getByLabel('Name', { exact: true }).fill(name)
    await gm.getByLabel('Path').selectOption(path)
    await gm.getByLabel('Sorcerer rank').fill(rank)
    if (name === 'Devan') await save(gm, 'evening-sorcerer')
    await click(gm, 'Add')
    await gm.getByRole('heading', { name: `${name} works` }).waitFor()
  }
  await click(gm, 'Characters')
  await click(gm, 'Add anyone else')
  await gm.getByLabel('Name', { exact: true }).fill('Brann')
  await gm.getByLabel('Played by').selectOption('player')
  for (const [label, text] of Object.entries({ 'Full health': '12', Attack: 'Axe', 'To hit': '3', Damage: 'd6+2' }))
    await gm.getByRole('dialog').getByLabel(label, { exact: true }).first().fill(text)
  await click(gm, 'Add')

  await click(gm, /^Players/)
  await click(gm, /^Seats on/)
  const seats = gm.getByRole('dialog', { name: 'Seats' })
  await click(seats, 'Share on this network')
  const phones = {}
  for (const name of ['Brann', 'Asha']) {
    await click(seats.getByRole('listitem', { name }), 'Show code')
    phones[name] = await browser.newPage({ viewport: { width: 360, height: 640 }, colorScheme: 'dark' })
    await phones[name].goto(await gm.getByLabel(`Link to ${name}’s seat`).inputValue())
  }
  await save(gm, 'evening-seats')
  await click(seats, 'Close')
  await click(gm, 'Close')

  await gm.getByRole('article', { name: 'Asha' }).click()
  await click(gm, /^First Harm/)
  await gm.getByLabel('Dice', { exact: true }).fill('4 3')
  await save(gm, 'evening-cast')
  await click(gm, 'Cast')
  await save(players, 'evening-display')
  await click(gm, /^Waive/)

  await click(gm, 'Fight and prep')
  await gm.getByLabel(/^Add: how many/).fill('4 guards 6 init 7')
  await gm.getByLabel('Players see them').check()
  await click(gm, 'Add ↵')
  for (const [name, initiative] of Object.entries({ Asha: '9', Devan: '5', Brann: '11' })) {
    await gm.getByLabel(`Initiative of ${name}`).fill(initiative)
    await click(gm, `${name} joins`)
    await order.getByText(name).waitFor()
  }
  await click(gm, /^Next turn/)
  await click(order, /^guards/)
  await gm.getByLabel('Amount').fill('7')
  await click(gm, 'Wound ↵')
  await click(gm, /^Next turn/)
  await click(phones.Asha.getByRole('navigation'), 'Act')
  await click(phones.Asha, /^First/)
  await save(phones.Asha, 'seat')
  await click(phones.Asha, /^guards/)
  await click(phones.Asha, 'Propose')
  await save(gm, 'evening-fight')
  await click(gm, /^Accept/)
  await phones.Asha.getByLabel(/Your own dice/).fill('6 4')
  await click(phones.Asha, 'Use these')
  await phones.Asha.getByText('You have rolled it').waitFor()
  await click(gm, 'End scene')

  await click(gm, 'Skip… T')
  await click(gm, '1 week')
  await save(gm, 'evening-skip')
  await click(gm, 'Skip')
  await click(gm, 'Export')
  await click(gm, 'HTML')
  await save(gm, 'evening-export')
})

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
  await click(gm, /^Open the calendar/)
  for (const [day, title] of [
    [18, 'The widow’s trial'],
    [10, 'The Horse Fair'],
  ]) {
    await click(gm, new RegExp(`^Day ${day}\\b`))
    await click(gm, 'Add an event')
    await gm.getByLabel('Title').fill(title)
    await gm.getByLabel('Players see it').setChecked(day === 10)
    await gm.getByLabel('Title').press('Enter')
    await gm.getByLabel('Title').waitFor({ state: 'hidden' })
  }
  await save(gm, 'month')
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
