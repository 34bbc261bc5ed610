import { execFileSync } from 'node:child_process'
import { inflateSync } from 'node:zlib'
import type { BrowserContext, Page } from '@playwright/test'
import type { App } from '../support/app'
import { sweepIf } from '../support/sweep'
import { button, clickAgain, desk, dialog, expect, expectAccessible, palette, panel, side, test } from './fixtures'

const PHONE = { width: 360, height: 640 }
const BRANN = { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 12 }
const sorcerer = (id: string, name: string, system: string, sheet: object) => ({
  ...{ type: 'sorcerer.add', id, name, role: 'player', system, sheet },
})
const PARTY = [
  sorcerer('asha', 'Asha', 'secret-fire', { path: 'blood', rank: 3, mind: 2, marks: [{ text: 'Her shadow lags' }] }),
  sorcerer('corwin', 'Corwin', 'amber', {
    ...{ psyche: 40, pattern: 50 },
    hung: [{ spell: { name: 'Heartstop', lynchpins: ['victim'] } }, { spell: { name: 'Lava', kind: 'indirect' } }],
  }),
  sorcerer('arianna', 'Arianna', 'exalted', { spells: [{ name: 'Obsidian Butterflies', motes: 15 }] }),
  sorcerer('mira', 'Mira', 'spelljammer', { spells: [{ name: 'Fireball', chance: 60, cost: 3, damage: '6d6' }] }),
  BRANN,
  { type: 'character.add', id: 'ghoul', name: 'Ghoul', role: 'npc', hidden: false, health: 8 },
  { type: 'character.add', id: 'vesh', name: 'Vesh', role: 'npc' },
  { type: 'fight.begin' },
  ...['asha', 'brann', 'ghoul'].map((character, at) => ({ type: 'fight.join', character, initiative: 9 - at })),
  { type: 'fight.next' },
]

async function phoneAt(context: BrowserContext, url: string) {
  const phone = await context.newPage()
  await phone.setViewportSize(PHONE)
  await phone.goto(url)
  await phone.getByRole('navigation').waitFor()
  return phone
}

const seated = (app: App, context: BrowserContext, ...ids: string[]) =>
  Promise.all(ids.map((id) => phoneAt(context, app.seatUrls[id])))
const turnTo = (phone: Page, tab: string) => button(phone.getByRole('navigation'), tab).click()
const choose = (phone: Page, question: string, option: string) =>
  button(phone.getByRole('group', { name: question, exact: true }), new RegExp(`^${option}`)).click()
const card = (gm: Page, name: string) => gm.getByRole('article', { name: `${name} proposes` })
const terms = (phone: Page) => phone.getByRole('region', { name: 'Terms' })
const printedBy = (app: App, ...args: string[]) =>
  execFileSync(process.execPath, ['out/main/cli.js', ...args], { env: { CRESSET_HOME: app.home }, encoding: 'utf8' })
const tap = (phone: Page, name: string) => button(phone, name).click()

test('a proposal waits beside what the GM is typing, one key accepts it, and the dice land on the display', async ({
  app,
  context,
  play,
}) => {
  const { gm, players } = await play(PARTY, '--seats')
  const [asha, brann] = await seated(app, context, 'asha', 'brann')
  await expect(asha.getByText('Your turn')).toBeVisible()
  await expect(brann.getByText('You are next')).toBeVisible()

  await gm.getByLabel('Note or roll').fill('The widow')
  await turnTo(asha, 'Act')
  await choose(asha, 'Magnitude', 'First')
  await asha.getByLabel('What you call it').fill('<b>Bolt</b>')
  await expect(terms(asha)).toContainText('92% to reach 9')
  await button(asha, 'Propose').dblclick()
  await expect(card(gm, 'Asha')).toContainText('<b>Bolt</b> (First Harm)')
  await expect(asha.getByText('Waiting for the GM')).toBeVisible()
  await gm.keyboard.type(' lied.')
  await expect(gm.getByLabel('Note or roll')).toHaveValue('The widow lied.')

  await gm.keyboard.press('Escape')
  await gm.keyboard.press('0')
  await asha.getByLabel(/Your own dice/).fill('6 4')
  await tap(asha, 'Use these')
  await expect(players.getByRole('img', { name: '6', exact: true })).toBeVisible()
  await expect(panel(gm, 'Asha')).toContainText('9 / 13')
  await expect(brann.getByRole('region', { name: 'On the display' })).toContainText('<b>Bolt</b>')
  await expect(card(gm, 'Asha')).toBeHidden()
})

