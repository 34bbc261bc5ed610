// What every game's desk does alike.
import type { Page } from '@playwright/test'
import { aim, button, desk, expect, side, test, watchCommands } from './fixtures'

const SHEETS = {
  'secret-fire': { path: 'blood', rank: 3, mind: 2 },
  amber: { psyche: 40, pattern: 50, hung: [{ spell: { name: 'Lava', kind: 'indirect' } }] },
  exalted: { spells: [{ id: 'hail', name: 'Hail', motes: 5, damage: 6 }] },
  spelljammer: { spells: [{ name: 'Fireball', chance: 60, cost: 3, damage: '6d6' }] },
  homebrew: { game: 'mana' },
}
const GAMES = Object.keys(SHEETS)
const PARTY = Object.entries(SHEETS).map(([system, sheet], at) => ({
  ...{ type: 'sorcerer.add', id: system, name: `Mage ${'ABCDE'[at]}`, role: 'player', system, sheet },
}))
const SHAPE = { type: 'exalted.shape', sorcerer: 'exalted', spell: 'hail' }

const secrecy = (gm: Page) => button(desk(gm), /^(Public|Effect only|GM only)$/)

async function turnTo(gm: Page, game: string) {
  const at = GAMES.indexOf(game)
  for (const key of ['Escape', String(at + 1)]) await gm.keyboard.press(key)
  await expect(desk(gm).getByRole('heading').first()).toContainText(PARTY[at].name)
}

test('an offer leaves the desk with its proposal, whichever desk is out', async ({ app, context, play }) => {
  test.slow()
  const { gm } = await play(PARTY, '--seats')
  const phone = await context.newPage()
  const card = gm.getByRole('article', { name: /proposes$/ })
  for (const [at, game] of GAMES.entries()) {
    await phone.goto(app.seatUrls[game])
    await button(phone.getByRole('navigation'), 'Act').click()
    for (const ending of ['withdrawn', 'withdrawn unwatched', 'declined'])
      await test.step(`${game}, ${ending}`, async () => {
        await button(phone, 'Propose').click()
        await button(card, 'Change').waitFor()
        await gm.keyboard.press(';')
        await button(card, 'Offer what is on the desk').waitFor()
        await expect(desk(gm).locator(':focus')).toHaveAccessibleName(/^(Dice|Release|Shape F)$/)
        await gm.keyboard.press('*')
        await expect(secrecy(gm)).toHaveText('Effect only')
        if (ending === 'declined') {
          for (const key of ['Escape', 'Delete']) await gm.keyboard.press(key)
          await expect(card.getByLabel('Why, if you like')).toBeFocused()
          await button(card, 'Decline').click()
        } else {
          await gm.keyboard.press(';')
          await expect(card).toContainText('Offered back')
          if (ending !== 'withdrawn') await turnTo(gm, GAMES.at(at - 1)!)
          await button(phone, 'No, withdraw it').click()
        }
        await expect(card).toBeHidden()
        await turnTo(gm, game)
        await expect(secrecy(gm)).toHaveText('Public')
      })
  }
})

test('the stakes leave the display once the desk differs from them, or is secret', async ({ play }) => {
  const { gm, players } = await play([...PARTY, SHAPE])
  const stakes = players.getByText('calls for')
  const show = async () => {
    await button(desk(gm), 'Show the stakes').press('Enter')
    await expect(stakes).toBeVisible()
  }
  for (const [game, readies, changes] of [
    ['secret-fire', 'h', 'w'],
    ['exalted', 'd', 'ArrowRight'],
    ['spelljammer', 'q', 'h'],
    ['homebrew', 'q', 'w'],
  ])
    await test.step(game, async () => {
      await turnTo(gm, game)
      await button(desk(gm), 'Show the stakes').waitFor()
      await gm.keyboard.press(readies)
      await button(desk(gm), 'Show the stakes').click()
      await expect(stakes).toBeVisible()
      await expect(desk(gm).getByLabel('Dice', { exact: true })).toBeFocused()
      await gm.keyboard.press(changes)
      await expect(stakes).toBeHidden()
      await show()
      // A roll takes them down in its own undo step.
      await desk(gm).getByLabel('Dice', { exact: true }).press('Space')
      await expect(stakes).toBeHidden()
      await gm.keyboard.press('ControlOrMeta+z')
      await expect(stakes).toBeVisible()
      await expect(gm.getByText(/^Undone/).last()).not.toContainText('stakes')
      await expect(button(gm, /^Redo/)).toBeEnabled()
      await gm.keyboard.press('*')
      await expect(stakes).toBeHidden()
    })
})

test('every desk aims by id, and a typed name is understood whole or refused', async ({ play }) => {
  const foe = (id: string) => ({ type: 'character.add', id, name: 'Ogre', role: 'npc', hidden: false, health: 9 })
  const { gm } = await play([
    ...PARTY,
    { type: 'character.add', id: 'mirabel', name: 'Mirabel Quickwater', role: 'player' },
    ...['one', 'two'].map(foe),
    { type: 'character.add', id: 'vesh', name: 'Vesh', role: 'npc' },
    { type: 'fight.begin' },
    ...['mirabel', 'one', 'two'].map((character, at) => ({ type: 'fight.join', character, initiative: 9 - at })),
    SHAPE,
  ])
  const box = desk(gm).getByRole('combobox', { name: 'Aim at' })
  const options = desk(gm).getByRole('listbox', { name: 'Who it could be' }).getByRole('option')
  const aimed = (name: string) =>
    button(desk(gm), `${name} full`).or(desk(gm).getByRole('button', { name: `Aim at ${name}`, pressed: true }))
  const sent = await watchCommands(gm)
  for (const game of GAMES)
    await test.step(game, async () => {
      await turnTo(gm, game)
      await gm.keyboard.type('@ogre\n')
      await expect(desk(gm).getByRole('alert')).toHaveText('Which one?')
      await expect(options).toHaveText([/^Ogre \(1\)\s*9\/9/, /^Ogre \(2\)/])
      await desk(gm).locator('.primary').click()
      await expect(box).toBeFocused()
      for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await gm.keyboard.press(key)
      await expect(aimed('Ogre (2)')).toBeVisible()
      await box.fill('ves')
      await expect(options.first()).toHaveText(/Vesh\s*hidden/)
      await box.fill('Mirabel the Bandit')
      await expect(options).toHaveText(game === 'exalted' ? [] : [/someone new/])
      await box.clear()
      await aim(gm, 'quick')
      await expect(aimed('Mirabel Quickwater')).toBeVisible()
      await button(gm, 'Clear the desk').click()
    })
  expect(sent).toEqual([])

  await turnTo(gm, 'spelljammer')
  await gm.keyboard.type('@mirabel, the cook\n30\n')
  await expect(side(gm, 'Journal')).toContainText(/Fireball.*Mirabel Quickwater.*the cook/)
})

test('a sheet’s and a spell’s boxes have the bounds of their schemas', async ({ play }) => {
  const { gm } = await play(PARTY)
  for (const [game, key, label, max] of [
    ['secret-fire', 's', 'Sorcerer rank', '50'],
    ['amber', 's', 'Psyche', '999'],
    ['amber', 'h', 'Circle', '100'],
    ['exalted', 's', 'Essence', '10'],
    ['exalted', 'e', 'Motes', '999'],
    ['spelljammer', 's', 'MA', '99'],
  ]) {
    await turnTo(gm, game)
    await gm.keyboard.press(key)
    await expect(gm.getByRole('dialog').getByLabel(label, { exact: true })).toHaveAttribute('max', max)
    await gm.keyboard.press('Escape')
  }
})
