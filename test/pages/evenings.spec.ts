// A whole evening of each game, from an empty screen to its log, with the display and two seats open.
import type { Page } from '@playwright/test'
import { sweepIf } from '../support/sweep'
import { Evening } from './evening'
import { button, desk, dialog, expect, panel, side, test } from './fixtures'

const stage = (players: Page) => players.getByRole('status')

async function secretFire(evening: Evening, players: Page) {
  const { gm, order } = evening
  const sheet = (path: string, rank: string) => async () => {
    await evening.choose('Path', path)
    await evening.type('Sorcerer rank', rank)
  }
  await evening.addParty({
    Asha: sheet('Blood', '3'),
    Devan: sheet('Dream', '2'),
    async Brann() {
      await evening.choose('Game', 'No')
      await evening.type('Full health', '12')
    },
  })
  await expect(players.getByRole('article')).toHaveText([/Asha.*13 \/ 13/, /Devan.*12 \/ 12.*Dream/, /Brann.*12\/12/])
  await evening.seat('Asha', 'Brann')

  await evening.turnTo('Asha', '1')
  await evening.press(/^First Harm/, 'h')
  await expect(evening.field('Dice')).toBeFocused()
  await evening.type('Dice', '4 3')
  await evening.press('Cast', 'Enter')
  await expect(stage(players)).toContainText(/11\s*against 9/)
  await expect(panel(gm, 'Asha')).toContainText('9 / 13')
  if (evening.by === 'keyboard') await gm.keyboard.press('g')
  await evening.press(/^Waive/)
  await expect(side(gm, 'Owed')).toBeHidden()

  await evening.muster('4 guards 6 init 7')
  for (const [name, initiative] of Object.entries({ Asha: '9', Devan: '5', Brann: '11' })) {
    await evening.type(`Initiative of ${name}`, initiative)
    await evening.press(`${name} joins`, 'Enter')
    await expect(order).toContainText(name)
  }
  await evening.close('The fight')
  await evening.press(/ N$/, 'n')
  await expect(evening.phones.Brann.getByText('Your turn')).toBeVisible()
  await evening.press(button(order, /^guards/), '-')
  if (evening.by === 'keyboard') await evening.type(gm.getByPlaceholder('Type a name'), 'guards\n')
  await evening.type('Amount', '7')
  await evening.press('Wound ↵', 'Enter')
  await expect(order).toContainText(/guards ×3.*17\/24/)
  await evening.press(/ N$/, 'n')

  await evening.propose('Asha', [/^First/, /^guards/], '6 4')
  await expect(panel(gm, 'Asha')).toContainText('5 / 13')
  await expect(order).not.toContainText('17/24')
  expect(await evening.end()).toMatch(/Guards lose 1 of their number[^]*Time passes: 7 days[^]*Asha:\*\* 13 of 13 Fire/)
}

async function amber(evening: Evening, players: Page) {
  const { gm, order } = evening
  await evening.addParty({
    Isaude: async () => {
      await evening.choose('Game', 'Amber')
      await evening.type('Psyche', '40')
      await evening.press(evening.field('Pattern'))
    },
    Corvin: () => evening.type('Psyche', '20'),
  })
  await evening.seat('Isaude', 'Corvin')

  await evening.turnTo('Isaude', '1')
  await evening.press('Hang… H', 'h')
  await evening.type(gm.getByRole('combobox', { name: 'Spell' }), 'Leaden limbs')
  await evening.choose('Lasting', 'Maintained')
  await evening.press('Begin hanging')
  await expect(side(gm, 'Workings')).toContainText('Hanging “Leaden limbs”')
  await evening.skip('1 hour')
  await expect(panel(players, 'Isaude')).toContainText('Spells hung and ready')

  await evening.fight('warden 20')
  await expect(order.getByRole('button', { name: /^Corvin/ })).toHaveText('Corvin')
  await evening.turnTo('Isaude', '1')
  await evening.press(/^Leaden limbs/, 'w')
  await evening.type('Psyche', '60')
  await evening.type('Damage', '6')
  await evening.press('Release')
  await expect(order).toContainText(/warden\s*17\/20.*Leaden limbs/s)
  await expect(panel(players, 'Isaude')).toContainText('Leaden limbs')

  await evening.muster('hound 8')
  await evening.close('The fight')
  await evening.tap('Corvin', 'Act')
  await expect(evening.phones.Corvin.getByRole('status').filter({ hasText: 'It drains' })).toContainText(
    'aimed at nobody',
  )
  await evening.phones.Corvin.getByLabel('What you call it').fill('Dread')
  await evening.propose('Corvin', [/^hound/])
  await evening.press('Take them as Human', 'Enter')
  await expect(stage(players)).toContainText('Corvin · Dread')

  const log = await evening.end('09:00')
  expect(log).toMatch(/has hung “Leaden limbs”[^]*Warden is wounded[^]*Corvin.*“Dread”.*hound/)
  expect(log).not.toMatch(/Power|Psyche/)
}

