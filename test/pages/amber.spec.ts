import type { Page } from '@playwright/test'
import { sweepIf } from '../support/sweep'
import { aim, button, clickAgain, desk, dialog, expect, expectAccessible, panel, side, test } from './fixtures'

const stage = (players: Page) => players.getByRole('status')
const spell = (gm: Page, name: string) => desk(gm).getByRole('group', { name: 'Spells' }).getByRole('button', { name })
const bar = (gm: Page) => desk(gm).getByRole('img', { name: /^Power/ })

test('a newcomer hangs a spell and turns a guard into a toad, which another unravels', async ({ play }) => {
  const { gm, players } = await play('amber')
  await gm.keyboard.press('a')
  const sheet = dialog(gm, 'A new sorcerer')
  await sheet.getByLabel('Name').fill('Corvin')
  await sheet.getByLabel('Game').selectOption({ label: 'Amber' })
  await sheet.getByLabel('Psyche').fill('40')
  await sheet.getByRole('checkbox', { name: 'Pattern', exact: true }).check()
  await button(sheet, 'Add').click()
  await expect(panel(gm, 'Corvin')).toContainText('90 Power')
  await expect(panel(players, 'Corvin')).toContainText('Nothing hung')

  await button(desk(gm), 'Hang… H').click()
  const hang = dialog(gm, 'Corvin hangs a spell')
  await hang.getByLabel('Spell').fill('Toad')
  await hang.getByLabel('Circle').fill('3')
  await hang.getByLabel('Lasting').selectOption({ label: 'Permanent' })
  await hang.getByLabel('Lynchpins').fill('the victim, the pond')
  await expect(hang).toContainText('Takes 1 h 20 min')
  await gm.keyboard.press('Enter')
  await expect(panel(players, 'Corvin')).toContainText('Hanging “Toad”')
  await expect(panel(players, 'Corvin')).not.toContainText(/\d/)
  await button(side(gm, 'Workings'), /^Hanging “Toad”/).click()
  await button(gm, 'Skip to its end').click()
  await expect(side(gm, 'Workings')).not.toContainText('Hanging “Toad”')

  await spell(gm, 'Toad').click()
  await aim(gm, 'the guard')
  await desk(gm).getByRole('spinbutton', { name: 'Psyche' }).fill('60')
  await expect(bar(gm)).toHaveAccessibleName('Power 90 · Defense 60 · Threshold 60')
  await expect(button(desk(gm), 'Aware 50%')).toHaveAttribute('aria-pressed', 'true')
  await button(desk(gm), 'Unaware Full').click()
  await button(desk(gm), 'Release').click()
  await expect(stage(players)).toContainText('It takes hold on the guard')
  await expect(stage(players)).not.toContainText(/\d/)
  await expect(panel(gm, 'Corvin')).toContainText('Nothing hung')

  await gm.keyboard.press('3')
  await button(side(gm, 'Workings'), /^Toad/).click()
  await expect(dialog(gm, 'Break a spell')).toContainText('60 against 55: it comes apart after 3 h')
  await button(gm, 'Unravel').click()
  await button(side(gm, 'Workings'), /^Unraveling/).click()
  await button(gm, 'Skip to its end').click()
  // The hidden sorcerer's rite falls due on the way.
  await expect(panel(gm, 'Maelis')).toContainText('2 hung')
  await clickAgain(button(gm, 'Skip to its end'))
  await expect(stage(players)).toContainText('Perrin unravels “Toad”')
  await expect(players.locator('body')).not.toContainText(/Maelis|river/)
})

test('a fight is run from the keys, with a blow, a counter, a shield and a dispelling', async ({ play }) => {
  const { gm, players } = await play('amber')
  await expect(side(gm, 'Owed')).toContainText('“Cinder wasps”')
  await button(side(gm, 'Owed'), 'Grazes').click()
  await expect(stage(players)).toContainText('“Cinder wasps” grazes Ferry warden')

  await expect(bar(gm)).toHaveAccessibleName('Power 90 · Shield 30 · Defense 38 · Threshold 38')
  for (const key of ['1', 'w', 'Enter']) await gm.keyboard.press(key)
  await expect(stage(players)).toContainText('A shield falls, and it takes partial hold on Lady Ondrel')
  await expect(side(gm, 'Workings')).toContainText('on Lady Ondrel, 58%')

  await gm.keyboard.press('4')
  await spell(gm, 'Iron sleet').click()
  await button(desk(gm), 'More…').click()
  await gm.getByLabel('Countered by').selectOption({ label: 'Isaude: Gale in a teacup, Indirect 90' })
  await button(gm, 'Done').click()
  await button(desk(gm), 'Release').click()
  await expect(stage(players)).toContainText('Isaude counters it')
  await expect(side(gm, 'Journal')).toContainText('Isaude counters it')

  for (const key of ['2', 'q']) await gm.keyboard.press(key)
  await gm.keyboard.type('Soot wall')
  await desk(gm).getByLabel('Kind').selectOption({ label: 'Shield' })
  await expect(desk(gm).getByRole('slider')).toHaveValue('20')
  await desk(gm).getByRole('spinbutton', { name: 'Strength' }).fill('25')
  await expect(desk(gm)).toContainText('It lasts 15 min')
  await button(desk(gm), 'Raise').click()
  await expect(panel(players, 'Tavish')).toContainText('Soot wall')
  // Health is the only number on the card.
  await expect(panel(players, 'Tavish')).toHaveText(/^\D*Health\s*18\/18\D*$/)

  for (const key of ['3', 'b']) await gm.keyboard.press(key)
  await button(dialog(gm, 'Break a spell'), /^Skin of glass/).click()
  await button(gm, 'Dispel').click()
  await expect(stage(players)).toContainText('Perrin dispels “Skin of glass”')
})

