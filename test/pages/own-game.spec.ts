import { readFileSync } from 'node:fs'
import { sorcerer } from '../homebrew/games'
import { aim, button, desk, dialog, expect, expectAccessible, palette, panel, side, test } from './fixtures'

const editor = (gm) => dialog(gm, 'A game of your own')
const part = (gm, name: string) =>
  editor(gm).getByRole('group', { name: 'Part of the game' }).getByRole('button', { name })
const liveDesk = (gm) => gm.getByRole('region', { name: 'Live desk' })

test('a routine cast is who, what and the roll, and a mishap waits in the tray', async ({ play }) => {
  const { gm, players } = await play('roll-to-cast')
  await expect(desk(gm).getByRole('button', { name: /^Wasp of Light/ })).toBeVisible()
  await gm.keyboard.type('2w')
  await expect(desk(gm).getByRole('heading', { name: 'Tallow Ward' })).toBeVisible()
  // Letters typed toward a name must not choose spells, nor digits after a click choose a sorcerer.
  await gm.keyboard.type('@ibb')
  await gm.keyboard.press('Enter')
  await button(desk(gm), 'Not Ibby').click()
  await expect(gm.getByLabel('Dice', { exact: true })).toBeFocused()
  await gm.keyboard.type('1')
  await expect(desk(gm).getByRole('status')).toHaveText('1 + 2 = 3, Mishap')
  await gm.keyboard.press('Enter')
  await expect(panel(gm, 'Dunstan')).toContainText('Lost: Tallow Ward')
  await expect(players.getByText('Dunstan casts Tallow Ward')).toBeVisible()
  await expectAccessible(gm)

  await button(side(gm, 'Owed').getByRole('listitem').filter({ hasText: 'Dunstan' }), 'Pick').click()
  await dialog(gm, /Mishaps/)
    .getByRole('button', { name: /Writing crawls/ })
    .click()
  await button(side(gm, 'Owed'), 'Describe it').click()
  await expect(gm.getByLabel('A new Mark')).toHaveValue('Writing crawls along your arms')
  await gm.keyboard.press('Enter')
  await expect(panel(players, 'Dunstan')).toContainText('Writing crawls along your arms')

  await side(gm, 'Journal').getByText('Dunstan fails to cast Tallow Ward').click()
  await gm.getByRole('button', { name: /^Amend/ }).click()
  await expect(dialog(gm, 'Amend the past')).toContainText('This cast had no price')
  await button(dialog(gm, 'Amend the past'), 'Back').click()
  await gm.keyboard.press('Escape')

  await palette(gm, 'Rest: Night')
  await expect(dialog(gm, 'Rest')).toContainText('1 working back')
  await button(dialog(gm, 'Rest'), 'Rest').click()
  await expect(panel(gm, 'Dunstan')).not.toContainText('Lost:')
})

test('a spell in a higher slot lands on its target, and can be amended', async ({ play }) => {
  const { gm } = await play('slots')
  await desk(gm)
    .getByRole('button', { name: /^Sleet Needles/ })
    .click()
  await button(desk(gm), 'Level 2').click()
  await expect(desk(gm)).toContainText('4d4 damage')
  await aim(gm, 'osk')
  await gm.getByLabel('Damage rolled by hand').fill('11')
  await button(desk(gm), 'Cast').click()
  await expect(panel(gm, 'Brother Osk')).toContainText('20')
  await expect(panel(gm, 'Wren').getByRole('img', { name: '2 of 3 Slots 2' })).toBeVisible()

  await side(gm, 'Journal').getByText('Wren casts Sleet Needles').click()
  await gm.getByRole('button', { name: /^Amend/ }).click()
  await gm.getByLabel('Slot level, or 0').fill('1')
  await expect(dialog(gm, 'Amend the past')).toContainText('Wren has 3 of 3 Slots 2 today, not 2.')
  await gm.keyboard.press('Enter')
  await expect(panel(gm, 'Wren').getByRole('img', { name: '3 of 3 Slots 2' })).toBeVisible()
  await gm.keyboard.press('s')
  await expect(gm.getByLabel('Slots 1 spent, of 4')).toHaveValue('2')
})

