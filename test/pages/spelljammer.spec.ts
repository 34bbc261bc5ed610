import type { Page } from '@playwright/test'
import { sweepIf } from '../support/sweep'
import {
  button,
  desk,
  dialog,
  expect,
  expectAccessible,
  holdAnswers,
  panel,
  side,
  test,
  watchCommands,
} from './fixtures'

const dice = (gm: Page) => desk(gm).getByLabel('Dice')
const lastCast = (gm: Page) => desk(gm).getByRole('region', { name: 'Last cast' })
const level = (gm: Page, name: string) =>
  desk(gm)
    .getByRole('row')
    .filter({ has: gm.getByRole('rowheader', { name, exact: true }) })

async function choose(gm: Page, key: string, name: string) {
  await gm.keyboard.press(key)
  await expect(desk(gm).getByRole('heading')).toHaveText(`${name} casts`)
}

async function roll(gm: Page, typed: string) {
  await expect(dice(gm)).toBeFocused()
  await gm.keyboard.type(typed)
  await gm.keyboard.press('Enter')
}

test('a new mage writes in a spell, misses, is saved by the Pool, splits it among four, and rests', async ({
  play,
}) => {
  const { gm, players } = await play([{ type: 'scene.name', name: 'The cliff' }])
  await gm.keyboard.press('a')
  await gm.getByLabel('Game').selectOption('Spelljammer')
  await gm.getByLabel('Name', { exact: true }).fill('Darius')
  await gm.getByLabel('MA', { exact: true }).fill('20')
  await gm.getByLabel('Sorcery rank').fill('6')
  await gm.keyboard.press('Enter')
  await expect(panel(gm, 'Darius')).toContainText('Skill 45')

  await desk(gm).getByLabel('Find a spell').fill('Levitation')
  await button(desk(gm), 'New spell').click()
  await expect(gm.getByLabel('Cast chance')).toBeFocused()
  await gm.keyboard.type('45')
  await gm.getByLabel('Spell points', { exact: true }).fill('2')
  await gm.getByLabel('Lasts').selectOption('Clock time')
  await gm.getByLabel('For, or until').fill('2 hours')
  await gm.keyboard.press('Enter')

  await expect(dice(gm)).toBeFocused()
  await gm.keyboard.type('fzz')
  await gm.keyboard.press('Escape')
  await button(desk(gm), /^Levitation/).dblclick()
  await expect(dice(gm)).toBeFocused()
  await gm.keyboard.type('vvv')
  await expect(level(gm, 'Success')).toHaveText(/10%\s*30 min each/)
  await expect(desk(gm).getByRole('rowheader')).toHaveCount(7)
  await roll(gm, '51')
  await expect(players.getByText('6 from the Spell Pool would save it')).toBeVisible()
  await expect(button(side(gm, 'Owed'), 'Spend 6')).toBeVisible()

  await gm.keyboard.press('n')
  await expect(players.getByText('Round 1')).toBeVisible()
  const release = await holdAnswers(gm, /spelljammer\.standing/)
  await expect(button(side(gm, 'Owed'), 'Spend 6')).toBeVisible()
  await gm.keyboard.press('y')
  // Dice typed before the desk has caught up are kept for it.
  await expect(side(gm, 'Owed')).toContainText('Sorcery for Levitation')
  await gm.keyboard.type('95\n')
  release()
  await expect(lastCast(gm)).toContainText('Split 95 + 20')
  await expect(side(gm, 'Workings').getByText('30 min')).toHaveCount(4)
  await expect(players.getByText('Split: Success · 30 min each')).toBeVisible()
  await expect(panel(players, 'Darius')).toContainText('Spell Pool 9 of 15')

  await gm.keyboard.press('z')
  await button(gm, 'Rest').click()
  await expect(panel(players, 'Darius')).toContainText('Spell Pool 15 of 15')
})

test('an NPC’s Trickery stays off the display until someone notices', async ({ play }) => {
  const { gm, players } = await play('spelljammer')
  await choose(gm, '5', 'The purser')
  await gm.keyboard.type('qo')
  await roll(gm, '30 40')
  await expect(lastCast(gm)).toContainText('To notice: 3 × PER, if nearby')
  await gm.keyboard.press('n')
  await expect(players.getByText('Round 3')).toBeVisible()
  await expect(players.locator('body')).not.toContainText('Sour the Air')
  await button(gm, 'Someone noticed').click()
  await expect(players.getByText('The purser · Sour the Air')).toBeVisible()
  await expect(players.locator('body')).not.toContainText('PER')
})

test('a triad at double range takes two rounds, at a level that the GM picks', async ({ play }) => {
  const { gm, players } = await play('spelljammer')
  await choose(gm, '2', 'Orrin Vale')
  await gm.keyboard.type('qhhi@a gull')
  await gm.keyboard.press('Enter')
  await expect(button(gm, 'Pay and begin')).toBeFocused()
  await gm.keyboard.press('Shift+U')
  await expect(gm.getByLabel('The change to the description')).toBeFocused()
  await gm.keyboard.press('Enter')
  await expect(button(gm, 'Pay and begin')).toBeFocused()
  await gm.keyboard.press('u')
  await expect(button(desk(gm), 'Modify')).toHaveAttribute('aria-pressed', 'false')
  await gm.keyboard.press('Enter')
  await expect(panel(players, 'Orrin Vale').getByRole('img', { name: '7 of 20 spell points' })).toBeVisible()
  await expect(desk(gm)).toContainText('is still gathering')
  await gm.keyboard.press('n')
  await expect(desk(gm)).toContainText('is ready to roll')
  await button(gm, 'More…').click()
  await gm.getByRole('dialog').getByLabel('Triad').selectOption('Partial Success')
  await button(gm, 'Done').click()
  await dice(gm).focus()
  await roll(gm, '30')
  await expect(lastCast(gm)).toContainText('casts “Cinder Dart” on a gull: 3 × 4d6')
  await button(gm, 'Roll the damage').click()
  await expect(players.getByText(/Triad: Partial Success · \d+, \d+, \d+ damage/)).toBeVisible()
})

