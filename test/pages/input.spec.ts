import { asha, mira } from '../secret-fire/company'
import { button, desk, dialog, expect, holdAnswers, palette, panel, side, test, watchCommands } from './fixtures'

const dice = (gm) => desk(gm).getByLabel('Dice', { exact: true })
const types = (sent) => sent.map(({ type }) => type)

/** Two plain clicks at one spot, the second once the screen has changed under the pointer. */
async function clickTwice(gm, control, clickCount = 1) {
  await control.hover()
  await gm.mouse.down()
  await gm.mouse.up()
  if (clickCount > 1) await gm.waitForTimeout(150)
  await gm.mouse.down({ clickCount })
  await gm.mouse.up({ clickCount })
}

/** All that was sent, once a last note has gone through behind it. */
async function sentBefore(gm, sent) {
  await gm.getByLabel('Note or roll').fill('Done')
  await gm.keyboard.press('Enter')
  await expect(side(gm, 'Journal')).toContainText('Done')
  return sent.slice(0, -1)
}

for (const clickCount of [1, 2])
  test(`a second click counted as ${clickCount} casts nothing, but counts on a stepper`, async ({ play }) => {
    const { gm } = await play([asha])
    const sent = await watchCommands(gm)
    await clickTwice(gm, button(desk(gm), 'Public'), clickCount)
    await clickTwice(gm, button(desk(gm), /^Cast/), clickCount)
    await clickTwice(gm, button(gm, 'End scene'), clickCount)
    await clickTwice(gm, button(gm, 'Round one N'), clickCount)
    await clickTwice(gm, button(gm, 'Undo'), clickCount)
    expect(await sentBefore(gm, sent)).toMatchObject([
      { type: 'secret-fire.cast', visibility: 'gm' },
      ...['scene.end', 'round.next', 'round.next', 'undo', 'undo'].map((type) => ({ type })),
    ])
  })

test('a double click in the tray leaves the row that moves under it', async ({ play }) => {
  const cast = { type: 'secret-fire.cast', sorcerer: 'asha', domain: 'harm', magnitude: 'first', dice: '=9' }
  const { gm } = await play([asha, cast, cast, cast])
  const sent = await watchCommands(gm)
  await clickTwice(gm, button(side(gm, 'Owed'), 'Waive').first(), 2)
  expect(types(await sentBefore(gm, sent))).toEqual(['owed.waive'])
})

test('a held key acts once, wherever the focus goes', async ({ play }) => {
  const { gm } = await play([asha])
  const sent = await watchCommands(gm)
  const hold = async (key: string, meanwhile?: () => Promise<unknown>) => {
    await gm.keyboard.down(key)
    await meanwhile?.()
    for (let repeat = 0; repeat < 3; repeat++) await gm.keyboard.down(key)
    await gm.keyboard.up(key)
  }
  await button(gm, 'End scene').focus()
  await hold('Enter')
  await hold('q')
  await expect(gm.getByLabel('Name of the working')).toHaveValue('')
  await hold('a')
  await expect(gm.getByLabel('Name of the working')).toHaveValue('aaaa')
  await button(gm, /^Third Travel/).click()
  await hold('Enter', () => dialog(gm, 'Before going on').waitFor())
  await button(gm, 'Go back').click()
  expect(types(await sentBefore(gm, sent))).toEqual(['scene.end', 'secret-fire.cast'])
  await expect(panel(gm, 'Asha')).toContainText('13 / 13')
})

test('the desk’s letters work from the dice box, and not under a dialog', async ({ play }) => {
  const { gm } = await play([asha])
  await button(gm, /^First Harm/).click()
  await gm.keyboard.type('4 uw3')
  await expect(dice(gm)).toHaveValue('4 3')
  await expect(button(gm, /^First Ward/)).toHaveAttribute('aria-pressed', 'true')
  await gm.keyboard.press('s')
  await button(dialog(gm, 'Asha'), 'Copy').focus()
  await gm.keyboard.press('u')
  await gm.keyboard.press('Escape')
  await expect(button(gm, 'Haste')).toHaveAttribute('aria-pressed', 'true')
})