test('a change shows what it does, its draft outlasts a reload, and a bad formula is named where it is', async ({
  play,
}) => {
  const { gm, players } = await play('mana')
  await desk(gm)
    .getByRole('button', { name: /^Great Fire/ })
    .click()
  await button(gm, 'Show the stakes').click()
  await expect(players.getByText('Great Fire')).toBeVisible()
  await gm.keyboard.press('w')
  await expect(desk(gm).getByRole('heading', { name: 'Great Water' })).toBeVisible()
  await expect(players.getByText('Great Fire')).toBeHidden()
  await gm.keyboard.press('d')
  await expect(dialog(gm, 'Forecast')).toContainText('Meditation')
  await expectAccessible(gm)
  await gm.keyboard.press('Escape')

  await button(gm, 'Edit the game').click()
  await part(gm, 'Resources').click()
  const most = editor(gm).getByLabel('Maximum').first()
  await most.fill('20 + lvl')
  await expect(most).toHaveAccessibleDescription(/uses “lvl”, which is no name here/)
  await most.fill('20 + level')
  await expect(liveDesk(gm)).toContainText('Mana 21')
  await expectAccessible(gm)
  await button(gm, 'See what the change does').click()
  await expect(gm.getByRole('region', { name: 'What the change does' })).toContainText(/Ysolde.*→/)
  await expectAccessible(gm)

  await gm.reload()
  await button(gm, 'Edit the game').click()
  await expect(liveDesk(gm)).toContainText('Mana 21')
  await button(editor(gm), 'Keep changes').click()
  await expect(panel(gm, 'Ysolde').getByRole('img', { name: '20 of 23 Mana' })).toBeVisible()
})

test('a game is built from nothing, saved as a file, loaded again and played', async ({ play }) => {
  const { gm } = await play([{ type: 'campaign.set', name: 'Ours' }])
  await gm.keyboard.press('a')
  await gm.getByRole('combobox', { name: 'Game', exact: true }).selectOption({ label: 'A game of your own' })
  await button(gm, 'Edit or make one…').click()
  await gm.getByLabel('The game to edit').selectOption({ label: 'A new game' })
  await gm.getByLabel('The game’s name').fill('Knots')
  await button(editor(gm), 'Add a number or a choice').click()
  await gm.keyboard.type('Quick Hands')
  await editor(gm).getByLabel('Starts at').last().fill('3')
  await part(gm, 'Roll').click()
  await editor(gm).getByRole('combobox', { name: 'Roll', exact: true }).selectOption({ label: 'A pool' })
  await editor(gm).getByLabel('Dice', { exact: true }).fill('(quick_hands)d6')
  await editor(gm).getByLabel('Successes needed').fill('tier')
  await expect(button(liveDesk(gm), 'First spell · 2 Power · 70%')).toBeVisible()
  await part(gm, 'Workings').click()
  await button(editor(gm), 'Add a spell').click()
  await gm.keyboard.type('Slipknot')
  await editor(gm).getByLabel('Lasts').fill('3 rounds')
  await expect(liveDesk(gm).getByRole('heading', { name: 'Slipknot' })).toBeVisible()
  await button(editor(gm), 'Remove').last().click()
  await expect(liveDesk(gm)).not.toContainText('Slipknot')
  await gm.keyboard.press('ControlOrMeta+z')
  await expect(liveDesk(gm)).toContainText('Slipknot')

  const [download] = await Promise.all([gm.waitForEvent('download'), button(gm, 'Save as a file').click()])
  const buffer = readFileSync(await download.path())
  await button(editor(gm), 'Discard the draft').click()
  await expect(liveDesk(gm)).not.toContainText('Slipknot')
  const load = (buffer: Buffer) =>
    gm
      .getByLabel('File to read')
      .setInputFiles({ name: download.suggestedFilename(), mimeType: 'application/json', buffer })
  await load(Buffer.from(String(buffer).replace('"start": 3', '"start": "three"')))
  await expect(
    gm.getByText('Knots.game.json is not loaded. "sheet.1.start" (Quick Hands) must be a number.'),
  ).toBeVisible()
  await load(buffer)
  await expect(liveDesk(gm)).toContainText('Slipknot')
  await button(gm, 'Keep in this campaign').click()

  await expect(editor(gm)).toBeHidden()
  await expect(gm.getByLabel('Quick Hands')).toHaveValue('3')
  await gm.getByLabel('Name', { exact: true }).fill('Moss')
  await button(gm, 'Add').click()
  await desk(gm)
    .getByRole('button', { name: /^Slipknot/ })
    .click()
  await gm.keyboard.type('6 2 1')
  await gm.keyboard.press('Enter')
  await expect(panel(gm, 'Moss').getByRole('img', { name: '9 of 11 Power' })).toBeVisible()
  await expect(side(gm, 'Workings')).toContainText('Slipknot')
})