test('a spell is shattered, and the GM’s own numbers and word stand', async ({ play }) => {
  const { gm, players } = await play('amber')
  await button(side(gm, 'Workings'), /^Skin of glass/).click()
  await gm.getByLabel('Shatter it with').selectOption({ label: 'Gale in a teacup: 90' })
  await expect(dialog(gm, 'Break a spell')).toContainText('it shatters, releasing 173')
  await button(gm, 'Shatter').click()
  await expect(side(gm, 'Owed')).toContainText('backlash of 173 at the pilot’s son')

  await button(desk(gm), 'More…').click()
  await gm.getByLabel('Add to the Power').fill('-70')
  await expect(bar(gm)).toHaveAccessibleName(/^Power 20/)
  await gm.getByLabel('Outcome').selectOption({ label: 'Full, whatever the numbers' })
  await button(gm, 'Done').click()
  await button(desk(gm), 'Release').click()
  await expect(stage(players)).toContainText('It takes hold on Lady Ondrel')
})

test('a typed target starts afresh, and a name that starts like a known spell keeps its own parts', async ({
  play,
}) => {
  const { gm, players } = await play('amber')
  await aim(gm, 'the guard')
  await desk(gm).getByRole('spinbutton', { name: 'Psyche' }).fill('20')
  await button(desk(gm), /^Unaware/).click()
  await button(desk(gm), 'More…').click()
  await gm.getByLabel('Shield strength').fill('30')
  await button(gm, 'Done').click()
  await expect(bar(gm)).toHaveAccessibleName('Power 90 · Shield 30 · Defense 0 · Threshold 20')
  await button(desk(gm), 'Release').click()
  await expect(stage(players)).toContainText('A shield falls, and it takes hold on the guard')
  await expect(bar(gm)).toHaveAccessibleName('Power 55 · Defense 20 · Threshold 20')
  await aim(gm, 'the cook')
  await expect(bar(gm)).toHaveAccessibleName('Power 55 · Defense 0 · Threshold −25')

  await desk(gm).getByLabel('Lasting').selectOption({ label: 'Permanent' })
  await desk(gm).getByLabel('Name of the spell').pressSequentially('Candle from nowhere')
  await expect(desk(gm).getByLabel('Kind')).toHaveValue('indirect')
  await gm.keyboard.type(' at all')
  await expect(desk(gm).getByLabel('Kind')).toHaveValue('direct')
  await expect(desk(gm).getByLabel('Lasting')).toHaveValue('permanent')

  await button(desk(gm), 'Public').click()
  await button(desk(gm), 'Effect only').click()
  for (const key of ['2', '1']) await gm.keyboard.press(key)
  await expect(button(desk(gm), 'GM only')).toBeVisible()
})

test('a blow wounds, a cast is amended with a preview, and a construct is renamed', async ({ play }) => {
  const { gm } = await play('amber')
  await side(gm, 'Owed').getByLabel('Damage').fill('5')
  await button(side(gm, 'Owed'), 'Hits').click()
  await expect(side(gm, 'Journal')).toContainText(/Ferry warden.*5/)

  await button(side(gm, 'Journal'), /Isaude releases “Nobody at the door”/).click()
  await button(gm, /^Amend/).click()
  const amend = dialog(gm, 'Amend the past')
  await amend.getByLabel('It drew on').selectOption({ label: 'Pattern 90' })
  await expect(amend).toContainText('Its Power is 90, not 55.')
  await button(amend, 'Amend').click()
  await expect(panel(gm, 'Isaude')).not.toContainText('drained')

  await gm.keyboard.press('Escape')
  await button(panel(gm, 'Perrin'), /^Sheet of/).click()
  await gm.getByRole('textbox', { name: 'Construct' }).fill('The Wheel')
  await gm.keyboard.press('Enter')
  await expect(dialog(gm, 'Perrin')).toBeHidden()
  await gm.keyboard.press('3')
  await expect(desk(gm)).toContainText('The Wheel')
  await expect(spell(gm, 'A long hush')).toContainText('75')
})

const sorcerer = (id: string, name: string, more = {}) => ({
  ...{
    type: 'sorcerer.add',
    id,
    name,
    system: 'amber',
    sheet: { psyche: 40, book: [{ name: 'Bolt', kind: 'indirect' }] },
  },
  ...more,
})
const ogre = { type: 'character.add', id: 'ogre', name: 'Ogre', role: 'npc', hidden: false, health: 50 }