test('a dialog keeps the focus when the button that had it goes or is disabled', async ({ play }) => {
  const { gm } = await play([asha])
  await palette(gm, 'Seats')
  await button(gm, 'Share on this network').press('Enter')
  await expect(gm.getByLabel('Link to the player display')).toBeFocused()
  await button(gm, 'Show code').press('Enter')
  await button(gm, 'Revoke').click()
  await expect(button(gm, 'Revoke')).toBeDisabled()
  await expect(gm.getByLabel('Link to the player display')).toBeFocused()
})

test('keys typed before a result shows make the next cast', async ({ play }) => {
  const { gm } = await play([asha, mira])
  const release = await holdAnswers(gm)
  await gm.keyboard.type('h4 3\n2b6 2\n')
  release()
  await expect(panel(gm, 'Mira')).toContainText('10 / 14')
  await expect(side(gm, 'Journal').getByRole('listitem').first()).toContainText(/Mira.*Bind.*6\+2/s)
  await expect(panel(gm, 'Asha')).toContainText('9 / 13')
})

test('keys typed ahead never answer a question', async ({ play }) => {
  const { gm } = await play([asha])
  const release = await holdAnswers(gm)
  await button(gm, /^Third Travel/).click()
  await gm.keyboard.type('5 5\n\n')
  release()
  await button(gm, 'Go back').click()
  await expect(dice(gm)).toHaveValue('5 5')
  await expect(panel(gm, 'Asha')).toContainText('13 / 13')
})

test('an open sheet follows play, and sends only what was typed', async ({ play }) => {
  const { gm } = await play([{ ...asha, sheet: { ...asha.sheet, spent: { cantrip: 2, first: 0, moon: 0 } } }])
  const sent = await watchCommands(gm)
  await gm.keyboard.press('s')
  await gm.getByLabel('Owed to the moon').fill('3')
  await button(gm, 'To noon').click()
  await expect(gm.getByLabel('Spent on cantrips')).not.toHaveValue('2')
  await button(gm, 'Keep changes').click()
  await expect(gm.getByRole('dialog')).toBeHidden()
  expect(sent.at(-1)).toEqual({ type: 'sorcerer.edit', sorcerer: 'asha', sheet: { spent: { moon: 3 } } })
})

test('a timer keeps its length when its kind changes, and a refusal names the field as the screen does', async ({
  play,
}) => {
  const { gm } = await play([asha])
  const sent = await watchCommands(gm)
  await button(gm, 'Timer').click()
  await gm.getByLabel('Name', { exact: true }).fill('The tide')
  await gm.getByLabel('Lasts').selectOption('Clock time')
  await gm.getByLabel('For, or until').fill('a while')
  await button(gm, 'Start it').click()
  await expect(gm.getByRole('alert')).toContainText('“For, or until” must be a time such as "3 days"')
  await gm.getByLabel('For, or until').fill('3 hours')
  await gm.getByLabel('It is').selectOption('A reminder')
  await gm.getByLabel('Due after').selectOption('Rounds')
  await gm.getByLabel('Due after').selectOption('Clock time')
  await button(gm, 'Start it').click()
  await expect(side(gm, 'Workings')).toContainText(/The tide.*3 h/s)

  await button(side(gm, 'Workings'), /^The tide/).click()
  await gm.getByLabel('Name', { exact: true }).fill('The ebb')
  await gm.keyboard.press('Enter')
  await expect(side(gm, 'Workings')).toContainText('The ebb')
  expect(sent.at(-1)).toEqual({ type: 'timer.edit', timer: expect.any(String), title: 'The ebb' })
})

