import { asha, devan } from '../secret-fire/company'
import { button, desk, dialog, expect, expectAccessible, palette, panel, side, test } from './fixtures'

const editor = (gm) => dialog(gm, 'Secret Fire: house numbers')
const cell = (gm, name: string) => desk(gm).getByRole('button', { name: new RegExp(`^${name}`) })
const open = (gm) => palette(gm, 'Secret Fire house numbers')

test('a number is changed, weighed, kept and reset', async ({ play }) => {
  const { gm } = await play([asha, devan])
  await cell(gm, 'First Harm').waitFor()
  await palette(gm, 'Settings')
  await button(dialog(gm, 'Settings'), 'Secret Fire').click()
  await button(gm, 'House numbers…').click()
  await editor(gm).getByLabel('Price in Fire: First', { exact: true }).fill('7')
  await editor(gm).getByLabel('Target numbers: First', { exact: true }).fill('11')
  await expect(editor(gm).getByRole('row', { name: /First Harm/ })).toContainText('3 → 2')
  await expectAccessible(gm)
  await button(editor(gm), 'Reset Target numbers: First').click()
  await button(gm, 'Keep the changes').click()
  await expect(editor(gm)).toBeHidden()
  await gm.keyboard.press('Escape')
  await expect(cell(gm, 'First Harm')).toHaveAccessibleName(/6 Fire · 92%/)
  await expect(desk(gm).getByRole('link', { name: 'First 7' })).toHaveAttribute('title', /A table ruling/)

  await open(gm)
  const price = editor(gm).getByLabel('Price in Fire: First', { exact: true })
  await button(gm, 'Reset all').click()
  await expect(price).not.toHaveValue('7')
  await gm.keyboard.press('ControlOrMeta+z')
  await expect(price).toHaveValue('7')
  await gm.keyboard.press('ControlOrMeta+Shift+z')
  await expect(price).not.toHaveValue('7')
  await button(gm, 'Keep the changes').click()
  await expect(cell(gm, 'First Harm')).toHaveAccessibleName(/4 Fire/)
})

test('new Domains and a new Path reach the sheet and fit the desk', async ({ play }) => {
  const { gm } = await play([asha])
  await cell(gm, 'First Harm').waitFor()
  await open(gm)
  for (const name of ['Weather', 'Necromancy', 'Heal', 'Time and Fate']) {
    await gm.getByLabel('A new Domain').fill(name)
    await gm.keyboard.press('Enter')
  }
  await expect(gm.getByLabel('A new Domain')).toBeDisabled()
  await gm.getByLabel('A new Path').fill('Storm')
  await gm.keyboard.press('Enter')
  await button(gm.getByRole('group', { name: 'Storm: Favors' }), 'Weather').click()
  await button(gm, 'Remove Blood').click()
  await expect(editor(gm)).toContainText('Asha walks the Blood Path')
  await button(gm, 'Restore Blood').click()
  await button(gm, 'Keep the changes').click()
  await expect(editor(gm)).toBeHidden()

  await palette(gm, 'Asha: sheet')
  await gm.getByLabel('Path').selectOption({ label: 'Storm: Weather' })
  await gm.getByLabel('Sorcerer rank').press('Enter')
  await expect(panel(gm, 'Asha')).toContainText('Storm 3')
  await cell(gm, 'First Weather').click()
  await expect(desk(gm)).toContainText('Storm favors Weather')
  await expect(cell(gm, 'Third Time and Fate')).toBeInViewport({ ratio: 1 })
  await gm.keyboard.type('5 5\n')
  await expect(side(gm, 'Journal')).toContainText('Asha works First Weather')

  await open(gm)
  await button(gm, 'Remove Weather').click()
  await button(gm, 'Keep the changes').click()
  await expect(cell(gm, 'First Harm')).toHaveAttribute('aria-pressed', 'true')
  await expect(side(gm, 'Journal')).toContainText('Asha works First Weather')
})

for (const [demo, game, number, value, row] of [
  ['exalted', 'Exalted', 'Circles: Terrestrial: Willpower', '2', /8 → 4/],
  ['amber', 'Amber', 'Power: A power', '50', /Power, Pattern.*\d+ → \d+/],
  ['spelljammer', 'Spelljammer', 'Split: Two targets', '-40', /Split in two.*% → \d+%/],
] as const)
  test(`${game}’s numbers are weighed and kept in the same editor`, async ({ play }) => {
    const { gm } = await play(demo)
    await palette(gm, `${game} house numbers`)
    const numbers = dialog(gm, `${game}: house numbers`)
    await numbers.getByLabel(number, { exact: true }).fill(value)
    await expect(numbers.getByRole('row').filter({ hasText: row }).first()).toBeVisible()
    await button(gm, 'Keep the changes').click()
    await expect(side(gm, 'Journal')).toContainText(`${game} house numbers change`)
  })
