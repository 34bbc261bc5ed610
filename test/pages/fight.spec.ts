import type { Page } from '@playwright/test'
import { asha } from '../secret-fire/company'
import { button, clickAgain, desk, dialog, expect, expectAccessible, palette, panel, side, test } from './fixtures'

const order = (gm: Page) => gm.getByRole('region', { name: 'Turn order' })
const place = (gm: Page, name: string) => order(gm).getByRole('button', { name: new RegExp(`^(Hidden: )?${name}`) })
const acting = (page: Page) => page.locator('li[aria-current=step]')
const names = (gm: Page) => order(gm).locator('.name').allTextContents()

const person = (id: string, health: number, more = {}) => ({
  type: 'character.add',
  id: id.toLowerCase(),
  name: id,
  health,
  hidden: false,
  ...more,
})
const PARTY = [person('Brann', 12, { role: 'player' }), person('Ghoul', 8), person('Lurker', 5, { hidden: true })]
const joined = (...ids: string[]) =>
  ids.map((character, at) => ({ type: 'fight.join', character, initiative: 20 - at }))

test('a fight is begun, joined, played and ended from the keyboard', async ({ play }) => {
  const { gm, players } = await play(PARTY.slice(0, 2))
  await gm.keyboard.press('=')
  await gm.getByLabel('Initiative of Brann').fill('9')
  await gm.keyboard.press('Enter')
  await expect(gm.getByLabel('Initiative of Ghoul')).toBeFocused()
  await gm.keyboard.type('14')
  await gm.keyboard.press('Enter')
  await gm.getByLabel(/^Add: how many/).fill('4 guards 6 init 11')
  await expect(dialog(gm, 'The fight')).toContainText('guards ×4 · health 6 each · initiative 11')
  await gm.keyboard.press('Enter')
  await expect.poll(() => names(gm)).toEqual(['Ghoul', 'guards', 'Brann'])
  await gm.keyboard.press('Escape')

  await gm.keyboard.press('n')
  await expect(acting(players)).toContainText('Ghoul')
  await gm.keyboard.press('-')
  await expect(gm.getByLabel('Who', { exact: true })).toBeFocused()
  await gm.keyboard.type('bra\n')
  await expect(gm.getByLabel('Amount')).toBeFocused()
  await gm.keyboard.type('5\n')
  await expect(place(gm, 'Brann')).toContainText('7/12')
  await expect(panel(players, 'Brann')).toContainText('7/12')

  await gm.keyboard.press('n')
  await expect(acting(gm)).toContainText('guards')
  await expect(players.getByRole('list', { name: 'Turn order' })).not.toContainText('guards')
  await gm.keyboard.press('=')
  await button(gm, 'End the fight').click()
  await expect(order(gm)).toBeHidden()
})

test('initiatives typed after foes are added go to their boxes, not to the single keys', async ({ play }) => {
  const { gm } = await play(PARTY.slice(0, 2))
  await gm.keyboard.press('=')
  await gm.getByLabel(/^Add: how many/).fill('3 wolves 5 init 11')
  await gm.getByLabel('Players see them').check()
  await gm.keyboard.type('\n9\n14\n')
  await expect.poll(() => names(gm)).toEqual(['Ghoul', 'wolves', 'Brann'])
  await expect(gm.getByLabel(/^Add: how many/)).toBeFocused()
})

test('one wound falls on several, and is one undo', async ({ play }) => {
  const { gm } = await play([...PARTY, ...joined('brann', 'ghoul', 'lurker')])
  await place(gm, 'Ghoul').click()
  await expect(gm.getByLabel('Amount')).toBeFocused()
  await place(gm, 'Lurker').click({ modifiers: ['Shift'] })
  await gm.getByLabel('Amount').fill('6')
  await button(gm, 'Wound ↵').dblclick()
  await expect(place(gm, 'Ghoul')).toContainText('2/8')
  await expect(place(gm, 'Lurker')).toContainText('−1/5 down')
  await expect(order(gm).locator('.picked')).toHaveCount(0)
  await gm.keyboard.press('ControlOrMeta+z')
  await expect(order(gm)).toContainText(/8\/8.*5\/5/)
})