test('each game’s desk takes a proposal in, and offers it back changed', async ({ app, context, play }) => {
  // A foe who is down is not offered as a target.
  const { gm } = await play([...PARTY, { type: 'character.edit', character: 'ghoul', health: 500 }], '--seats')
  const [asha, corwin, arianna, mira] = await seated(app, context, 'asha', 'corwin', 'arianna', 'mira')
  for (const phone of [asha, corwin, arianna, mira]) await turnTo(phone, 'Act')
  await choose(asha, 'Domain', 'Ward')
  await choose(asha, 'Magnitude', 'First')
  await choose(corwin, 'Spell', 'Lava')
  await choose(corwin, 'Aimed at', 'Ghoul')
  await choose(mira, 'Aimed at', 'Ghoul')

  const rounds = [
    [asha, 'Asha', () => button(desk(gm), /^Second Ward/).click(), '9 Fire'],
    [corwin, 'Corwin', () => button(desk(gm), /Heartstop/).click(), 'HeartstopAt Ghoul'],
    [arianna, 'Arianna', () => button(desk(gm), /^Peripheral/).click(), 'peripheral motes first'],
    [mira, 'Mira', () => gm.keyboard.press('h'), 'At Ghoul6 spell points'],
  ] as const
  for (const [phone] of rounds) await tap(phone, 'Propose')
  for (const [phone, name, change, offered] of rounds) {
    const press = async (label: string) => {
      if (phone !== mira) return button(card(gm, name), label).click()
      for (const key of ['Escape', ';']) await gm.keyboard.press(key)
    }
    await press('Change')
    await button(card(gm, name), 'Offer what is on the desk').waitFor()
    await expect(desk(gm).getByRole('heading').first()).toContainText(name)
    await change()
    await press('Offer what is on the desk')
    await expect(phone.getByText('The GM offers this instead')).toBeVisible()
    await expect.poll(async () => (await terms(phone).innerText()).replaceAll('\n', '')).toContain(offered)
    await tap(phone, 'Agree')
  }
  await tap(asha, 'Roll 2d6')
  await mira.getByLabel(/Your own dice/).fill('30')
  await expect(button(mira, 'Roll d100')).toBeDisabled()
  await mira.getByLabel(/Your own dice/).clear()
  await tap(mira, 'Roll d100')
  for (const phone of [asha, mira]) await expect(phone.getByText('You have rolled it')).toBeVisible()
  for (const phone of [corwin, arianna]) await expect(phone.getByText('You agreed, and it is played')).toBeVisible()
  await expect(desk(gm).getByRole('region', { name: 'Last cast' })).toContainText('Fireball')
  await expect(button(desk(gm), 'Roll the damage')).toBeHidden()
  await button(desk(gm), 'Aim at Ghoul').dblclick()
  await expect(button(desk(gm).getByRole('group', { name: 'Aimed at' }), /full$|lesser$/)).toHaveText(['Ghoul full'])
  for (const words of [/Corwin.*Heartstop/, /Arianna.*Obsidian/, /Mira.*Fireball/, /Asha.*Ward/])
    await expect(button(side(gm, 'Journal'), words).first()).toBeAttached()
})

