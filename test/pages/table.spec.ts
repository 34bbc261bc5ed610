import { exalt } from '../exalted/exalts'
import { asha, mira, suvarna } from '../secret-fire/company'
import { button, clickAgain, desk, dialog, expect, holdAnswers, palette, panel, side, skip, test } from './fixtures'

const names = (page) => page.getByRole('article').evaluateAll((all) => all.map((one) => one.ariaLabel))
const secretCast = (title) => ({
  type: 'secret-fire.cast',
  sorcerer: 'suvarna',
  title,
  domain: 'harm',
  magnitude: 'first',
})

test('sorcerers are edited, reordered, benched and removed', async ({ play }) => {
  const { gm, players } = await play([asha, mira])
  await button(gm, /^Sheet of Mira/).click()
  await gm.getByLabel('Owed to the moon').fill('6')
  await gm.getByLabel('Name', { exact: true }).fill('Mira <b>')
  await button(gm, 'Move earlier').click()
  await button(gm, 'Keep changes').click()
  await expect(panel(players, 'Mira <b>')).toContainText('8 / 14')
  expect(await names(players)).toEqual(['Mira <b>', 'Asha'])

  await panel(gm, 'Asha').dragTo(panel(gm, 'Mira <b>'))
  await expect.poll(() => names(gm)).toEqual(['Asha', 'Mira <b>'])
  await palette(gm, 'Asha: send offstage')
  await expect.poll(() => names(players)).toEqual(['Mira <b>'])
  await expect(panel(gm, 'Asha')).toBeHidden()
  await button(gm, 'Characters').click()
  const listed = button(dialog(gm, 'Characters'), /^Asha/)
  await listed.click()
  await button(gm, 'Remove').click()
  await expect(listed).toBeHidden()
  await button(gm, 'Undo').click()
  await expect(listed).toBeVisible()
})

test('a portrait reaches the display only with its sorcerer', async ({ play }) => {
  const { gm, players } = await play([suvarna])
  await gm.keyboard.press('s')
  await gm
    .getByLabel('Portrait file')
    .setInputFiles({ name: 'face.png', mimeType: 'image/png', buffer: await gm.screenshot() })
  await button(gm, 'Remove the portrait').waitFor()
  await button(gm, 'Keep changes').click()
  const address = await panel(gm, 'Suvarna').locator('img').getAttribute('src')
  expect(await players.evaluate(async (image) => (await fetch(image)).status, address)).toBe(404)
  await palette(gm, 'Suvarna: reveal')
  await expect(players.locator('img')).toHaveJSProperty('naturalWidth', 768)
})

test('the villain is unmasked, with the past that the GM chooses', async ({ play }) => {
  const { gm, players } = await play([asha, suvarna, secretCast('Told'), secretCast('Untold')])
  await gm.getByLabel('Note or roll').fill('Suvarna did it')
  await gm.keyboard.press('Shift+Enter')
  await expect(gm.getByRole('dialog')).toContainText('names Suvarna, who is hidden')
  await gm.keyboard.press('Enter')
  await expect(gm.getByLabel('Note or roll')).toHaveValue('Suvarna did it')
  await expect(side(gm, 'Journal')).not.toContainText('did it')

  await palette(gm, 'Suvarna: reveal')
  await gm.getByRole('checkbox', { name: /“Told”/ }).check()
  await button(gm, 'Reveal 1').click()
  await expect(players.getByRole('list', { name: 'Others and effects' })).toContainText('Suvarna')
  await expect(button(side(gm, 'Journal'), /“Told”/)).not.toContainText('GM only')
  await expect(button(side(gm, 'Journal'), /“Untold”/)).toContainText('GM only')
})