test('changing one’s mind about whom to wound wounds only the second', async ({ play }) => {
  const { gm } = await play([...PARTY, ...joined('brann', 'ghoul')])
  await place(gm, 'Brann').click()
  await gm.getByLabel('Amount').fill('3')
  await place(gm, 'Ghoul').click()
  await expect(dialog(gm, 'Ghoul').getByLabel('Amount')).toBeFocused()
  await gm.keyboard.type('2\n')
  await expect(order(gm)).toContainText(/12\/12.*6\/8/)
})

test('a condition shows on both screens, and ends on the turn that it began', async ({ play }) => {
  const { gm, players } = await play([...PARTY, ...joined('brann', 'ghoul'), { type: 'fight.next' }])
  await place(gm, 'Ghoul').click()
  await gm.getByLabel('Or a condition or effect').fill('hindered for 1 round')
  await gm.keyboard.press('Enter')
  await expect(place(gm, 'Ghoul')).toContainText(/hindered/i)
  await expect(players.getByRole('list', { name: 'Turn order' })).toContainText(/hindered/i)
  await button(gm, 'Next turn N').click()
  await expect(acting(gm)).toContainText(/Ghoul.*hindered/i)
  await button(gm, 'Next turn N').click()
  await expect(place(gm, 'Ghoul')).not.toContainText(/hindered/i)
})

test('dragging moves a place, and gives nobody a turn', async ({ play }) => {
  const { gm } = await play([...PARTY, ...joined('brann', 'ghoul', 'lurker'), { type: 'fight.next' }])
  await place(gm, 'Brann').dragTo(place(gm, 'Lurker'))
  await expect.poll(() => names(gm)).toEqual(['Ghoul', 'Lurker', 'Brann'])
  await expect(acting(gm)).toContainText('Brann')
})

test('namesakes are told apart in the order', async ({ play }) => {
  const twin = person('Twin', 8, { name: 'Ghoul' })
  const { gm } = await play([...PARTY, twin, ...joined('twin', 'brann', 'ghoul')])
  await expect.poll(() => names(gm)).toEqual(['Ghoul (2)', 'Brann', 'Ghoul (1)'])
})

test('an encounter is prepared unseen, survives a closed dialog, and is put in play in one step', async ({ play }) => {
  const { gm, players } = await play(PARTY.slice(0, 1))
  await palette(gm, 'Prep')
  const prep = dialog(gm, 'Prep')
  await prep.getByLabel('Encounter', { exact: true }).fill('The ford')
  await button(prep, 'Add a foe').click()
  await prep.getByLabel('Name', { exact: true }).fill('Bandit')
  await prep.getByLabel('Health').fill('6')
  await prep.getByLabel('Initiative').fill('2d6')
  await prep.getByLabel('Copies').fill('2')
  await gm.keyboard.press('Escape')
  await palette(gm, 'Prep')
  await expect(prep.locator(':focus')).toHaveCount(1)
  await button(prep, 'Add a progress clock').click()
  await prep.getByLabel('Progress clock', { exact: true }).fill('The river rises')
  await prep.getByLabel('Players see').selectOption('Public')
  await expectAccessible(gm)
  await button(prep, 'Keep it').click()
  await expect(side(gm, 'Journal')).not.toContainText('Bandit')
  await clickAgain(button(prep, 'Put in play'))

  await expect(order(gm).getByRole('listitem')).toHaveCount(2)
  await button(gm, 'Fill a segment of The river rises').dblclick()
  await expect(players.getByText('2/4')).toBeVisible()
  await expect(players.getByRole('main')).not.toContainText('Bandit')
  for (let step = 0; step < 3; step++) await button(gm, 'Undo').click()
  await expect(order(gm)).toBeHidden()
})

