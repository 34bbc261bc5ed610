// Stat blocks, rolls and attacks, on a desk that follows the turn.
import type { Page } from '@playwright/test'
import { button, desk, dialog, expect, expectAccessible, palette, panel, side, skip, test } from './fixtures'

const HERO = [{ name: 'Hero Points', max: 5 }]
const warrior = (id: string, name: string, more = {}) => ({
  type: 'character.add',
  ...{ id, name, role: 'player', health: 12 },
  stats: {
    numbers: { Strength: 2, Mind: 1, Defense: 1, Protection: 1 },
    attacks: [
      { name: 'Axe', bonus: 3, damage: 'd6+2' },
      { name: 'Knife', bonus: 1, damage: 'd3' },
    ],
    counters: HERO,
  },
  ...more,
})
const sorcerer = (id: string, name: string, more = {}) => ({
  ...{ type: 'sorcerer.add', id, name, system: 'secret-fire', health: 10 },
  sheet: { path: 'blood', rank: 3 },
  ...more,
})
const PARTY = [
  warrior('brann', 'Brann'),
  sorcerer('asha', 'Asha', { stats: { counters: HERO } }),
  sorcerer('vesh', 'Vesh', { role: 'npc', hidden: true }),
  warrior('lila', 'Lila'),
  warrior('ruk', 'Ruk', { role: 'npc', hidden: false, notes: 'Calls 1d3 more when hurt.' }),
]
const FIGHT = [
  ...PARTY,
  ...['brann', 'ruk', 'asha'].map((character, nth) => ({ type: 'fight.join', character, initiative: 9 - nth })),
  { type: 'fight.next' },
]

const heading = (gm: Page) => desk(gm).getByRole('heading').first()
const latest = (gm: Page) => side(gm, 'Journal').getByRole('listitem').first()

test('the whole party is on screen and on the number keys, and an NPC’s panel folds', async ({ play }) => {
  const { gm } = await play([...PARTY, { type: 'notes.set', name: 'Tonight', text: '# The ghat\nRuk waits.' }])
  for (const name of ['Asha', 'Vesh', 'Brann', 'Lila']) await expect(panel(gm, name)).toBeInViewport({ ratio: 0.99 })
  await expect(button(gm, /^Add a sorcerer/)).toBeHidden()
  await expect(desk(gm)).toContainText('Ruk waits.')
  for (const [key, title] of Object.entries({ 1: 'Asha works', 3: 'Brann', 4: 'Lila' })) {
    await gm.keyboard.press(key)
    await expect(heading(gm)).toHaveText(title)
  }
  await expectAccessible(gm)
  await gm.keyboard.type('1,')
  await expect(button(desk(gm), /^Mind/)).toBeVisible()
  await gm.keyboard.press('Escape')
  await button(gm.getByRole('region', { name: 'In this scene' }), 'Ruk').click()
  await button(desk(gm), '1d3').click()
  await expect(latest(gm)).toContainText('1d3')

  await gm.getByRole('article', { name: 'Vesh' }).hover()
  await button(gm, 'Fold the panel').click()
  await gm.keyboard.press('2')
  await expect(heading(gm)).toHaveText('Vesh works')
  await gm.reload()
  await expect(panel(gm, 'Vesh')).not.toContainText('Full')
  await button(gm, 'Unfold the panel').click()
  await expect(panel(gm, 'Vesh')).toContainText('Full')
})