test('revealing an edited note shows the new words alone, and is one undo', async ({ play }) => {
  const { gm, players } = await play([{ type: 'journal.note', text: 'The widow lied, and Kesh did it' }])
  const sent = await watchCommands(gm)
  const note = button(side(gm, 'Journal'), /The widow lied/)
  await note.click()
  await gm.getByLabel('Note', { exact: true }).fill('The widow lied')
  await button(gm, 'Reveal to the players').click()
  await expect(note).not.toContainText(/Kesh|GM only/)
  expect(await players.content()).not.toContain('Kesh')
  expect(types(sent)).toEqual(['journal.reveal'])
  await button(gm, 'Undo').click()
  await expect(note).toContainText(/GM only.*Kesh did it/s)
})

test('naming one session and starting the next is one undo', async ({ play }) => {
  const { gm } = await play([asha])
  await button(gm, 'Session 1').click()
  await gm.getByLabel('the one in play').fill('The well')
  await button(gm, 'Start session 2').click()
  await expect(button(gm, 'Session 2')).toBeVisible()
  await gm.keyboard.press('ControlOrMeta+z')
  await expect(button(gm, 'Session 1')).toHaveAttribute('title', /^Start or name/)
})

test('the recap outlasts preparing the next session', async ({ play }) => {
  const { gm } = await play([
    { type: 'journal.note', text: 'The gate wept', visibility: 'public' },
    { type: 'session.start' },
    mira,
    { type: 'journal.note', text: 'Ambush at the ford' },
    { type: 'timer.add', title: 'The tide', lasts: { kind: 'night' } },
  ])
  const recap = gm.getByRole('region', { name: 'Where things were left' })
  await expect(recap).toContainText(/Session 1.*The gate wept/s)
  await palette(gm, 'Next round')
  await expect(recap).toBeHidden()
})