test('a villain is prepared offstage, called on by an encounter, and sent off when the scene ends', async ({
  play,
}) => {
  const { gm, players } = await play([
    ...PARTY.slice(0, 1),
    { type: 'character.add', name: 'Ferryman', hidden: false },
    { type: 'progress.add', name: 'The river rises', visibility: 'public' },
  ])
  const prep = dialog(gm, 'Prep')
  await palette(gm, 'Prep')
  await prep.getByLabel('Encounter', { exact: true }).fill('The ford')
  await button(prep, 'New sorcerer').click()
  await dialog(gm, 'A new sorcerer, who waits offstage').getByLabel('Name', { exact: true }).fill('Vesh')
  await gm.keyboard.press('Enter')
  await expect(gm.getByText('Vesh waits offstage.')).toBeVisible()
  await expect(panel(gm, 'Vesh')).toBeHidden()

  await palette(gm, 'Prep')
  await button(prep, 'Add a character').click()
  await prep.getByLabel('To the players').selectOption('Revealed')
  await button(prep, 'Keep it').click()
  await clickAgain(button(prep, 'Put in play'))
  await expect(players.getByText('Vesh', { exact: true })).toBeVisible()

  await button(gm, 'End scene').click()
  const offer = gm.getByRole('region', { name: 'After the scene' })
  await offer.getByLabel('Ferryman').uncheck()
  await clickAgain(button(gm, 'To noon'))
  await expect(gm.getByTestId('clock')).toContainText('12:00')
  await expectAccessible(gm)
  await button(offer, 'Clear the stage').click()
  await expect(offer).toBeHidden()
  await expect(panel(gm, 'Vesh')).toBeHidden()
  await expect(players.getByText('0/4')).toBeHidden()
  await button(gm, 'Undo').click()
  await expect(panel(gm, 'Vesh')).toBeVisible()
  await expect(players.getByText('0/4')).toBeVisible()
})

test('six sorcerers and a fight of twelve fit a small laptop, and the display', async ({ play }) => {
  const { gm, players } = await play('secret-fire')
  await gm.keyboard.press('=')
  await gm.getByLabel(/^Add: how many/).fill('4 guards 6, Captain Vesh 14, Hound 5, Ghoul 8')
  await gm.getByLabel('Players see them').check()
  await button(gm, 'Add ↵').click()
  await gm.getByLabel('Initiative dice for everyone').fill('2d6')
  await gm.keyboard.press('Enter')
  await expect(order(gm).getByRole('listitem')).toHaveCount(12)
  await gm.keyboard.press('Escape')
  await gm.keyboard.press('n')
  await gm.keyboard.press('n')
  for (const part of [order(gm).getByRole('list'), gm.getByRole('region', { name: 'At the table' })])
    expect(
      await part.evaluate((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight),
    ).toBe(true)
  await expect(players.getByRole('list', { name: 'Turn order' }).getByRole('listitem')).toHaveCount(11)
  for (const card of await players.getByRole('article').all()) await expect(card).toBeInViewport({ ratio: 1 })
  await place(gm, 'Ghoul').click()
  await expect(gm.getByLabel('Amount')).toBeFocused()
  await expectAccessible(gm)
  await expectAccessible(players)
})

test('in a long order, whoever acts and whoever is next stay in sight on both screens @sweep', async ({ play }) => {
  const crowd = Array.from({ length: 20 }, (_, at) => person(`Guard${at}`, 5))
  const { gm, players } = await play([...crowd, ...joined(...crowd.map(({ id }) => id))])
  for (const { name } of [...crowd, crowd[0]]) {
    await gm.keyboard.press('n')
    for (const page of [gm, players]) {
      await expect(acting(page).locator('.name')).toHaveText(name)
      await expect(acting(page)).toBeInViewport({ ratio: 0.95 })
    }
    await expect(players.getByText('Next', { exact: true })).toBeInViewport()
    if (name !== 'Guard19') await expect(gm.locator('li[aria-current=step] + li')).toBeInViewport({ ratio: 0.95 })
  }
})

test('five sorcerers with health keep their paths on the display', async ({ play }) => {
  const five = ['a', 'b', 'c', 'd', 'e'].map((id) => ({ ...asha, id, name: `Asha ${id}` }))
  const healths = five.map(({ id }) => ({ type: 'character.edit', character: id, health: 24 }))
  const { players } = await play([...five, ...healths, { type: 'fight.join-all' }, { type: 'fight.next' }])
  const paths = players.getByRole('article').locator('.line .clip')
  await expect(paths).toHaveText(Array(5).fill('Blood Path'))
  expect(await paths.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)).toBe(0)
})