test('a Split lands on those picked and typed, with real damage dice, and is amended', async ({ play }) => {
  const { gm, players } = await play('spelljammer')
  await choose(gm, '1', 'Ilsabet')
  await gm.keyboard.type('qv@')
  await gm.keyboard.type('Pell, a gull')
  await gm.keyboard.press('Enter')
  await expect(button(desk(gm), 'a gull full')).toBeVisible()
  await roll(gm, '30')
  await expect(desk(gm)).toContainText('d100 for Split')
  await roll(gm, '95')
  await button(lastCast(gm), 'Pell full').click()
  await gm.keyboard.type('b21 30')
  await gm.keyboard.press('Enter')
  await expect(lastCast(gm)).toContainText('on Pell and a gull: 21, 30 damage; a lesser effect on Pell')
  await expect(side(gm, 'Journal')).toContainText('Pell −10 (10 of 20)')
  await expect(players.getByText('Split: Success · 21, 30 damage')).toBeVisible()

  await side(gm, 'Journal').getByText('21, 30 damage').click()
  await button(gm.getByRole('dialog'), /^Amend/).click()
  await dialog(gm, 'Amend the past').getByLabel('Spell points').fill('5')
  await expect(dialog(gm, 'Amend the past')).toContainText('17 of 26 spell points today, not 20 of 26')
  await gm.keyboard.press('Enter')
  await expect(panel(players, 'Ilsabet').getByRole('img', { name: '17 of 26 spell points' })).toBeVisible()
})

test('of two casts in hand, the one taken up is rolled, with the secrecy and targets on the desk', async ({ play }) => {
  const spells = [{ name: 'Drowse', chance: 60, duration: { kind: 'scene' } }]
  const begin = { type: 'spelljammer.begin', sorcerer: 'ana', spell: 'Drowse', increaseRange: 2 }
  const { gm, players } = await play([
    { type: 'sorcerer.add', id: 'ana', name: 'Ana', system: 'spelljammer', sheet: { spells } },
    { type: 'sorcerer.add', id: 'bo', name: 'Bo', system: 'spelljammer', sheet: {} },
    { ...begin, id: 'first' },
    { ...begin, id: 'second', increaseRange: 3, targets: ['the cook'] },
  ])
  const sent = await watchCommands(gm)
  await side(gm, 'Workings').getByText('range ×3').click()
  await expect(button(desk(gm), 'the cook full')).toBeVisible()
  await button(desk(gm), 'Public').click()
  await button(desk(gm), 'Effect only').click()
  await choose(gm, '2', 'Bo')
  await choose(gm, '1', 'Ana')
  await expect(button(desk(gm), 'GM only')).toBeVisible()
  await desk(gm).getByRole('combobox', { name: 'Aim at' }).fill('Bo')
  await dice(gm).focus()
  await roll(gm, '30')
  await expect(side(gm, 'Workings')).toContainText('on Bo')
  expect(sent).toMatchObject([
    { timer: 'second', visibility: 'gm', targets: [{ took: 'full' }, { character: 'bo', took: 'full' }] },
  ])
  await expect(players.locator('body')).not.toContainText('The spell takes')
})

for (const colorScheme of ['dark', 'light'] as const)
  test(`the desk and its dialogs are accessible in the ${colorScheme} theme${sweepIf(colorScheme === 'light')}`, async ({
    play,
  }) => {
    test.slow()
    const { gm } = await play('spelljammer')
    await gm.emulateMedia({ colorScheme })
    await choose(gm, '3', 'Pell')
    await expect(button(gm, 'Let it miss')).toBeVisible()
    await expectAccessible(gm)
    await gm.keyboard.type('qvoh')
    await expect(desk(gm)).toContainText('Split and Triad are opposites')
    await expectAccessible(gm)
    await roll(gm, '00')
    await expect(lastCast(gm)).toContainText('backfires')
    await button(desk(gm), 'Split').click()
    for (const opener of ['More…', 'Edit the spell', 'A night’s rest', 'Say', /^Sheet of Pell/]) {
      await button(gm, opener).click()
      await expect(gm.getByRole('dialog')).toBeVisible()
      await expectAccessible(gm)
      await button(gm.getByRole('dialog'), 'Close').click()
    }
  })

test('damage that was left for the next cast is dealt from the owed tray', async ({ play }) => {
  const spells = [{ name: 'Bolt', chance: 60, cost: 1, damage: '6d6' }]
  const cast = { type: 'spelljammer.cast', sorcerer: 'mira', spell: 'Bolt', targets: [{ character: 'ogre' }] }
  const { gm } = await play([
    { type: 'sorcerer.add', id: 'mira', name: 'Mira', role: 'player', system: 'spelljammer', sheet: { spells } },
    { type: 'character.add', id: 'ogre', name: 'Ogre', role: 'npc', health: 60 },
    { ...cast, dice: '30' },
    { ...cast, dice: '85' },
  ])
  await gm.getByTitle('Type real dice', { exact: true }).click()
  await dialog(gm, 'Damage of “Bolt”').getByLabel('Real dice: their sum').fill('21')
  await gm.keyboard.press('Enter')
  await expect(side(gm, 'Journal')).toContainText('Ogre −21 (39 of 60)')
  await expect(gm.getByTitle('Type real dice', { exact: true })).toBeHidden()
})
