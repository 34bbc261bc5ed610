// Makes the manual's pictures from the real pages and the demos.
import { readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { file, give } from './pages/give.ts'
import { App } from './support/app.ts'
import { launchOptions } from './support/browser.ts'

const browser = await chromium.launch(launchOptions())

async function save(page, name) {
  await page.bringToFront()
  await page.mouse.move(0, 0)
  await page.waitForTimeout(500)
  await page.screenshot({
    path: `${import.meta.dirname}/../docs/images/${name}.webp`,
    quality: 80,
    animations: 'disabled',
  })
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

/** The wait keeps the next click from being taken for the second half of a double one. */
async function click(within, ...names) {
  for (const name of names) {
    await within.getByRole('button', { name, exact: true }).first().click()
    await new Promise((resolve) => setTimeout(resolve, 550))
  }
}

async function fill(within, fields) {
  for (const [label, text] of Object.entries(fields)) await within.getByLabel(label, { exact: true }).first().fill(text)
}

const prep = (name) => readFileSync(`${import.meta.dirname}/evening/${name}`)

async function gatherParty(gm) {
  await fill(gm, { 'Campaign name': 'Jhelum' })
  await click(gm, 'Begin', /^Add a sorcerer/)
  await fill(gm, { Name: 'Asha', 'Full health': '10', 'Sorcerer rank': '3' })
  await click(gm, 'Add, then another')
  await gm.getByLabel('Path').selectOption('dream')
  await fill(gm, { Name: 'Devan', 'Full health': '10', 'Sorcerer rank': '2' })
  for (const [name, weapon] of Object.entries({ Brann: 'Axe', Lila: 'Bow', Tarak: 'Spear' })) {
    await click(gm, 'Add, then another')
    await gm.getByLabel('Game').selectOption('No magic')
    await fill(gm, { Name: name, 'Full health': '12', Number: 'Strength', 'Strength value': '2' })
    await fill(gm.getByRole('dialog'), {
      Attack: weapon,
      'To hit': '3',
      Damage: 'd6+2',
      Counter: 'Hero Points',
      'At most': '5',
    })
  }
  await save(gm, 'evening-party')
  await click(gm, 'Add')
}

/** Returns Asha's phone. */
async function seatPlayers(gm) {
  await click(gm, /^Players/, 'Share on this network')
  let phone
  for (const name of ['Brann', 'Asha']) {
    await click(gm.getByRole('listitem', { name }), 'Show code')
    phone = await browser.newPage({ viewport: { width: 360, height: 640 }, colorScheme: 'dark' })
    await phone.goto(await gm.getByLabel(`Link to ${name}’s seat`).inputValue())
  }
  await save(gm, 'evening-seats')
  await click(gm, 'Close')
  return phone
}

// The steps of docs/first-evening.md.
await screens([], async (gm, players) => {
  const region = (name) => gm.getByRole('region', { name, exact: true })
  const roll = async (dice, picture) => {
    await gm.getByLabel('Dice', { exact: true }).last().fill(dice)
    if (picture) await save(gm, picture)
    await gm.keyboard.press('Enter')
  }
  const beginFight = async (foes, initiatives = {}) => {
    await gm.getByLabel(/^Add: how many/).fill(foes)
    await gm.getByLabel('Players see them').setChecked(foes.includes('Guards'))
    await click(gm, 'Add ↵')
    for (const [name, initiative] of Object.entries(initiatives)) {
      await fill(gm, { [`Initiative of ${name}`]: initiative })
      await click(gm, `${name} joins`)
    }
    await fill(gm, { 'Initiative dice for everyone': 'd6' })
    await click(gm, 'Everyone joins', 'Close', /^Next turn/)
  }
  const wound = async (name, amount) => {
    await click(region('Turn order'), name)
    await fill(gm, { Amount: amount })
    await click(gm, 'Wound ↵')
  }

  await gatherParty(gm)
  const phone = await seatPlayers(gm)
  const map = file('shrine.svg', prep('shrine.svg'), 'image/svg+xml')
  await give(gm, 'drop', file('The drowned shrine.md', prep('shrine.md')), map)
  await click(gm, 'Make it the scene')
  await click(region('Text of the notes'), 'Show', '1d3 + 1')
  await save(gm, 'evening-notes')
  await click(region('Pictures'), 'Show')
  await save(players, 'evening-display')
  await click(gm, 'Take down', 'Brann', 'Strength 2')
  await roll('2 3')
  await click(gm, 'Reroll…')
  await gm.keyboard.type('6 5\n')

  await click(gm, 'Devan', /^First Ward/, 'Ritual')
  await fill(gm, { 'Name of the working': 'Still water', 'It takes': '1 hour' })
  await click(gm, /^Pay and begin/)
  await click(region('Workings'), /^Still water/)
  const ritual = gm.getByRole('dialog', { name: /^Ritual/ })
  await click(ritual, 'Pick')
  await click(gm, /An empty belly/, /The unbroken chant/, 'Skip to its end')
  for (const cost of await ritual.getByRole('checkbox').all()) await cost.click()
  await roll('6 5', 'evening-ritual')

  await click(gm, 'Fight and prep')
  await beginFight('4 Guards 6 init 7', { Asha: '9', Brann: '11' })
  await click(gm, /^Aim at Guards/)
  await roll('5 4', 'evening-fight')
  await click(gm, /^Next turn/)
  await click(phone.getByRole('navigation'), 'Act')
  await click(phone, /^First/)
  await save(phone, 'seat')
  await click(phone, /^Guards/, 'Propose')
  await click(gm, /^Accept/)
  await phone.getByLabel(/Your own dice/).fill('6 4')
  await click(phone, 'Use these')
  await wound(/^Lila/, '7')
  await click(gm, 'End scene', 'Clear the stage', 'Recover')

  await give(gm, 'paste', 'Drowned priest\nStrength 1  Mind 2  Defense 1\nLifeblood: 14\nChain +2, d6+1')
  await click(gm, 'Import 1 foe', 'Fight and prep')
  await beginFight('Drowned priest init 12')
  await click(gm, 'Reveal', /^Aim at Tarak/)
  await roll('5 4')
  await wound(/^Drowned/, '14')
  const fall = region('Journal').getByRole('listitem').filter({ hasText: 'priest is down' })
  await fall.hover()
  await click(fall, 'Star')
  await click(gm, 'End scene', 'Clear the stage', 'Recover', 'Skip… T', 'dawn')
  await save(gm, 'evening-skip')

  await click(gm, 'Skip', 'Session 1')
  await gm.getByLabel(/^Summary/).fill('They opened the shrine, and laid its priest to rest.')
  await gm.getByLabel(/^Next time/).fill('The widow calls.')
  await click(gm, 'Keep')
  await gm.reload()
  await region('Where things were left').waitFor()
  await save(gm, 'evening-recap')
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
  await click(gm, 'Prep…', 'Put in play')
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