test('a restart, a new price, undo and a refusal each reach the phone in words', async ({ app, context, play }) => {
  const { gm } = await play(PARTY, '--seats')
  const [asha] = await seated(app, context, 'asha')
  const propose = async () => {
    await choose(asha, 'Magnitude', 'First')
    await tap(asha, 'Propose')
    await card(gm, 'Asha').waitFor()
  }
  await turnTo(asha, 'Act')
  await propose()
  await button(card(gm, 'Asha'), /^Accept/).click()
  await button(asha, 'Roll 2d6').waitFor()
  await app.stop()
  const hex = { title: 'Hex', characters: ['asha'], lasts: { kind: 'scene' }, modifiers: [{ amount: 2, to: 'price' }] }
  await app.run([{ type: 'character.condition', ...hex }])
  expect(JSON.parse(printedBy(app, 'show', app.file, '--seat', 'asha')).proposal.state).toBe('countered')
  await app.start(app.file, '--seats')
  await Promise.all([gm.goto(app.gmUrl), asha.goto(app.seatUrls.asha)])
  await tap(asha, 'The price has changed')
  await expect(asha.getByText('It was 4 Fire, and is now 6 Fire.')).toBeVisible()
  await expect(card(gm, 'Asha')).toContainText('Asked again')
  await tap(asha, 'Agree')
  await asha.getByLabel(/Your own dice/).fill('6 4')
  await tap(asha, 'Use these')
  await expect(asha.getByRole('region', { name: 'Your result' })).toContainText('15')
  await gm.keyboard.press('Control+z')
  await expect(asha.getByText('The GM has taken it back')).toBeVisible()
  await tap(asha, 'Go on')

  await propose()
  await turnTo(asha, 'Story')
  await button(card(gm, 'Asha'), 'Decline').click()
  await gm.getByLabel('Why, if you like').fill('Vesh would hear')
  await gm.keyboard.press('Enter')
  await expect(gm.getByText(/it names Vesh/)).toBeVisible()
  await gm.keyboard.press('Escape')
  await gm.getByLabel('Why, if you like').fill('Not here')
  await gm.keyboard.press('Enter')
  await button(asha, 'The GM says no').waitFor()
  await tap(asha, 'The GM says no')
  await expect(asha.getByText('Not here')).toBeVisible()
  await turnTo(asha, 'Now')
  await expect(button(asha, 'The GM says no')).toBeHidden()
})

test('the GM’s own draft outlasts Change, and a withdrawal', async ({ app, context, play }) => {
  const { gm } = await play(PARTY, '--seats')
  const [asha] = await seated(app, context, 'asha')
  const cell = (name: string) => button(desk(gm), new RegExp(`^${name}`))
  const withdrawAfter = async (meanwhile: () => Promise<void>) => {
    await tap(asha, 'Propose')
    await button(card(gm, 'Asha'), 'Change').click()
    await button(card(gm, 'Asha'), 'Offer what is on the desk').click()
    await meanwhile()
    await tap(asha, 'No, withdraw it')
    await expect(card(gm, 'Asha')).toBeHidden()
  }
  await turnTo(asha, 'Act')
  await cell('Second Ward').click()
  await withdrawAfter(() => expect(cell('Second Ward')).toHaveAttribute('aria-pressed', 'false'))
  await expect(cell('Second Ward')).toHaveAttribute('aria-pressed', 'true')
  await withdrawAfter(() => cell('First Control').click())
  await expect(cell('First Control')).toHaveAttribute('aria-pressed', 'true')
})

test('a seat hangs a spell, and a spell of its book goes to the desk as it is written', async ({
  app,
  context,
  play,
}) => {
  const { gm } = await play(PARTY, '--seats')
  const [corwin] = await seated(app, context, 'corwin')
  await turnTo(corwin, 'Act')
  await choose(corwin, 'What you do', 'Hang a spell')
  await choose(corwin, 'Spell to hang', 'A new spell')
  await corwin.getByLabel('What you call it').fill('Veil')
  await choose(corwin, 'Kind', 'Shield')
  await tap(corwin, 'Propose')
  await expect(card(gm, 'Corwin')).toContainText('Hang Veil')
  await expect(button(card(gm, 'Corwin'), 'Change')).toBeHidden()
  await button(card(gm, 'Corwin'), /^Accept/).click()
  await expect(corwin.getByRole('region', { name: 'Your result' })).toContainText('Veil')
  await tap(corwin, 'Go on')
  await choose(corwin, 'Spell', 'Veil, on the spot')
  await tap(corwin, 'Propose')
  await button(card(gm, 'Corwin'), 'Change').click()
  await button(card(gm, 'Corwin'), 'Offer what is on the desk').click()
  await expect(corwin.getByText('The GM offers this instead')).toBeVisible()
  await expect(terms(corwin)).toContainText(/shield/i)
})

