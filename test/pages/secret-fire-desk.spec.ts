import demo from '../../resources/secret-fire/demo.json' with { type: 'json' }
import { asha, mira, suvarna } from '../secret-fire/company'
import {
  aim,
  button,
  desk,
  dialog,
  expect,
  expectAccessible,
  holdAnswers,
  palette,
  panel,
  side,
  test,
} from './fixtures'

const cell = (gm, name: string) => desk(gm).getByRole('button', { name: new RegExp(`^${name}`) })
const dice = (within) => within.getByLabel('Dice', { exact: true })
const costs = (gm) => gm.getByRole('list', { name: 'The Costs in full' }).getByRole('listitem')
const journal = (gm) => side(gm, 'Journal')
const castBy = (more) => ({ type: 'secret-fire.cast', sorcerer: 'asha', domain: 'harm', magnitude: 'first', ...more })

test('Costs and real damage dice are entered beside the roll, with no mouse', async ({ play }) => {
  const { gm } = await play([asha])
  await cell(gm, 'First Harm').waitFor()
  await gm.keyboard.press('Shift+H')
  await gm.keyboard.press('k')
  await expect(costs(gm)).toHaveCount(2)
  await gm.keyboard.type('5 5')
  await gm.keyboard.press('Shift+Tab')
  await gm.keyboard.type('6 5\n\n')
  await expect(journal(gm)).toContainText('Asha works Second Harm: 11 damage')
  await expect(side(gm, 'Owed')).not.toContainText('Cost')
  await expect(gm.getByLabel('Damage')).toHaveValue('')
})

test('Costs go when fewer are due', async ({ play }) => {
  const { gm } = await play([asha])
  await cell(gm, 'Second Harm').click()
  await gm.keyboard.press('k')
  await expect(costs(gm)).toHaveCount(2)
  await gm.keyboard.press('ArrowUp')
  await expect(costs(gm)).toHaveCount(1)
  await gm.keyboard.press('ArrowUp')
  await expect(costs(gm)).toHaveCount(0)
})

test('the desk stays up for the next sorcerer, and keeps nothing of the last', async ({ play }) => {
  const { gm } = await play([asha, mira])
  await cell(gm, 'Second Harm').click()
  await gm.keyboard.type('k4 3')
  await expect(costs(gm)).toHaveCount(2)
  await button(desk(gm), 'Haste').click()
  const grid = await desk(gm).getByRole('group', { name: 'Domain and Magnitude' }).elementHandle()

  await gm.keyboard.press('2')
  await expect(desk(gm)).toContainText('Mira works')
  expect(await grid.evaluate((element) => element.isConnected)).toBe(true)
  await expect(costs(gm)).toHaveCount(0)
  await expect(dice(desk(gm))).toHaveValue('')
  await expect(button(desk(gm), 'Haste')).toHaveAttribute('aria-pressed', 'false')
  await gm.keyboard.press('Enter')
  await expect(dice(desk(gm))).toBeFocused()

  await button(panel(gm, 'Asha'), 'Asha').click()
  await expect(cell(gm, 'Second Harm')).toHaveAttribute('aria-pressed', 'true')
  await button(desk(gm), 'Haste').click()
  await expect(costs(gm)).toHaveCount(2)
})

test('a number typed right after N chooses on the new turn', async ({ play }) => {
  const { gm } = await play([asha, mira, { type: 'fight.join-all' }, { type: 'fight.next' }])
  const release = await holdAnswers(gm)
  await expect(desk(gm)).toContainText('Asha works')
  await gm.keyboard.type('n1')
  release()
  await expect(gm.locator('[aria-current=step]')).toContainText('Mira')
  await expect(desk(gm)).toContainText('Asha works')
})

test('a cast is followed by one question to the host, for the desk’s new prices', async ({ play }) => {
  const { gm } = await play([asha])
  const calls: string[] = []
  gm.on('websocket', (socket) => socket.on('framesent', ({ payload }) => calls.push(JSON.parse(String(payload)).m)))
  await gm.reload()
  await cell(gm, 'Second Harm').click()
  await gm.keyboard.type('5 5')
  await expect(desk(gm)).toContainText('succeeds')
  await gm.keyboard.press('Enter')
  await expect(cell(gm, 'Second Harm.*more than the pool holds')).toBeVisible()
  expect(calls.slice(calls.indexOf('act')).filter((call) => call !== 'saveDraft')).toEqual(['act', 'ask'])
})