test('the welcome page offers each preset', async ({ play }) => {
  const { gm } = await play()
  for (const name of [/^Spell slots/, /^Roll to cast/]) await expect(gm.getByRole('button', { name })).toBeInViewport()
  await gm.getByRole('button', { name: /^Mana/ }).click()
  await expect(panel(gm, 'Ysolde')).toBeVisible()
})

test('a player proposes from their seat, and the GM offers it back changed', async ({ app, context, play }) => {
  const { gm } = await play([sorcerer('kesh', 'mana')], '--seats')
  const phone = await context.newPage()
  await phone.setViewportSize({ width: 360, height: 640 })
  await phone.goto(app.seatUrls.kesh)
  await button(phone.getByRole('navigation'), 'Act').click()
  await button(phone.getByRole('group', { name: 'Tier' }), /^Firm/).click()
  await button(phone, 'Propose').click()
  const proposal = gm.getByRole('article', { name: 'Kesh proposes' })
  await button(proposal, /^Change/).click()
  await expect(desk(gm).getByRole('heading', { name: 'Firm Fire' })).toBeVisible()
  await button(desk(gm), 'Overchannel').click()
  await button(proposal, /^Offer/).click()
  await expect(phone.getByText('3 Mana and +1 Strain')).toBeVisible()
  await button(phone, /withdraw/).click()
  await expect(button(desk(gm), 'Overchannel')).toHaveAttribute('aria-pressed', 'false')
})

test('from the settings, a gap in a table is found, and a removed field is named before it goes', async ({ play }) => {
  const { gm } = await play('roll-to-cast')
  await palette(gm, 'Settings')
  await button(dialog(gm, 'Settings'), 'A game of your own').click()
  await button(dialog(gm, 'Settings'), /^Roll to cast/).click()
  await part(gm, 'Tables').click()
  await button(editor(gm), /^Mishaps/).click()
  await editor(gm).getByLabel('Dice', { exact: true }).fill('d20')
  await part(gm, 'Options').click()
  await button(gm, 'Go to the problem').click()
  await expect(editor(gm)).toContainText('This must have exactly one row for a 13 on d20.')
  await editor(gm).getByLabel('To', { exact: true }).last().fill('20')
  await expectAccessible(gm)

  await part(gm, 'Sheet').click()
  await editor(gm).getByLabel('Choices, if any').first().pressSequentially('Low, High')
  await expect(button(gm, /^Go to the first of \d+ problems/)).toBeVisible()
  await button(gm, 'Discard the draft').click()
  await button(editor(gm), 'Add a number or a choice').click()
  await gm.keyboard.type('Luck')
  await button(editor(gm), 'Keep changes').click()
  await expect(panel(gm, 'Ibby')).toContainText('Luck 0')

  await button(dialog(gm, 'Settings'), /^Roll to cast/).click()
  await button(editor(gm), 'Remove').last().click()
  await button(editor(gm), 'Keep changes').click()
  await expect(dialog(gm, 'Before going on')).toContainText(
    'This takes Luck from Nettle, Dunstan, Ibby and The Sexton.',
  )
  await button(gm, 'Remove it').click()
  await expect(panel(gm, 'Ibby')).not.toContainText('Luck')
})