test('the desk follows the turn, and an attack is a target and a roll', async ({ play }) => {
  const { gm, players } = await play(FIGHT)
  await expect(heading(gm)).toHaveText('Brann')
  await button(desk(gm), 'Aim at Ruk · 58%').click()
  await desk(gm).getByLabel('Damage rolled by hand').fill('5')
  await gm.keyboard.press('Enter')
  await gm.keyboard.type('4 3')
  await expect(desk(gm)).toContainText('7 + 2 = 9, hits')
  await gm.keyboard.press('Enter')
  await expect(gm.getByRole('region', { name: 'Turn order' })).toContainText(/Ruk.*6\/12/)
  await expect(players.locator('body')).toContainText(/Brann attacks Ruk with Axe.*Hit/)

  // Half-made choices stay with each character, and the focus does not.
  await button(desk(gm), /^Knife/).click()
  await gm.keyboard.press('n')
  await expect(heading(gm)).toHaveText('Ruk')
  await gm.keyboard.press('Enter')
  await gm.keyboard.press('Enter')
  await expect(desk(gm)).toContainText('Choose a target')
  await gm.keyboard.press('n')
  await expect(heading(gm)).toHaveText('Asha works')
  await gm.keyboard.press('3')
  await expect(desk(gm)).toContainText('2d6 + Knife 1 − Ruk’s Defense 1 against 9')
  for (const name of ['Asha', 'Vesh']) await expect(panel(gm, name)).toContainText('13 / 13')
})

test('a roll and a cast are rerolled for a counter', async ({ play }) => {
  const { gm } = await play(PARTY)
  await gm.keyboard.press('3')
  await button(desk(gm), 'Strength 2').click()
  await expect(desk(gm)).toContainText(/2d6 \+ Strength 2 against 9\s*58%/)
  await gm.keyboard.type('2 3\n')
  await expect(latest(gm)).toContainText('fails')
  await button(desk(gm), 'Reroll…').click()
  await gm.keyboard.type('6 5\n')
  await expect(side(gm, 'Journal')).toContainText('succeeds')
  await expect(gm.getByLabel('Hero Points now')).toHaveValue('4')
  await gm.getByLabel('Hero Points now').fill('9')
  await gm.keyboard.press('Enter')
  await expect(gm.getByLabel('Hero Points now')).toHaveValue('5')

  await gm.keyboard.type('1h1 2\n')
  await expect(desk(gm).getByRole('group', { name: 'Reroll' })).toContainText('Asha')
  await button(desk(gm), 'Reroll…').click()
  await gm.keyboard.type('6 5')
  await expect(desk(gm)).toContainText('succeeds')
  await gm.keyboard.type('\n,')
  await expect(gm.getByLabel('Hero Points now')).toHaveValue('4')
})

test('a warrior is typed in one form, which keeps what play changes meanwhile', async ({ play }) => {
  const { gm } = await play([])
  await button(gm, 'Add someone with no magic').click()
  await gm.getByLabel('Name', { exact: true }).fill('Tarak')
  await gm.getByLabel('Full health').fill('11')
  const tabbed = async (first: string, ...cells: string[]) => {
    await gm.getByLabel(first, { exact: true }).last().focus()
    for (const cell of cells) {
      await gm.keyboard.type(cell)
      await gm.keyboard.press('Tab')
    }
  }
  await tabbed('Number', 'Strength', '+2', 'Appeal', '-1', 'Defence', '1', 'Protection', 'd6-1')
  await tabbed('Attack', 'Spear', '2', 'd6')
  await tabbed('Counter', 'Luck', '3')
  await gm.getByLabel('It returns').selectOption('dawn')
  await expectAccessible(gm)
  await gm.getByLabel('How many return').press('Enter')
  await expect(desk(gm)).toContainText(/Defence 1 · Protection d6-1.*Spear.*Strength 2.*Appeal −1/)
  await expect(panel(gm, 'Tarak')).toContainText('11/11')

  await gm.keyboard.press('s')
  await tabbed('Number', 'strength', '3')
  await button(gm, 'Keep changes').click()
  await expect(dialog(gm, 'Tarak').locator('input:invalid')).toHaveCount(2)
  await button(gm, 'Discard the draft').click()
  await gm.getByLabel('At most').first().fill('4')
  await gm.keyboard.press('Escape')
  await button(gm, 'Spend one').click({ clickCount: 2 })
  await expect(gm.getByLabel('Luck now')).toHaveValue('1')
  await gm.keyboard.press('s')
  await button(gm, 'Keep changes').click()
  await expect(gm.getByLabel('Luck now')).toHaveValue('2')
  await skip(gm, '1 day')
  await expect(gm.getByLabel('Luck now')).toHaveValue('4')
})