test('a cell and a precedent change only what they are about', async ({ play }) => {
  const { gm } = await play([asha, castBy({ title: 'Swift feet', domain: 'travel', anchor: 'a cord', dice: '=9' })])
  for (const name of ['Resisted', 'Haste', 'Apprentice']) await button(desk(gm), name).click()
  await cell(gm, 'First Ward').click()
  await gm.getByLabel('Name of the working').fill('swi')
  await gm.getByRole('option', { name: /Swift feet/ }).click()
  await expect(cell(gm, 'First Travel')).toHaveAttribute('aria-pressed', 'true')
  for (const name of ['Resisted', 'Haste', 'Apprentice'])
    await expect(button(desk(gm), name)).toHaveAttribute('aria-pressed', 'true')
})

test('a ritual of rounds keeps all that was set for it on the desk', async ({ play }) => {
  const { gm } = await play([asha])
  for (const name of ['Apprentice', 'Resisted', 'Ritual']) await button(desk(gm), name).click()
  await aim(gm, 'Tuk')
  await gm.getByLabel('Their dice').fill('=3')
  await gm.getByLabel('Damage').fill('6')
  await gm.getByLabel('It takes').fill('2 rounds')
  await gm.keyboard.press('Enter')
  await button(side(gm, 'Workings'), /^First Harm.*2 rounds/).click()
  const ritual = dialog(gm, /^Ritual/)
  await expect(ritual.getByRole('group', { name: 'Target: Tuk' })).toBeVisible()
  await button(ritual, 'Roll').click()
  await expect(ritual).not.toContainText('not yet named')
  await dice(ritual).fill('1 4 4')
  await dice(ritual).press('Enter')
  await expect(journal(gm)).toContainText('Asha completes First Harm: 6 damage; it takes hold on Tuk')
})

test('a ritual that is ready takes its dice at once', async ({ play }) => {
  const { gm } = await play([asha])
  await button(desk(gm), 'Ritual').click()
  await gm.getByLabel('It takes').fill('1 hour')
  await gm.keyboard.press('Enter')
  await button(side(gm, 'Workings'), /^First Harm/).click()
  await button(gm, 'Skip to its end').click()
  await expect(dice(dialog(gm, /^Ritual/))).toBeFocused()
  await gm.keyboard.press('Escape')
  await button(side(gm, 'Workings'), /^First Harm/).click()
  await expect(dice(dialog(gm, /^Ritual/))).toBeFocused()
})

test('of two characters with one name, the one picked resists', async ({ play }) => {
  const { gm } = await play([asha, mira, { ...suvarna, name: 'Mira' }])
  await cell(gm, 'First Control').click()
  await aim(gm, 'Mira (2)')
  await gm.getByLabel('Their dice').fill('3 3')
  await dice(gm).fill('=14')
  await dice(gm).press('Enter')
  await expect(journal(gm)).toContainText('Mira resists')
})

test('a target’s career, boon and number are there the next time', async ({ play }) => {
  const stats = { numbers: { Mind: 1, Soldier: 2 } }
  const { gm } = await play([asha, { type: 'character.add', id: 'ruk', name: 'Captain Ruk', hidden: false, stats }])
  const figure = gm.getByLabel('Mind plus one career')
  const control = async () => {
    await cell(gm, 'First Control').click()
    await aim(gm, 'ruk')
  }
  await control()
  await expect(figure).toHaveAttribute('placeholder', '1')
  await gm.getByLabel('Career', { exact: true }).selectOption('Soldier')
  await gm.getByLabel('Boon').check()
  await gm.getByLabel('Their dice').fill('1 4 5')
  await dice(gm).pressSequentially('=12\n')
  await expect(journal(gm)).toContainText('Captain Ruk resists')
  await control()
  await expect(figure).toHaveAttribute('placeholder', '3')
  await expect(gm.getByLabel('Boon')).toBeChecked()
})