test('unmasking offers the open casts that struck the villain, and names her in none unasked', async ({ play }) => {
  const targets = [{ sorcerer: 'suvarna', dice: '=3' }]
  const dread = { type: 'secret-fire.cast', sorcerer: 'asha', domain: 'control', magnitude: 'first', dice: [5, 5] }
  const { gm, players } = await play([asha, suvarna, { ...dread, title: 'Dread', targets }])
  await palette(gm, 'Suvarna: reveal')
  await expect(gm.getByRole('checkbox', { name: /“Dread”/ })).toBeVisible()
  await button(gm, 'Nothing yet').click()
  await expect(players.getByRole('list', { name: 'Others and effects' })).toContainText('Suvarna')
  await expect(players.getByRole('main')).not.toContainText('hold on Suvarna')

  await button(side(gm, 'Journal'), /Asha works “Dread”/).click()
  await button(gm, 'Reveal to the players').click()
  await expect(players.getByRole('main')).toContainText('hold on Suvarna')
})

test('the curtain, the freeze and vague pools, with a live preview', async ({ play }) => {
  const { gm, players } = await play([asha])
  await gm.keyboard.press('c')
  await expect(players.getByRole('main')).toHaveText('test')
  await button(gm, 'Players: curtain').click()
  await button(gm, 'Curtain').click()
  await gm.getByLabel('Players see their own pools').selectOption('In a word')
  await expect(panel(players, 'Asha')).not.toContainText('13')
  await expect(gm.getByRole('img', { name: 'What the players see now' })).toContainText('Full')
  await button(gm, 'Freeze').click()
  await button(gm, 'To noon').click()
  await expect(gm.getByTestId('clock')).toHaveText('Day 1, 12:00')
  await expect(players.getByRole('heading', { level: 1 })).toHaveText('Day 1, morning')
  await button(gm, 'Freeze').click()
  await expect(players.getByRole('heading', { level: 1 })).toHaveText('Day 1, noon')
})

test('a shared display says when it is out of touch, catches up by itself, and is shut out by a new link', async ({
  play,
  context,
}) => {
  const { gm } = await play([asha])
  await gm.keyboard.press('p')
  await button(gm, 'Share on this network').click()
  const link = await gm.getByLabel('Link to the player display').inputValue()
  await expect(gm.getByAltText('QR code of the link')).toBeVisible()
  const phone = await context.newPage()
  await phone.goto(link)
  await expect(panel(phone, 'Asha')).toBeVisible()

  await button(gm, 'Stop sharing').click()
  await expect(phone.getByText('Out of touch')).toBeVisible()
  await button(gm, 'To noon').click()
  await button(gm, 'Share on this network').click()
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Day 1, noon')
  await expect(phone.getByText('Out of touch')).toBeHidden()

  await button(gm, 'Renew the link').click()
  await expect(gm.getByLabel('Link to the player display')).not.toHaveValue(link)
  await expect(phone.getByText('This link is closed')).toBeVisible()
})

test('a timer is added by hand, extended, and ends with its anchor', async ({ play }) => {
  const { gm, players } = await play([asha])
  await button(gm, 'Timer').click()
  await gm.getByLabel('Name', { exact: true }).fill('Door ward')
  await gm.getByLabel('Lasts').selectOption('Clock time')
  await gm.getByLabel('Kept up').selectOption('Anchored')
  await gm.getByLabel('Anchor', { exact: true }).fill('the lintel')
  await gm.keyboard.press('Enter')
  await button(side(gm, 'Workings'), /Door ward/).click()
  await button(gm, 'Add an hour').click()
  await expect(players.getByRole('list', { name: 'Others and effects' })).toHaveText('Door ward · 2 h')
  await button(gm, 'Break the lintel').click()
  await expect(side(gm, 'Workings').getByRole('listitem')).toHaveCount(0)
})

