import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { button, desk, dialog, expect, palette, panel, side, test } from './fixtures'

/** Presses Tab until the control has the focus. */
async function tabTo(control: Locator, key = 'Tab') {
  await control.waitFor()
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((one) => one === document.activeElement)) return
    await control.page().keyboard.press(key)
  }
  throw new Error(`Tab never reaches ${control}`)
}

async function typeIn(control: Locator, text: string, key?: string) {
  await tabTo(control, key)
  await control.page().keyboard.type(text)
}

const order = (page: Page) => page.getByRole('region', { name: 'Turn order' })
const turnTo = (phone: Page, tab: string) => button(phone.getByRole('navigation'), tab).click()

test('the manual’s first evening can be run by keyboard alone', async ({ play, context }) => {
  const { gm, players } = await play()
  const { keyboard } = gm
  const phones: Record<string, Page> = {}

  await test.step('make a campaign, and add the characters', async () => {
    await typeIn(gm.getByLabel('Campaign name'), 'Jhelum\n')
    await gm.getByRole('heading', { name: 'Workings' }).waitFor()
    for (const [name, path, rank] of [
      ['Asha', 'Blood', '3'],
      ['Devan', 'Dream', '2'],
    ]) {
      await keyboard.press('a')
      await typeIn(gm.getByLabel('Name', { exact: true }), name)
      await typeIn(gm.getByLabel('Path'), path)
      await typeIn(gm.getByLabel('Sorcerer rank'), `${rank}\n`)
      await desk(gm)
        .getByRole('heading', { name: `${name} works` })
        .waitFor()
    }
    await palette(gm, 'Add a character with no sheet')
    await typeIn(gm.getByLabel('Name', { exact: true }), 'Brann')
    await typeIn(gm.getByLabel('Played by'), 'A')
    await typeIn(gm.getByLabel('Full health'), '12\n')
    await expect(players.getByRole('article')).toHaveText([/Asha.*13 \/ 13/, /Devan.*12 \/ 12.*Dream/, /Brann.*12\/12/])
  })

  await test.step('seat the players, with one code in sight at a time', async () => {
    await keyboard.press('p')
    await typeIn(button(gm, /^Seats on/), '\n')
    const seats = dialog(gm, 'Seats')
    await typeIn(button(seats, 'Share on this network'), '\n')
    for (const name of ['Asha', 'Brann']) {
      const row = seats.getByRole('listitem', { name })
      await expect(button(row, 'Show code')).toBeEnabled()
      await typeIn(button(row, 'Show code'), '\n')
      const link = await gm.getByLabel(`Link to ${name}’s seat`).inputValue()
      await expect(gm.getByAltText('QR code')).toHaveCount(1)
      phones[name] = await context.newPage()
      await phones[name].goto(link)
      await expect(row).toContainText('Connected')
    }
    await keyboard.press('Escape')
    await keyboard.press('Escape')
  })

  await test.step('cast, and settle what is owed', async () => {
    await keyboard.type('1h')
    await expect(gm.getByLabel('Dice', { exact: true })).toBeFocused()
    await keyboard.type('4 3\n')
    await expect(players.getByRole('status')).toContainText(/11\s*against 9/)
    await expect(panel(gm, 'Asha')).toContainText('9 / 13')
    await keyboard.press('g')
    await typeIn(button(side(gm, 'Owed'), /^Waive/), '\n')
    await expect(button(gm, /^Waive/)).toHaveCount(0)
  })

  await test.step('fight', async () => {
    await keyboard.press('=')
    await typeIn(gm.getByLabel(/^Add: how many/), '4 guards 6 init 7')
    await typeIn(gm.getByLabel('Players see them'), ' \n')
    await expect(order(gm)).toContainText('guards')
    for (const [name, initiative] of Object.entries({ Asha: 9, Devan: 5, Brann: 11 })) {
      await typeIn(gm.getByLabel(`Initiative of ${name}`), `${initiative}\n`)
      await expect(order(gm)).toContainText(name)
    }
    await keyboard.press('Escape')
    await keyboard.press('n')
    await expect(phones.Brann.getByText('Your turn')).toBeVisible()
    await keyboard.press('-')
    await typeIn(gm.getByPlaceholder('Type a name'), 'guards\n')
    await typeIn(gm.getByLabel('Amount'), '7\n')
    await expect(order(gm)).toContainText(/guards ×3.*17\/24/)
    await keyboard.press('n')
  })

  await test.step('a player casts from their seat', async () => {
    await turnTo(phones.Asha, 'Cast')
    for (const name of [/^First/, /^guards/, 'Propose']) await button(phones.Asha, name).click()
    await button(gm, /^Accept/).waitFor()
    await keyboard.press('0')
    await phones.Asha.getByLabel(/Your own dice/).fill('6 4')
    await button(phones.Asha, 'Use these').click()
    await expect(panel(gm, 'Asha')).toContainText('5 / 13')
    await expect(order(gm)).not.toContainText('17/24')
    await palette(gm, 'End the scene')
    await expect(order(gm)).toBeHidden()
  })

  await test.step('skip a week, and export', async () => {
    await keyboard.press('t')
    await typeIn(gm.getByLabel('For how long'), '1 week\n')
    await expect(gm.getByTestId('clock')).toHaveText('Day 8, 08:00')
    await palette(gm, 'Export a log')
    await expect(gm.getByLabel('Preview')).toHaveValue(/Session 1/)
    const [download] = await Promise.all([gm.waitForEvent('download'), typeIn(button(gm, /^Save/), '\n')])
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /guards are wounded[^]*Time passes: 7 days[^]*Asha:\*\* 13 of 13 Fire/,
    )
  })
})