test('of two Marks owed, the one described is the one settled', async ({ play }) => {
  const owing = (text) => ({ type: 'secret-fire.consequence', sorcerer: 'asha', severity: 'minor', text })
  const { gm } = await play([asha, owing('Frost. Mark: Cold hands'), owing('Smoke. Mark: Soot')])
  await button(side(gm, 'Owed').getByRole('listitem').filter({ hasText: 'Smoke' }).last(), 'Describe it').click()
  await expect(gm.getByLabel('The Mark that is owed')).toHaveValue('Soot')
  await button(gm, 'Give the Mark').click()
  await expect(panel(gm, 'Asha')).toContainText('1 Mark')
  await expect(side(gm, 'Owed')).toContainText('Frost')
  await expect(side(gm, 'Owed')).not.toContainText('Smoke')
})

test('all four Magnitudes are seen side by side, and one is taken from there', async ({ play }) => {
  const { gm } = await play([asha])
  await cell(gm, 'First Ward').click()
  await gm.keyboard.press('Shift+Q')
  const examples = dialog(gm, 'Which Magnitude?')
  for (const name of ['Cantrip', 'First', 'Second', 'Third'])
    await expect(examples.getByRole('region', { name })).toBeInViewport({ ratio: 1 })
  await expectAccessible(gm)
  await button(examples, 'Sealed for a week').click()
  await expect(cell(gm, 'Second Ward')).toHaveAttribute('aria-pressed', 'true')
  await expect(desk(gm)).toContainText('7 days, anchored')
  await expect(dice(gm)).toBeFocused()
})

test('going to a day in the forecast ends the scene', async ({ play }) => {
  const { gm } = await play([asha, castBy({ title: 'Thread', domain: 'ward', dice: '=9' })])
  await expect(panel(gm, 'Asha')).toContainText('Thread')
  await palette(gm, 'Forecast')
  await button(gm, 'Skip to Day 2, 00:00').first().click()
  await expect(panel(gm, 'Asha')).toContainText('13 / 13')
  await expect(panel(gm, 'Asha').getByRole('paragraph')).toHaveCount(0)
})

test('a working lands on those who are picked from the fight', async ({ play }) => {
  const foes = { type: 'fight.add', text: 'Ogre 20 @12, 4 guards 6 @9, Wolf 7 @5', hidden: false }
  const { gm } = await play([asha, mira, foes, { type: 'fight.join-all' }])
  const fighters = desk(gm).getByRole('group', { name: 'Targets' })
  await cell(gm, 'First Harm').click()
  await button(fighters, 'Aim at Ogre').click()
  await button(fighters, 'Aim at Wolf').click()
  await gm.keyboard.type('5 5')
  await gm.keyboard.press('Shift+Tab')
  await gm.keyboard.type('4\n\n')
  await expect(journal(gm)).toContainText('Ogre −4 (16 of 20) · Wolf −4 (3 of 7)')

  await cell(gm, 'First Control').click()
  await button(fighters, 'Aim at Ogre').click()
  await button(fighters, 'Aim at Wolf').click()
  await gm.getByLabel('Their dice').first().fill('=3')
  await gm.getByLabel('How they take it').last().selectOption('none')
  await dice(desk(gm)).fill('=12')
  await gm.keyboard.press('Enter')
  await expect(journal(gm)).toContainText('it takes hold on Ogre; Wolf resists')
  await expectAccessible(gm)
})

test('with haste, effect only and concentration, every choice and sum stays in sight', async ({ play }) => {
  const { gm } = await play([...demo.commands, { type: 'prep.play', prep: 'watch' }, { type: 'fight.join-all' }])
  await button(panel(gm, 'Asha'), 'Asha').click()
  await button(desk(gm), 'Haste').click()
  await button(desk(gm), 'Public').click()
  for (const part of [
    button(desk(gm), 'Drop it'),
    gm.getByLabel('The effect, as players see it'),
    desk(gm).getByRole('button', { name: /^Haste: \+1 Magnitude/ }),
    desk(gm).getByRole('link', { name: 'First 5' }),
    desk(gm).getByText('against'),
    cell(gm, 'Third Harm'),
  ])
    await expect(part).toBeInViewport({ ratio: 1 })
})