test('house rules, the moon and named months are set from the screen', async ({ play }) => {
  const { gm, players } = await play([asha])
  await button(gm, 'Settings').click()
  await button(gm, 'Calendar').click()
  await gm.getByLabel('Today is', { exact: false }).first().selectOption('Full moon')
  // Typed before another part is set, which must not wipe it.
  await gm.getByPlaceholder('Chaitra 30').fill('Rains, 30\n\nDust: 20 days')
  await button(gm, 'Set the moon').click()
  await expect(players.getByRole('img', { name: 'Full moon · new in 14 days' })).toBeVisible()
  await gm.getByLabel('Of the month').selectOption('Dust')
  await button(gm, 'Set the months').click()
  await expect(gm.getByTestId('clock')).toHaveText('1 Dust, 08:00')
  await button(gm, 'Secret Fire').click()
  await gm.getByLabel('Natural 12 and natural 2').uncheck()
  await gm.keyboard.press('Escape')
  await expect(side(gm, 'Journal')).toContainText('house rules change: Natural 12')
})

test('single keys wait while the GM types, and can be turned off', async ({ play }) => {
  const { gm } = await play([asha])
  await gm.keyboard.press('j')
  await gm.keyboard.type('2d6+1 not a cantrip')
  await gm.keyboard.press('Enter')
  await expect(side(gm, 'Journal')).toContainText(/not a cantrip: \d+\./)
  await gm.keyboard.press('Escape')
  await gm.keyboard.press('n')
  await expect(gm.getByRole('banner')).toContainText('round 1')

  await button(gm, 'Settings').click()
  await gm.getByLabel('Single keys').uncheck()
  await gm.keyboard.press('Escape')
  await button(gm, 'Next round N').click()
  await expect(gm.getByRole('banner')).toContainText('round 2')
  await gm.keyboard.press('n')
  await button(gm, 'Undo').click()
  await expect(gm.getByRole('banner')).toContainText('round 1')
})

test('a skip ends a scene that has no name, where a game has something lasting in it', async ({ play }) => {
  const { gm } = await play([exalt('ilse', { noMoon: true }), { type: 'exalted.anima', sorcerer: 'ilse', motes: 4 }])
  await skip(gm, '1 week')
  await expect(side(gm, 'Journal')).toContainText(/scene ends/i)
})

test('the palette meets the words of a new GM', async ({ play }) => {
  const { gm } = await play([asha])
  await gm.keyboard.press('ControlOrMeta+k')
  for (const [label, phrases] of Object.entries({
    'End the session': ['end session', 'new session', 'start a session'],
    'Edit the calendar': ['edit the calendar', 'edit calendar'],
    'The fight': ['start combat', 'roll initiative', 'add a monster', 'end the fight'],
    'Wound, heal': ['deal damage', 'hit points'],
    'Skip time': ['advance time', 'long rest', 'next day'],
    'Name the scene': ['new scene'],
    'Add a sorcerer': ['add a player', 'new wizard'],
    'Add a character': ['add an npc'],
    'Add a note': ['roll dice', 'take notes'],
    'Drop or lift': ['hide the screen'],
    'Player display': ['second screen', 'tv'],
    Seats: ['invite players', 'qr code'],
    Whisper: ['send a message'],
    Settings: ['dark mode', 'change the date'],
    'Save a copy': ['save my game'],
    'Close this campaign': ['open a campaign'],
    'List the keys': ['help', 'keyboard shortcuts'],
  }))
    for (const phrase of phrases) {
      await gm.getByRole('combobox', { name: /An action/ }).fill(phrase)
      await expect(gm.getByRole('dialog').getByRole('option', { selected: true }), phrase).toContainText(label)
    }
})

test('a result is not shown until the keys work again', async ({ play }) => {
  const { gm, players } = await play([asha, mira])
  const release = await holdAnswers(gm)
  await button(gm, /^First Harm/).click()
  await gm.keyboard.type('4 3\n')
  await expect(panel(players, 'Asha')).toContainText('9 / 13')
  await expect(panel(gm, 'Asha')).toContainText('13 / 13')
  release()
  await expect(panel(gm, 'Asha')).toContainText('9 / 13')
  await gm.keyboard.press('2')
  await expect(gm.getByRole('heading', { name: 'Mira works' })).toBeVisible()
})