test('one of 1,000 spells is found on the desk and the seat, and its save and a wound are rolled', async ({
  app,
  context,
  play,
}) => {
  const spells = Array.from({ length: 998 }, (_, nth) => ({
    id: `s${nth}`,
    name: `Charm ${nth}`,
    text: 'Hums. '.repeat(150),
  }))
  const save = { number: 'Dexterity', target: '13', success: 'half' }
  const game = {
    name: 'Tome',
    workings: {
      spells: [
        ...spells,
        { id: 'storm', name: 'Hailstorm', lasts: '1 hour', maintained: true },
        { id: 'hail', name: 'Hail', damage: '8', save, text: 'Ice falls.' },
      ],
    },
  }
  const mage = (id, name, spells) => ({
    type: 'sorcerer.add',
    id,
    name,
    health: 9,
    system: 'homebrew',
    sheet: { game: 'tome', spells },
  })
  const { gm } = await play(
    [
      { type: 'homebrew.keep', id: 'tome', game },
      mage('moss', 'Moss', null),
      mage('fen', 'Fen', ['Hail', 'Charm 7']),
      {
        type: 'character.add',
        id: 'ogre',
        name: 'Ogre',
        hidden: false,
        health: 20,
        stats: { numbers: { Dexterity: 2 } },
      },
      { type: 'homebrew.cast', sorcerer: 'fen', working: 'storm', overdraw: true },
      { type: 'character.wound', characters: ['fen'], amount: 1 },
    ],
    '--seats',
  )
  const tiles = desk(gm).getByRole('group', { name: 'Workings to cast' }).getByRole('button')
  await gm.keyboard.press('2')
  await expect(tiles).toHaveText([/Charm 7/, /Hail/])
  await gm.keyboard.press('1')
  await expect(desk(gm)).toContainText('960 more')
  await gm.keyboard.type('fhail\n')
  await expect(tiles).toHaveText([/Hail\s/, /Hailstorm/])
  await expect(desk(gm)).toContainText('Ice falls.')
  await gm.keyboard.type('@ogre\n')
  await expect(desk(gm).getByRole('group', { name: 'Ogre’s save' })).toContainText('50% to save')
  await desk(gm).getByLabel('Their dice').pressSequentially('11\n\n')
  await expect(side(gm, 'Journal')).toContainText('16 of 20')

  await button(side(gm, 'Owed'), 'Roll…').click()
  await gm.keyboard.type('10')
  await gm.getByRole('dialog').getByLabel('Dice').pressSequentially('9\n')
  await expect(side(gm, 'Workings')).not.toContainText('Hailstorm')

  const phone = await context.newPage()
  await phone.goto(app.seatUrls.moss)
  await button(phone.getByRole('navigation'), /^(Cast|Act)/).click()
  await phone.getByRole('searchbox', { name: 'Find', exact: true }).fill('hail')
  await button(phone, 'Hail').click()
  await expect(phone.getByText('Ice falls.').last()).toBeVisible()
})

test('an attack spell takes the dice box, and shows its odds against the target’s AC', async ({ play }) => {
  const spells = [{ id: 'ray', name: 'Ray', damage: '4', attack: '5' }]
  const { gm } = await play([
    { type: 'homebrew.keep', id: 'rays', game: { name: 'Rays', workings: { spells } } },
    { type: 'sorcerer.add', id: 'moss', name: 'Moss', system: 'homebrew', sheet: { game: 'rays' } },
    { type: 'character.add', id: 'imp', name: 'Imp', hidden: false, health: 9, stats: { numbers: { AC: 15 } } },
  ])
  await gm.keyboard.type('1@')
  await gm.keyboard.type('Imp\n')
  await expect(gm.getByRole('group', { name: 'Attack on Imp' })).toContainText('55% to hit')
  await gm.getByLabel('Dice', { exact: true }).fill('9')
  await expect(desk(gm)).toContainText('14, misses')
  await gm.keyboard.press('Enter')
  await expect(side(gm, 'Journal')).toContainText('Moss casts Ray on Imp: Miss')
})