test('a saved foe has the same stat block', async ({ play }) => {
  const { gm } = await play([{ type: 'prep.foe', name: 'Ghoul', stats: { numbers: { Defense: 2 } } }])
  await palette(gm, 'Ghoul')
  await expect(gm.getByLabel('Defense value')).toHaveValue('2')
})

test('the note line echoes a roll, and who will see it', async ({ play }) => {
  const { gm, players } = await play(PARTY)
  const [line, echo] = [gm.getByLabel('Note or roll'), gm.getByRole('complementary').locator('p[role=status]')]
  await line.fill('Ruk rolls Strength')
  await expect(echo).toHaveText('Ruk rolls 2d6 + Strength 2 against 9 · 58% · only you see it')
  await line.fill('Brann 2d6+3 vs 9 lifts the slab')
  await expect(echo).toContainText('72% · lifts the slab · the players see it')
  await line.press('Enter')
  await expect(players.locator('body')).toContainText('lifts the slab')
  await line.fill('Brann is tired')
  await expect(button(gm, 'GM')).toBeVisible()
  await expect(echo).toBeHidden()
})

test('the tray asks what the base game leaves to the GM, and health comes back', async ({ app, play }) => {
  const { gm } = await play([...FIGHT, { type: 'character.wound', characters: ['brann'], amount: 6 }])
  await app.run([{ type: 'fight.end' }])
  await button(side(gm, 'Owed'), 'Recover').click()
  await expect(panel(gm, 'Brann')).toContainText('9/12')
  await button(gm, 'Skip… T').click()
  await gm.getByLabel('For how long').fill('2 days')
  await expect(dialog(gm, 'Skip time')).toContainText(/Brann.*\+2/)
  await gm.keyboard.press('Escape')

  await button(gm, 'Settings').click()
  await gm.getByLabel('Base game').selectOption('d20')
  await button(gm, 'Its numbers…').click()
  await expect(dialog(gm, /house numbers/)).toContainText('A critical hit from')
  await gm.keyboard.press('Escape')
  await gm.keyboard.press('Escape')
  await button(desk(gm), /^Axe/).click()
  await button(desk(gm), 'Aim at Ruk').click()
  await gm.keyboard.type('12\n')
  await button(side(gm, 'Owed'), 'Hit').click()
  await expect(side(gm, 'Journal')).toContainText('Brann hits Ruk')
})

test('a seat rolls beside its open proposal, and real damage dice count there and in a reroll', async ({
  app,
  play,
  context,
}) => {
  const { gm } = await play(FIGHT, '--seats')
  const seat = await context.newPage()
  await seat.setViewportSize({ width: 360, height: 640 })
  await seat.goto(app.seatUrls.brann)
  await button(seat, 'Act').click()
  await seat.getByRole('group', { name: 'At', exact: true }).getByText('Ruk').click()
  await button(seat, 'Propose').click()
  await button(seat, 'Make a plain roll first').click()
  await seat.getByLabel(/Your own dice/).fill('6 5')
  await button(seat, 'Use these').click()
  await expect(latest(gm)).toContainText('Brann rolls, and succeeds')
  await button(seat, 'Go on').click()
  await button(gm, /^Accept/).click()
  await seat.getByLabel(/Your own dice/).fill('5 4')
  await seat.getByLabel('Damage: d6+2').fill('1')
  await button(seat, 'Use these').click()
  await expect(side(gm, 'Journal')).toContainText('Brann hits Ruk with Axe, for 3')

  const reroll = desk(gm).getByRole('group', { name: 'Reroll' })
  await button(reroll, 'Reroll…').click()
  await reroll.getByLabel('Damage rolled by hand').fill('6')
  await gm.keyboard.type('\n6 5')
  await gm.keyboard.press('Enter')
  await expect(side(gm, 'Journal')).toContainText('Brann hits Ruk with Axe, for 8')
})