test('of two with one name, the display lists apart the one who is not in the fight', async ({ play }) => {
  const twins = ['one', 'other'].map((id) => ({ type: 'character.add', id, name: 'Guard', hidden: false }))
  const { players } = await play([...twins, ...joined('one')])
  for (const name of ['Turn order', 'Others and effects'])
    await expect(players.getByRole('list', { name }).getByRole('listitem')).toHaveText([/Guard/])
})

test('players go on seeing what a secret wound ended, until the GM ends it for them', async ({ play }) => {
  const { gm, players } = await play([
    ...PARTY,
    ...joined('ghoul', 'lurker', 'brann'),
    { type: 'timer.add', title: 'Miasma', sorcerer: 'ghoul', hold: 'concentration', lasts: { kind: 'scene' } },
    { type: 'character.wound', characters: ['ghoul'], amount: 9, visibility: 'gm' },
  ])
  for (const name of ['Ghoul', 'Lurker']) {
    await gm.keyboard.press('n')
    await expect(acting(gm)).toContainText(name)
    await expect(acting(players)).toContainText('Ghoul')
  }
  await expect(gm.getByText('Players think that')).toContainText('Miasma still runs')
  await expect(players.locator('body')).toContainText('Miasma')
  await button(gm, 'End Miasma').click()
  await expect(players.locator('body')).not.toContainText('Miasma')
})

test('a hidden foe is revealed from the desk, which lets go of them when the stage is cleared', async ({ play }) => {
  const { gm, players } = await play([...PARTY, ...joined('lurker', 'brann'), { type: 'fight.next' }])
  await expect(desk(gm).getByRole('heading').first()).toHaveText('Lurker')
  await button(desk(gm), 'Reveal').click()
  await expect(acting(players)).toContainText('Lurker')
  await expect(button(desk(gm), 'Reveal')).toBeHidden()
  await button(gm, 'End scene').click()
  await button(gm, 'Clear the stage').click()
  await expect(desk(gm).getByRole('heading').first()).toHaveText('Brann')
})

test('a foe’s stat block is reached from the order, and says which of two alike it is', async ({ play }) => {
  const { gm } = await play([...PARTY, person('Ghoul', 3, { id: 'second' }), ...joined('brann', 'ghoul', 'second')])
  await order(gm)
    .getByRole('button', { name: /^Ghoul \(2\)/ })
    .click()
  await button(dialog(gm, 'Ghoul (2)'), 'Stat block').click()
  await expect(gm.getByRole('dialog')).toBeHidden()
  await expect(desk(gm).getByRole('heading').first()).toHaveText('Ghoul (2)')
  await expect(desk(gm)).toContainText('3/3')
})

test('a timer is made to end with another’s turn', async ({ play }) => {
  const { gm } = await play([
    ...PARTY,
    ...joined('brann', 'ghoul'),
    { type: 'fight.next' },
    { type: 'timer.add', title: 'Smoke', lasts: { kind: 'rounds', rounds: 1 } },
  ])
  const smoke = button(side(gm, 'Workings'), /Smoke/)
  await smoke.click()
  await gm.getByLabel('Ends on the turn of').selectOption('Ghoul')
  await expect(button(gm, 'Undo')).toHaveAttribute('title', 'Undo: End a timer on a turn')
  await gm.getByLabel('At its').selectOption('End')
  await button(dialog(gm, 'Smoke'), 'Close').click()
  for (const name of ['Ghoul', 'Brann', 'Ghoul']) {
    await gm.keyboard.press('n')
    await expect(acting(gm)).toContainText(name)
  }
  await expect(smoke).toBeVisible()
  await gm.keyboard.press('n')
  await expect(smoke).toBeHidden()
})

test('the palette lists the rules of no game that is not played', async ({ play }) => {
  const { gm } = await play([...PARTY, { type: 'prep.foe', name: 'Ruler' }])
  await gm.keyboard.press('ControlOrMeta+k')
  await gm.keyboard.type('rule')
  // Answers come in order, so the rules have come once the foe has.
  await expect(gm.getByRole('option', { name: /^Ruler/ })).toBeVisible()
  await expect(gm.getByRole('option', { name: 'Rules reference' })).toBeVisible()
  await expect(gm.getByRole('option', { name: / rule: / })).toHaveCount(0)
})
