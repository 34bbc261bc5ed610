import { asha, mira, sorcerer, suvarna } from '../secret-fire/company'
import { aim, button, desk, expect, palette, panel, side, skip, test } from './fixtures'

const cell = (gm, name: string) => desk(gm).getByRole('button', { name: new RegExp(`^${name}`) })
const dice = (within) => within.getByLabel('Dice', { exact: true })

async function roll(within, typed: string) {
  await dice(within).fill(typed)
  await dice(within).press('Enter')
}

test('a routine cast is three keys, and the arithmetic is echoed first', async ({ play }) => {
  const { gm, players } = await play([asha, mira])
  await expect(cell(gm, 'First Harm')).toHaveAccessibleName('First Harm · 4 Fire · 92%')
  await gm.keyboard.press('2')
  await gm.keyboard.press('b')
  await gm.keyboard.type('6 2')
  await expect(desk(gm).getByRole('status')).toHaveText('8 + 5 = 13, succeeds')
  await gm.keyboard.press('Enter')
  await expect(panel(players, 'Mira')).toContainText('10 / 14')
  await expect(panel(gm, 'Mira')).toContainText('10 / 14')

  await gm.keyboard.press('1')
  await gm.keyboard.press('w')
  await gm.keyboard.press('ArrowUp')
  await gm.keyboard.press('Space')
  await expect(panel(gm, 'Asha')).toContainText('12 / 13')
})

test('haste, an apprentice and a bonus die need no mouse either', async ({ play }) => {
  const { gm } = await play([asha])
  await cell(gm, 'First Harm').waitFor()
  for (const key of 'uyx') await gm.keyboard.press(key)
  await expect(gm.getByLabel('Bonus dice')).toBeFocused()
  await gm.keyboard.type('1\n')
  await expect(dice(gm)).toBeFocused()
  await gm.keyboard.type('1 2 3 4\n')
  await expect(side(gm, 'Journal')).toContainText('3+4 (dropped 1, 2) + 4 = 11 against 9')
  await expect(side(gm, 'Owed')).toContainText('Asha: 1 Cost First Harm')
})

test('bad dice and an overdraft change nothing until the GM says so', async ({ play }) => {
  const { gm } = await play([asha])
  await cell(gm, 'Third Travel').click()
  await roll(gm, '7 7')
  await expect(gm.getByRole('alert')).toContainText('a d6 shows 1 to 6')
  await roll(gm, '5 5')
  await expect(gm.getByRole('dialog')).toContainText('Asha has 13 Fire, and this costs 15')
  await expect(panel(gm, 'Asha')).toContainText('13 / 13')
  await gm.keyboard.press('Enter')
  await expect(panel(gm, 'Asha')).toContainText('−2 / 12')
})

test('a hidden sorcerer’s cast is resisted by one target, and is lesser on another', async ({ play }) => {
  const { gm, players } = await play([mira, suvarna])
  await gm.keyboard.press('2')
  await cell(gm, 'First Control').click()
  await aim(gm, 'mira')
  await gm.getByLabel('Their dice').fill('3 3')
  await aim(gm, 'Tuk')
  await gm.getByLabel('Their dice').last().fill('=14')
  await button(desk(gm), 'GM only').click()
  await gm.getByLabel('The effect, as players see it').fill('Mira is held')
  await roll(gm, '2 2')
  await button(side(gm, 'Owed'), 'Lesser').click()
  await expect(side(gm, 'Journal')).toContainText('a lesser effect on Mira; Tuk resists')
  await expect(players.getByRole('list', { name: 'Others and effects' })).toHaveText('Mira is held')
  expect(await players.content()).not.toMatch(/suvarna/i)
})

test('a ritual is broken halfway, and fails', async ({ play }) => {
  const { gm, players } = await play([mira])
  await cell(gm, 'Second Bind').click()
  await gm.getByLabel('Name of the working').fill('The mask')
  await expect(button(gm, /^2 Costs/)).toBeVisible()
  await button(gm, 'Roll the Costs').click()
  await expect(gm.getByRole('list', { name: 'The Costs in full' }).getByRole('listitem')).toHaveCount(2)
  await button(gm, 'Ritual').click()
  await gm.getByLabel('It takes').fill('2 hours')
  await gm.keyboard.press('Enter')
  await expect(panel(players, 'Mira')).toContainText(/5 \/ 14.*The mask\s*2 h/)

  await skip(gm, '1 hour')
  await button(side(gm, 'Workings'), /^The mask/).click()
  await gm.getByRole('dialog').getByRole('checkbox').first().check()
  await expect(side(gm, 'Workings')).toContainText(/1 of 2 Costs met\s*1 h/)
  await button(gm, 'It fails').click()
  await expect(side(gm, 'Owed')).toContainText('Mira: Major consequence')
  await expect(panel(gm, 'Mira')).toContainText('5 / 14')
  await expect(panel(gm, 'Mira').getByRole('paragraph')).toHaveCount(0)
})