test('whispers go both ways, show without a tap, and reach no other phone', async ({ app, context, play }) => {
  const { gm, players } = await play(PARTY, '--seats')
  const [asha, brann] = await seated(app, context, 'asha', 'brann')
  await turnTo(brann, 'Whispers')
  await brann.getByLabel('Whisper to the GM').fill('I pocket the <img src=x> ring')
  await button(brann, 'Send').click()
  await expect(brann.getByLabel('Whisper to the GM')).toHaveValue('')
  await turnTo(brann, 'Now')
  const whispered = gm.getByRole('article', { name: 'Brann whispers' })
  await expect(whispered).toContainText('I pocket the <img src=x> ring')
  await button(whispered, 'Reply').click()
  await gm.getByLabel('Words').fill('It is warm')
  await gm.keyboard.press('Enter')
  await expect(brann.getByText('It is warm')).toBeVisible()
  await expect(whispered).toBeHidden()
  await turnTo(asha, 'Story')
  for (const page of [asha, players]) await expect(page.locator('body')).not.toContainText(/ring$|warm/)
  await button(brann, 'Open').click()
  await brann.reload()
  await expect(brann.getByText('You are next')).toBeVisible()
  await expect(brann.getByText('It is warm')).toBeHidden()

  await app.stop()
  expect(JSON.parse(printedBy(app, 'show', app.file, '--seat', 'brann')).whispers).toHaveLength(2)
  expect(printedBy(app, 'export', app.file, '--seat', 'brann')).toContain('It is warm')
  expect(printedBy(app, 'export', app.file, '--seat', 'asha')).not.toContain('It is warm')
})

test('a seat from a code comes back after a restart, and is shut out once revoked', async ({ app, context, play }) => {
  const { gm } = await play(PARTY)
  await palette(gm, 'Seats')
  const row = gm.getByRole('listitem', { name: 'Brann' })
  await button(gm, 'Share on this network').click()
  await clickAgain(button(row, 'Show code'))
  const phone = await phoneAt(context, await gm.getByLabel('Link to Brann’s seat').inputValue())
  await expect(row.getByText('Connected', { exact: true })).toBeVisible()

  await app.stop()
  await expect(phone.getByText(/Out of touch/)).toBeVisible()
  await app.run([{ type: 'character.wound', characters: ['brann'], amount: 5 }])
  await app.start(app.file)
  await expect(phone.getByRole('region', { name: 'You' })).toContainText('7 of 12', { timeout: 15_000 })

  await gm.goto(app.gmUrl)
  await gm.getByRole('main').waitFor()
  await palette(gm, 'Seats')
  await button(row, 'Revoke').click()
  await expect(phone.getByRole('heading', { name: 'This seat is closed' })).toBeVisible()
  await phone.reload()
  await expect(phone.getByRole('heading', { name: 'This seat is closed' })).toBeVisible()
})

