import { sorcerer } from '../homebrew/games'
import { asha } from '../secret-fire/company'
import { button, desk, expect, panel, side, test } from './fixtures'

const maintaining = (who: string) => ({
  type: 'timer.add',
  title: 'Veil',
  sorcerer: who,
  hold: 'concentration',
  lasts: { kind: 'scene' },
})

test('the desk asks about a second maintained working, and a wound about the first', async ({ play }) => {
  const affect = { type: 'character.affect', characters: ['ibby'], title: 'Bless', text: '+1d4; 5 temporary health' }
  const { gm, players } = await play([sorcerer('ibby', 'slots', { values: { level: 3 } }), maintaining('ibby'), affect])
  await expect(panel(players, 'Ibby')).toContainText('20/20 +5')
  await desk(gm)
    .getByRole('button', { name: /^Steady Hand/ })
    .click()
  await expect(desk(gm)).toContainText('Concentrating on “Veil”')
  await expect(button(desk(gm), 'Drop it')).toHaveAttribute('aria-pressed', 'true')
  await desk(gm).getByRole('button', { name: /^Cast/ }).click()
  await expect(side(gm, 'Workings')).toContainText('Steady Hand')
  await expect(side(gm, 'Workings')).not.toContainText('Veil')

  await gm.keyboard.press('Escape')
  await gm.keyboard.press('-')
  await gm.getByLabel('Who', { exact: true }).pressSequentially('ibb\n')
  await gm.getByLabel('Amount').fill('+4')
  await expect(button(gm, 'Heal ↵')).toBeVisible()
  await gm.getByLabel('Amount').fill('7')
  await button(gm, 'Wound ↵').click()
  await expect(panel(players, 'Ibby')).toContainText('18/20')
  await button(side(gm, 'Owed'), 'Drop').click()
  await expect(side(gm, 'Workings')).not.toContainText('Steady Hand')
})

test('what the GM rules of a maintained working goes with an offer', async ({ app, context, play }) => {
  const ibby = sorcerer('ibby', 'slots', { values: { level: 3 } }, { role: 'player' })
  const { gm } = await play([ibby, maintaining('ibby')], '--seats')
  const phone = await context.newPage()
  await phone.goto(app.seatUrls.ibby)
  await button(phone.getByRole('navigation'), 'Act').click()
  await button(phone, /^Steady Hand/).click()
  await expect(phone.getByRole('region', { name: 'Terms' })).toContainText('Drops “Veil”')
  await button(phone, 'Propose').click()
  const card = gm.getByRole('article', { name: 'Ibby proposes' })
  await expect(card).toContainText('Drops “Veil”')
  await button(card, 'Change').click()
  await button(desk(gm), 'Allow both').click()
  await button(card, 'Offer what is on the desk').click()
  await button(phone, 'Agree').click()
  await expect(side(gm, 'Workings')).toContainText('Steady Hand')
  await expect(side(gm, 'Workings')).toContainText('Veil')
})

test('Amber’s desk asks too', async ({ play }) => {
  const hung = [{ spell: { name: 'Fog', lasting: 'maintained' } }]
  const { gm } = await play([
    { type: 'sorcerer.add', id: 'isaude', name: 'Isaude', system: 'amber', sheet: { psyche: 40, hung } },
    maintaining('isaude'),
  ])
  await button(desk(gm), 'Drop it').click()
  await desk(gm)
    .getByRole('button', { name: /^(Cast|Release)/ })
    .click()
  await expect(side(gm, 'Workings')).toContainText('Fog')
  await expect(side(gm, 'Workings')).not.toContainText('Veil')
})

test('a blank target row is no target', async ({ play }) => {
  const affect = { type: 'character.affect', characters: ['asha'], title: 'Bless', text: '+1d4' }
  const { gm } = await play([asha, affect, maintaining('asha')])
  await desk(gm)
    .getByRole('button', { name: /^First Control/ })
    .click()
  await expect(desk(gm).getByRole('group', { name: 'Target: Someone' })).toBeVisible()
  await expect(desk(gm)).toContainText('+ Bless 1d4')
  await gm.getByLabel('Dice', { exact: true }).pressSequentially('6 6\n')
  await expect(side(gm, 'Journal')).toContainText('Asha works First Control.')
})