for (const { game, key, name, submit } of [
  { game: 'exalted', key: 'b', name: 'Name', submit: (gm) => button(gm.getByRole('dialog'), /^Roll/).last() },
  { game: 'amber', key: 'h', name: 'Spell', submit: (gm) => button(gm, 'This and another') },
])
  test(`a dialog of ${game} may be closed before the host has answered`, async ({ play }) => {
    const { gm } = await play(game)
    const release = await holdAnswers(gm)
    await gm.keyboard.press(key)
    await gm.getByRole('dialog').getByLabel(name, { exact: true }).fill('Latecomer')
    await submit(gm).click()
    await button(gm.getByRole('dialog'), 'Close').click()
    await expect(gm.getByRole('dialog')).toBeHidden()
    release()
    await expect(gm.getByRole('status').filter({ hasText: 'Latecomer' })).toBeAttached()
  })

test('a second GM page follows the first, and a stopped host is told plainly', async ({ play, app, context }) => {
  const { gm } = await play([asha])
  const other = await context.newPage()
  await other.goto(app.gmUrl)
  await button(gm, 'To noon').click()
  await expect(other.getByTestId('clock')).toHaveText('Day 1, 12:00')
  await app.stop('SIGKILL')
  await expect(gm.getByRole('alert')).toContainText('Cresset is not answering')
})

test('a panel far down a long list fills in when it is reached, by keyboard too', async ({ play }) => {
  const sheet = { path: 'road', rank: 4, mind: 2 }
  const many = Array.from({ length: 40 }, (_, nth) => ({ name: `Adept ${nth + 1}`, system: 'secret-fire', sheet }))
  const { gm } = await play(many.map((one) => ({ type: 'sorcerer.add', ...one })))
  await button(gm, 'Adept 40').focus()
  await expect(panel(gm, 'Adept 40')).toContainText('Full')
  await expect(panel(gm, 'Adept 40').getByRole('img', { name: /14 of 14 Fire/ })).toBeInViewport()
})

test('those with no magic are taken for the party until play begins, and are added one after another', async ({
  play,
}) => {
  const { gm } = await play([asha])
  const form = dialog(gm, 'A new character')
  await palette(gm, 'Add a character')
  for (const [name, add] of [
    ['Brann', 'Add, then another'],
    ['Lila', 'Add'],
  ]) {
    await expect(form.getByLabel('Name', { exact: true })).toHaveValue('')
    await form.getByLabel('Name', { exact: true }).fill(name)
    await button(form, add).click()
    await expect(panel(gm, name)).toBeVisible()
  }
  await gm.keyboard.type('jThe gate opens\n')
  await expect(side(gm, 'Journal')).toContainText('The gate opens')
  await palette(gm, 'Add a character')
  await expect(form.getByLabel('Played by')).toHaveValue('npc')
})

for (const [demo, rest] of [
  ['mana', 'Rest'],
  ['spelljammer', 'A night’s rest'],
])
  test(`Z rests from the desk of someone with no magic, in the ${demo} demo`, async ({ play }) => {
    const { gm } = await play(demo)
    await palette(gm, 'Add a character')
    await gm.getByLabel('Name', { exact: true }).fill('Porter')
    await gm.keyboard.press('Enter')
    await expect(desk(gm).getByRole('heading').first()).toHaveText('Porter')
    await gm.keyboard.press('z')
    await expect(dialog(gm, rest)).toBeVisible()
  })

test('what a new sorcerer of your own game has spent is under More', async ({ play }) => {
  const { gm } = await play('mana')
  await palette(gm, 'Add a sorcerer')
  await expect(gm.getByLabel('Which game')).toBeVisible()
  await button(dialog(gm, 'A new sorcerer'), 'More').click()
  await expect(gm.getByLabel(/ spent, of /)).toBeVisible()
  await clickAgain(button(dialog(gm, 'A new sorcerer'), 'More'))
  await expect(gm.getByLabel(/ spent, of /)).toBeHidden()
})