async function exalted(evening: Evening, players: Page) {
  const { gm, order } = evening
  await evening.addParty({ Ilse: () => evening.choose('Game', 'Exalted'), Moth: () => evening.type('Wits', '3') })
  await evening.seat('Ilse', 'Moth')

  await evening.turnTo('Ilse', '1')
  await evening.press('Write a spell E', 'e')
  await evening.type('Name', 'Obsidian Rain')
  await evening.type('Damage dice', '8')
  await evening.press('Write it in the book', 'Enter')

  await evening.press('Join Battle', 'b')
  for (const [name, successes] of Object.entries({ Ilse: '2', Moth: '1' })) {
    const row = dialog(gm, 'The fight').getByRole('group', { name })
    await evening.type(evening.field('Dice', row), successes)
    await evening.press(button(row, 'Join'), 'Enter')
    await expect(row).toBeHidden()
  }
  await evening.type('Name', 'Ogre')
  await evening.type('Health', '12')
  await evening.type(evening.field('Dice', dialog(gm, 'The fight')), '0')
  await evening.press('Add', 'Enter')
  await expect(order).toContainText(/Ogre\s+2\s+12\/12/)
  await evening.close('The fight')

  await evening.propose('Ilse', [])
  await expect(panel(players, 'Ilse')).toContainText('Shaping sorcery')
  await expect(players.getByRole('list', { name: 'Turn order' })).toContainText(/Ilse.*On 5 · Cast/s)
  await evening.press('Moth On 1 · Speed 5', 'w')
  await evening.press('Act for Moth', 'w')
  await evening.press('Act for Ogre', 'w')
  await expect(order).toContainText(/Ilse\s+5.*Moth\s+6.*Ogre\s+7/s)
  await expect(evening.phones.Moth.getByRole('heading', { name: 'Tick 2' })).toBeVisible()

  await evening.turnTo('Ilse', '1')
  await evening.press('Aim at Ogre')
  await evening.type('They show', '5')
  await evening.type('Dice', '2')
  await evening.press('Cast', 'Enter')
  await expect(order).toContainText('7/12')
  await expect(stage(players)).toContainText(/5 levels\s*of damage/)
  expect(await evening.end()).toMatch(/Casts “Obsidian Rain” on Ogre[^]*Ilse:\*\* 39 of 39 motes/)
}

async function spelljammer(evening: Evening, players: Page) {
  const { gm, order } = evening
  await evening.addParty({
    Darius: () => evening.choose('Game', 'Spelljammer'),
    Lyra: () => evening.type('MA', '18'),
  })
  await evening.seat('Darius', 'Lyra')

  await evening.turnTo('Darius', '1')
  await evening.press('New spell')
  await evening.type('Name', 'Bolt')
  await evening.type('Cast chance, %', '45')
  await evening.type('Damage', '4d6')
  await evening.press('Write it in', 'Enter')
  await expect(button(desk(gm), /^Bolt/)).toBeVisible()

  await evening.fight('3 pirates 10')
  await evening.turnTo('Darius', '1')
  await evening.press('Aim at pirates')
  await evening.type('Dice', '48')
  await evening.press('Cast', 'Enter')
  await evening.press('Spend 3 from the Spell Pool', 'y')
  await expect(stage(players)).toContainText('The Spell Pool saves it')
  await evening.type('Damage rolled', '10')
  await evening.press(/the damage/, 'Enter')
  await expect(order).toContainText(/pirates ×2.*20\/30/s)
  await expect(evening.phones.Lyra.getByRole('region', { name: 'Turn order' })).toContainText('×2')

  await evening.propose('Darius', [/^pirates/], '20')
  await expect(panel(gm, 'Darius')).toContainText('18 / 20')
  await evening.press(/the damage/)
  await expect(order).not.toContainText('20/30')
  expect(await evening.end()).toMatch(
    /draws on the Spell Pool and casts “Bolt” on pirates[^]*Pirates lose 1 of their number/,
  )
}

/** Mana, under a new name and with a deeper pool. */
async function fromPreset(evening: Evening, players: Page) {
  const { gm } = evening
  await evening.addParty({
    Ibby: async () => {
      await evening.choose('Game', 'A game')
      await evening.choose('Which game', 'Mana')
      await evening.press('Edit or make one…')
      await evening.type('The game’s name', 'Kilnfire')
      await evening.press('Resources')
      await evening.type(evening.field('Maximum').first(), '20 + level')
      await evening.press('Keep in this campaign')
      await expect(dialog(gm, 'A game of your own')).toBeHidden()
    },
    Osk: () => evening.type('Level', '3'),
  })
  await expect(players.getByRole('article')).toHaveText([/Ibby.*21 \/ 21/, /Osk.*23 \/ 23/])
  await evening.seat('Ibby', 'Osk')

  await evening.fight('wight 9')
  await evening.turnTo('Ibby', '1')
  await evening.press(/^Firm Water/, 'w', 'ArrowDown')
  await evening.press('Aim at wight')
  await evening.type('Dice', '5 4')
  await evening.press('Cast', 'Enter')
  await expect(panel(players, 'Ibby')).toContainText(/17 \/ 21.*Firm Water/s)
  await expect(evening.order).toContainText(/wight.*Firm Water/s)

  await evening.propose('Osk', [/^wight/], '4 4')
  await expect(panel(gm, 'Osk')).toContainText('22 / 23')
  expect(await evening.end()).toMatch(/Ibby.*Firm Water.*wight[^]*Osk.*Slight Fire[^]*Osk:\*\* 23 of 23 Mana/)
}

const EVENINGS = {
  'Secret Fire': secretFire,
  Amber: amber,
  Exalted: exalted,
  Spelljammer: spelljammer,
  'a game made from a preset': fromPreset,
}

for (const [game, run] of Object.entries(EVENINGS))
  for (const by of ['mouse', 'keyboard'] as const)
    test(`an evening of ${game}, by ${by}${sweepIf(by === 'mouse' || game !== 'Secret Fire')}`, async ({ play }) => {
      const { gm, players } = await play()
      const evening = new Evening(gm, by)
      await evening.begin('Jhelum')
      await run(evening, players)
    })