const FIGHT = [
  { type: 'sorcerer.add', id: 'asha', name: 'Asha', system: 'secret-fire', sheet: { path: 'blood', rank: 3 } },
  { type: 'fight.join', character: 'asha', initiative: 9 },
]

test('neither a pane nor a notice covers a proposal', async ({ app, context, play }) => {
  const { gm } = await play(FIGHT, '--seats')
  const phone = await context.newPage()
  await phone.goto(app.seatUrls.asha)
  await gm.keyboard.press('ControlOrMeta+z')
  await gm.keyboard.press('=')
  await turnTo(phone, 'Cast')
  await button(phone, 'Propose').click()
  const proposal = gm.getByRole('article', { name: 'Asha proposes' })
  await proposal.waitFor()
  await gm.getByLabel(/^Add: how many/).blur()
  await gm.keyboard.press('ControlOrMeta+Shift+z')

  for (const over of [gm.locator('.notice').last(), dialog(gm, 'The fight')])
    await expect(async () => {
      const [{ y, height }, card] = await Promise.all([over.boundingBox(), proposal.boundingBox()])
      expect(y + height).toBeLessThanOrEqual(card.y + 1)
    }).toPass({ timeout: 5_000 })
  await button(gm, /^Accept/).click()
  await expect(panel(gm, 'Asha')).toContainText('12 / 13')
})

test('under a turn order in a small window, a panel keeps its lines whole', async ({ play }) => {
  const { gm } = await play(FIGHT)
  await gm.setViewportSize({ width: 1093, height: 535 })
  await expect(button(panel(gm, 'Asha'), 'No Marks')).toBeInViewport({ ratio: 0.99 })
})

test('in a small window with a full side, a proposal can still be answered', async ({ app, context, play }) => {
  const { gm } = await play('exalted', '--seats')
  await gm.setViewportSize({ width: 1093, height: 535 })
  const phone = await context.newPage()
  await phone.goto(app.seatUrls.moth)
  await turnTo(phone, 'Cast')
  await button(phone, 'Propose').click()
  await gm.bringToFront()
  for (const part of [button(gm, /^Accept/), gm.getByLabel('Note or roll')])
    await expect(part).toBeInViewport({ ratio: 0.99 })
})

test('in the top bar, no date runs into its neighbors', async ({ app, play }) => {
  const { gm } = await play('secret-fire')
  const parts = gm.getByRole('banner').locator('button, .now > span')
  for (const month of ['May', 'Mamam', 'Margashirsha']) {
    await app.run([{ type: 'calendar.set', months: [{ name: month, days: 30 }], today: { day: 28, month, year: 400 } }])
    await expect(gm.getByTestId('clock')).toContainText(month)
    for (const width of [1093, 1260, 1366]) {
      await gm.setViewportSize({ width, height: 680 })
      const boxes = await parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()))
      const overlaps = boxes.filter((box, at) => box.right > (boxes[at + 1]?.left ?? width))
      expect(overlaps, `${month} at ${width}`).toEqual([])
    }
  }
})