test('every sheet prints on a page of its own, with its prices and nothing of the GM screen', async ({ play }) => {
  const { gm } = await play(PARTY)
  await palette(gm, 'Seats')
  await button(gm, 'Print every sheet').click()
  const sheets = dialog(gm, 'Sheets to print').getByRole('article')
  await expect(sheets).toHaveCount(5)
  await expect(sheets.first().getByRole('row', { name: /^Harm/ })).toContainText(/4 Fire\s92%/)
  await expect(sheets.first()).toContainText('4 at each full moon')
  expect((await gm.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(5)
  await gm.emulateMedia({ media: 'print' })
  await expect(gm.getByRole('main')).toBeHidden()
})

test('a sheet that runs past a page has the name on each', async ({ play }) => {
  const spells = Array.from({ length: 40 }, (_, nth) => ({ name: `Spell ${nth}`, chance: 50, cost: 1, damage: '1d6' }))
  const { gm } = await play([sorcerer('mira', 'Mira', 'spelljammer', { spells })])
  await palette(gm, 'Seats')
  await button(gm, 'Print every sheet').click()
  await dialog(gm, 'Sheets to print').getByText('Spell 39').waitFor()
  // Each page's drawing is one compressed stream, and only the name is set larger than 20.
  const pdf = (await gm.pdf()).toString('latin1')
  const drawn = [...pdf.matchAll(/FlateDecode[^]*?stream\n([^]*?)\nendstream/g)].map(([, bytes]) =>
    inflateSync(Buffer.from(bytes, 'latin1')).toString('latin1'),
  )
  const pages = pdf.match(/\/Type \/Page\b/g).length
  expect([pages > 1, drawn.filter((page) => / [2-9]\d[.\d]* Tf/.test(page)).length]).toEqual([true, pages])
})

for (const colorScheme of ['dark', 'light'] as const)
  test(`a seat fits a thumb, and axe finds nothing in the ${colorScheme} theme${sweepIf(colorScheme === 'light')}`, async ({
    app,
    context,
    play,
  }) => {
    test.slow()
    const { gm } = await play([...PARTY, { type: 'journal.whisper', to: ['asha'], text: 'W'.repeat(300) }], '--seats')
    const [asha] = await seated(app, context, 'asha')
    for (const page of [gm, asha]) await page.emulateMedia({ colorScheme })
    const check = async () => {
      await expectAccessible(asha)
      const misfits = await asha.evaluate(() =>
        [
          ...[...document.querySelectorAll('html, main')].filter((one) => one.scrollWidth > one.clientWidth),
          ...[...document.querySelectorAll('button, input, textarea, a')].filter((one) => one.offsetHeight < 44),
        ].map((one) => one.outerHTML.slice(0, 80)),
      )
      expect(misfits).toEqual([])
    }
    for (const tab of ['Now', 'Sheet', 'Story', 'Whispers', 'Act']) {
      await turnTo(asha, tab)
      if (tab === 'Act') await choose(asha, 'Magnitude', 'Second')
      await check()
    }
    await tap(asha, 'Propose')
    await card(gm, 'Asha').waitFor()
    await expectAccessible(gm)
    await button(card(gm, 'Asha'), /^Accept/).click()
    await button(asha, 'Roll 2d6').waitFor()
    await check()

    await palette(gm, 'Seats')
    const row = gm.getByRole('listitem', { name: 'Asha' })
    for (const [name, shows] of [
      ['Show code', 'Seats'],
      ['Whisper', 'Whisper'],
      ['Sheet', 'Sheets to print'],
    ]) {
      await button(row, name).click()
      await dialog(gm, shows).waitFor()
      await expectAccessible(gm)
      if (shows !== 'Seats') await gm.keyboard.press('Escape')
    }
  })

test('a warrior’s seat rolls by itself, and proposes an attack and its reroll', async ({ app, context, play }) => {
  const stats = {
    numbers: { Strength: 3, Agility: 2, Mind: 0, Appeal: -1, Barbarian: 2, Defense: 1 },
    attacks: [
      { name: 'Great axe', bonus: 4, damage: 'd6H+3' },
      { name: 'Fists', bonus: 3, damage: 'd3+1' },
    ],
    counters: [{ name: 'Hero Points', max: 5 }],
  }
  const { gm, players } = await play([...PARTY, { type: 'character.edit', character: 'brann', stats }], '--seats')
  const [brann] = await seated(app, context, 'brann')
  const result = brann.getByRole('region', { name: 'Your result' })
  const throwDice = async (dice: string) => {
    await brann.getByLabel(/Your own dice/).fill(dice)
    await button(brann, 'Use these').dblclick()
  }
  await turnTo(brann, 'Act')
  await choose(brann, 'What you do', 'Roll')
  await choose(brann, 'With', 'Strength')
  await expect(terms(brann)).toContainText('72%')
  await expectAccessible(brann)
  await throwDice('3 3')
  await expect(result).toContainText('Success')
  await expect(players.getByText('Brann · Strength')).toBeVisible()

  await tap(brann, 'Go on')
  await choose(brann, 'At', 'Ghoul')
  await tap(brann, 'Propose')
  await expect(card(gm, 'Brann')).toContainText('Attack with Great axe, at Ghoul')
  await gm.keyboard.press('0')
  await throwDice('1 2')
  await expect(result).toContainText('Miss')

  await tap(brann, 'Go on')
  await choose(brann, 'What you do', 'Reroll')
  await tap(brann, 'Propose')
  await button(card(gm, 'Brann'), /^Accept/).click()
  await throwDice('5 4')
  await expect(result).toContainText('Hit')
  await turnTo(brann, 'Sheet')
  await expect(brann.getByRole('row', { name: /Hero Points/ })).toContainText('4 of 5')
})
