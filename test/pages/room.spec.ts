// What must stay in sight when the screen is full or small.
import type { Page } from '@playwright/test'
import { button, dialog, expect, panel, test } from './fixtures'

const turnTo = (phone: Page, tab: string) => button(phone.getByRole('navigation'), tab).click()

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
  await turnTo(phone, 'Act')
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
  await expect(panel(gm, 'Asha').getByText('Full')).toBeInViewport({ ratio: 0.99 })
})

test('in a small window with a full side, a proposal can still be answered', async ({ app, context, play }) => {
  const { gm } = await play('exalted', '--seats')
  await gm.setViewportSize({ width: 1093, height: 535 })
  const phone = await context.newPage()
  await phone.goto(app.seatUrls.moth)
  await turnTo(phone, 'Act')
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