for (const width of [1024, 1366])
  test(`at ${width} pixels a long month is whole, and a right-to-left name keeps its place`, async ({ play }) => {
    const [month, name] = ['Month of the Long Drowned Lanterns', 'شهرزاد الساحرة']
    const { gm, players } = await play([
      { type: 'campaign.set', name: 'The Long and Lamentable Chronicle' },
      { type: 'calendar.set', months: [{ name: month, days: 30 }], today: { day: 28, month, year: 1412 } },
      { type: 'scene.name', name: 'The flooded cellars' },
      { type: 'round.next' },
      { ...asha, name },
      { type: 'timer.add', title: 'Ward', sorcerer: 'asha', anchor: '3 knots', lasts: { kind: 'scene' } },
      { type: 'secret-fire.cast', sorcerer: 'asha', domain: 'harm', magnitude: 'first', title: 'שלום', dice: '=9' },
    ])
    await gm.setViewportSize({ width, height: 680 })
    await desk(gm).getByRole('heading').first().waitFor()
    const isCut = (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 4
    for (const part of [gm.getByRole('banner'), gm.getByTestId('clock').filter({ hasText: month })])
      expect(await part.evaluate(isCut)).toBe(false)
    expect(await players.getByRole('heading', { level: 1 }).evaluate(isCut)).toBe(false)

    const [line, who] = [
      side(gm, 'Workings').getByText('3 knots'),
      side(gm, 'Workings').getByText(name, { exact: true }),
    ]
    expect((await who.boundingBox())!.x).toBeCloseTo((await line.boundingBox())!.x, 0)
  })

test('Y spends a Spell Pool only from its own mage’s desk', async ({ play }) => {
  const sheet = { ma: 15, int: 15, rank: 5, spellPoints: 20, spells: [{ name: 'Bolt', chance: 50 }] }
  const { gm } = await play([
    asha,
    { type: 'sorcerer.add', id: 'darius', name: 'Darius', system: 'spelljammer', sheet },
    { type: 'spelljammer.cast', sorcerer: 'darius', spell: 'Bolt', dice: [52] },
  ])
  const sent = await watchCommands(gm)
  await button(side(gm, 'Owed'), /^Spend/).waitFor()
  await gm.keyboard.press('y')
  await expect(button(gm, 'Apprentice')).toHaveAttribute('aria-pressed', 'true')
  await gm.keyboard.type('2y')
  expect(types(await sentBefore(gm, sent))).toEqual(['spelljammer.pool'])
})

test('“botch” can be typed in Exalted’s dice box, though B is a key', async ({ play }) => {
  const { gm } = await play('exalted')
  await gm.keyboard.press('1')
  await button(desk(gm), 'Invention').waitFor()
  await gm.keyboard.press('i')
  const box = gm.getByRole('dialog').getByLabel('Dice', { exact: true })
  await box.pressSequentially('botch')
  await expect(box).toHaveValue('botch')
})

for (const demo of ['secret-fire', 'spelljammer', 'mana'])
  test(`in ${demo}, Space goes to the dice box from nowhere, and casts nothing`, async ({ play }) => {
    const { gm } = await play(demo)
    const sent = await watchCommands(gm)
    // This demo opens on its notes.
    if (demo === 'secret-fire') await gm.keyboard.press('1')
    await dice(gm).waitFor()
    await gm.keyboard.press('Space')
    await expect(dice(gm)).toBeFocused()
    expect(sent).toEqual([])
  })

test('a new sorcerer gets the name and the game last chosen, however slowly the games load', async ({ play }) => {
  const { gm } = await play([{ type: 'campaign.set', name: 'Slow' }])
  await gm.route(/assets\/.*\.js$/, async (route) => {
    await new Promise((resume) => setTimeout(resume, /amber/.test(route.request().url()) ? 900 : 300))
    await route.continue()
  })
  await gm.keyboard.press('a')
  await gm.keyboard.type('Ilse')
  await expect(gm.getByLabel('Name', { exact: true })).toHaveValue('Ilse')
  for (const game of ['amber', 'exalted']) await gm.getByRole('combobox', { name: 'Game' }).selectOption(game)
  await button(gm, 'Add').click()
  await expect(desk(gm).getByRole('heading').first()).toHaveText('Ilse shapes')
})

test('a notice covers no button, on the screen, in the sidebar’s dialog or in one at the center', async ({ play }) => {
  const { gm } = await play('secret-fire')
  const covered = () =>
    gm.getByRole('alert').evaluate((notice) => {
      const { x, y, width, height } = notice.getBoundingClientRect()
      const under = [0.1, 0.5, 0.9].flatMap((at) => document.elementsFromPoint(x + width * at, y + height / 2))
      const front = notice.closest('dialog') ?? document
      return under.filter((one) => one.matches('button') && front.contains(one) && !notice.contains(one)).length
    })
  await gm.locator('#jot').fill('2000d6')
  await gm.keyboard.press('Enter')
  expect(await covered()).toBe(0)
  for (const action of ['Add a timer', 'Calendar']) {
    await palette(gm, action)
    await expect(gm.getByRole('dialog').getByRole('alert')).toBeVisible()
    expect(await covered()).toBe(0)
    await gm.keyboard.press('Escape')
  }
})

test('only the games in play have settings, and a row’s tools show to the pointer and to Tab', async ({ play }) => {
  const { gm } = await play([asha])
  const timer = button(gm, 'Timer')
  await expect(timer).toHaveCSS('opacity', '0')
  await timer.focus()
  await expect(timer).toHaveCSS('opacity', '1')
  await side(gm, 'Journal').hover()
  await expect(button(gm, 'Export')).toHaveCSS('opacity', '1')

  await button(gm, 'Settings').click()
  await expect(button(gm, 'Secret Fire')).toBeVisible()
  await expect(button(gm, /^Amber/)).toBeHidden()
  await button(gm, 'Other games…').click()
  await expect(button(gm, /^Amber/)).toBeVisible()
})