test('a Third Magnitude takes a point for good, and its consequence leaves a Mark', async ({ play }) => {
  const { gm, players } = await play([mira])
  await cell(gm, 'Third Transform').click()
  await button(gm, 'Show the stakes').click()
  await expect(players.getByRole('status')).toContainText('14 Fire · 17% to reach 15')
  await roll(gm, '6 5')
  await expect(panel(players, 'Mira')).toContainText('0 / 13')
  await expect(panel(players, 'Mira')).not.toContainText(/mark/i)
  await button(side(gm, 'Owed').getByRole('listitem').filter({ hasText: 'Catastrophic' }), 'Pick').click()
  await gm.getByLabel('A result, a word to find').fill('66')
  await gm.keyboard.press('Enter')
  await button(gm, 'Describe it').click()
  await expect(gm.getByLabel('The Mark that is owed')).toHaveValue(/A small flame/)
  await button(gm, 'Give the Mark').click()
  await expect(panel(players, 'Mira')).toContainText('A small flame stands over their head')
  await expect(panel(gm, 'Mira')).toContainText('1 Mark')
})

test('last week’s armor is amended, with the change shown first', async ({ play }) => {
  const cast = {
    type: 'secret-fire.cast',
    sorcerer: 'mira',
    title: 'The jar',
    domain: 'bind',
    magnitude: 'second',
    dice: '=12',
  }
  const { gm } = await play([mira, cast, { type: 'clock.skip', to: '1 week' }])
  await gm.keyboard.press('n')
  await button(side(gm, 'Journal'), /The jar/).click()
  await button(gm, 'Amend…').click()
  await gm.getByLabel('Armor worn').selectOption('Medium')
  await expect(gm.getByRole('dialog')).toContainText('Mira has 3 of 14 Fire today, not 5 of 14.')
  await expect(panel(gm, 'Mira')).toContainText('5 / 14')
  await button(gm, 'Amend').click()
  await expect(panel(gm, 'Mira')).toContainText('3 / 14')
  await expect(button(side(gm, 'Journal'), /^Mira works/)).toContainText('Amended')
})

test('a precedent comes back in one key, and a sum leads to its rule', async ({ play }) => {
  const cast = {
    type: 'secret-fire.cast',
    sorcerer: 'asha',
    title: 'Swift feet',
    domain: 'travel',
    magnitude: 'first',
    anchor: 'a cord',
  }
  const { gm } = await play([{ ...asha, sheet: { ...asha.sheet, armor: 'light' } }, cast])
  await gm.getByLabel('Name of the working').fill('swi')
  await expect(gm.getByRole('option', { name: /Swift feet/ })).toBeVisible()
  await gm.keyboard.press('Tab')
  await expect(cell(gm, 'First Travel')).toHaveAttribute('aria-pressed', 'true')
  await expect(desk(gm)).toContainText('The scene, anchored')
  await expect(dice(gm)).toBeFocused()
  await gm.getByRole('link', { name: 'Armor 1' }).click()
  await expect(gm.getByText('Light, medium and heavy armor add')).toBeVisible()
})

test('the forecast goes to the day she can afford it, stopping for a curse on the way', async ({ play }) => {
  const curse = {
    type: 'timer.add',
    title: 'Buried name',
    purpose: 'ripening',
    visibility: 'gm',
    lasts: { kind: 'until', time: 'day 5' },
  }
  const { gm, players } = await play([sorcerer('mira', { ...mira.sheet, spent: { moon: 9 } }), curse])
  await palette(gm, 'Forecast')
  await button(gm, 'Skip to Day 22, 00:00').click()
  await expect(gm.getByText('Stopped for “Buried name”')).toBeVisible()
  await expect(players.getByRole('heading', { level: 1 })).toContainText('Day 5')
  expect(await players.content()).not.toContain('Buried')
  await button(gm, 'Skip… T').click()
  await expect(gm.getByRole('dialog', { name: 'Skip time' })).toContainText('Mira +4 Fire (9)')
  await gm.keyboard.press('Enter')
  await expect(panel(players, 'Mira')).toContainText('9 / 14')
})