test('damage typed in one owed row stays in that row', async ({ play }) => {
  const bolt = { type: 'amber.cast', sorcerer: 'fia', spell: { name: 'Bolt' }, targets: [{ character: 'ogre' }] }
  const { gm } = await play([sorcerer('fia', 'Fia'), ogre, bolt, bolt, bolt, bolt])
  const boxes = side(gm, 'Owed').getByLabel('Damage')
  const typed = () => boxes.evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value))

  // Four alike are folded into one row, whose place the next takes.
  await boxes.fill('7')
  for (const key of ['Enter', 'Enter']) await gm.keyboard.press(key)
  await expect(side(gm, 'Journal')).toContainText('43 of 50')
  await expect.poll(typed).toEqual(['', '', ''])

  await boxes.nth(1).fill('2')
  await boxes.first().fill('5')
  for (const key of ['Enter', 'Enter']) await gm.keyboard.press(key)
  await expect(side(gm, 'Journal')).toContainText('38 of 50')
  await expect.poll(typed).toEqual(['2', ''])
})

test('a foe’s numbers hold on every desk, an offer leaves nothing behind, and a hidden cast is revealed', async ({
  app,
  context,
  play,
}) => {
  const dread = { type: 'amber.cast', sorcerer: 'bran', spell: { name: 'Dread' } }
  const party = [
    sorcerer('fia', 'Fia'),
    sorcerer('merl', 'Merl'),
    sorcerer('bran', 'Bran', { role: 'npc', hidden: true }),
  ]
  const { gm, players } = await play([...party, dread, ogre, { type: 'fight.join', character: 'ogre' }], '--seats')
  const psyche = desk(gm).getByRole('spinbutton', { name: 'Psyche' })
  await expect(button(desk(gm), 'Aim at Ogre')).toHaveAttribute('aria-pressed', 'true')
  await psyche.fill('20')
  for (const key of ['Enter', '2']) await gm.keyboard.press(key)
  await expect(desk(gm)).toContainText('Merl casts')
  await expect(psyche).toHaveValue('20')

  const phone = await context.newPage()
  await phone.goto(app.seatUrls.merl)
  for (const name of ['Act', /^Ogre/, 'Propose']) await button(phone, name).click()
  await button(gm, 'Change').click()
  await button(gm, 'Offer what is on the desk').waitFor()
  for (const key of ['Shift+Q', '6', 'Enter']) await gm.keyboard.press(key)
  await expect(button(desk(gm), 'Cast')).toBeFocused()
  await button(gm, 'Offer what is on the desk').click()
  await button(phone, 'Agree').click()
  await expect(side(gm, 'Journal')).toContainText('44 of 50')
  await expect(desk(gm).getByLabel('Damage')).toHaveValue('')

  await gm.reload()
  await expect(bar(gm)).toHaveAccessibleName('Power 55 · Defense 20 · Threshold 20')
  await expect(psyche).toHaveAttribute('placeholder', '20')

  await gm.keyboard.press('/')
  await button(dialog(gm, 'Journal'), /Bran casts “Dread”/).click()
  await button(gm, 'Reveal to the players').click()
  await expect(button(gm, 'Reveal Bran too')).toBeVisible()
  await expect(button(gm, 'Reveal Bran too')).not.toBeFocused()
  await expect(players.locator('body')).not.toContainText('Bran')
  await button(gm, 'Reveal Bran too').click()
  await expect(stage(players)).toContainText('Bran · Dread')
  await button(dialog(gm, 'Journal'), 'Close').click()
  await button(gm, 'Undo').click()
  await expect(players.locator('body')).not.toContainText('Bran')
})

for (const colorScheme of ['dark', 'light'] as const)
  test(`the desk and its dialogs are accessible in the ${colorScheme} theme${sweepIf(colorScheme === 'light')}`, async ({
    play,
  }) => {
    test.slow()
    const { gm } = await play('amber')
    await gm.emulateMedia({ colorScheme })
    await button(desk(gm), 'Add a target').click()
    await expect(desk(gm).getByRole('group', { name: 'Targets' })).toContainText('the target')
    await expectAccessible(gm)
    await desk(gm).getByLabel('Name of the spell').fill('Wall')
    await desk(gm).getByLabel('Kind').selectOption({ label: 'Shield' })
    await expectAccessible(gm)

    const dialogs: [string, () => Promise<unknown>][] = [
      ['More', () => button(desk(gm), 'More…').click()],
      ['Isaude hangs a spell', () => button(desk(gm), 'Hang… H').click()],
      ['Isaude’s stance', () => button(panel(gm, 'Isaude'), 'Pattern in mind').click()],
      ['Hanging', () => button(side(gm, 'Workings'), /^Hanging/).click()],
      ['Perrin', () => button(panel(gm, 'Perrin'), /^Sheet of/).click()],
      [
        'A standing spell',
        () =>
          button(desk(gm), 'Break… B')
            .click()
            .then(() => button(gm, 'Place one…').click()),
      ],
    ]
    for (const [name, open] of dialogs) {
      await open()
      await expect(dialog(gm, name)).toBeVisible()
      await expectAccessible(gm)
      await button(dialog(gm, name), 'Close').click()
    }
  })
