import type { Page } from '@playwright/test'
import { sweepIf } from '../support/sweep'
import { CROWD } from './crowd'
import { button, desk, expect, expectAccessible, palette, panel, side, test } from './fixtures'

const SIZES = [
  { width: 1093, height: 535 },
  { width: 1366, height: 680 },
  { width: 1920, height: 1080 },
]

/** How to reach each shared and Secret Fire dialog from the demo. */
const DIALOGS: Record<string, (gm: Page) => Promise<unknown>> = {
  'A new sorcerer': (gm) => palette(gm, 'Add a sorcerer'),
  Characters: (gm) => button(gm, 'Characters').click(),
  'A new character': (gm) => palette(gm, 'Add a character with no sheet'),
  'The fight': (gm) => button(gm, 'Fight and prep').click(),
  'Wound or heal': (gm) => palette(gm, 'Wound, heal'),
  'A new progress clock': (gm) => palette(gm, 'Add a progress clock'),
  Prep: (gm) => palette(gm, 'Prep: encounters'),
  Asha: (gm) => button(gm, /^Sheet of Asha/).click(),
  'This working': (gm) => button(gm, 'More…').click(),
  Grimoire: (gm) => button(gm, 'Grimoire').click(),
  'The forecast': (gm) => button(gm, 'Forecast').click(),
  'Marks of Mira': (gm) => button(gm, '2 Marks').click(),
  'Ritual: The mask': (gm) => button(side(gm, 'Workings'), /^The mask/).click(),
  'Door ward': (gm) => button(side(gm, 'Workings'), /^Door ward/).click(),
  'Minor Consequences': (gm) => button(side(gm, 'Owed'), 'Pick').click(),
  'Day 3, 23:40': (gm) => button(side(gm, 'Journal'), /Boiling blood/).click(),
  'Amend the past': async (gm) => {
    await DIALOGS['Day 3, 23:40'](gm)
    await button(gm, 'Amend…').click()
  },
  'Skip time': async (gm) => {
    await button(gm, 'Skip… T').click()
    await button(gm, '1 week').click()
  },
  'Player display': (gm) => button(gm, 'Players: live').click(),
  'Game sessions': (gm) => button(gm, 'Session 2').click(),
  Settings: (gm) => button(gm, 'Settings').click(),
  Find: (gm) => gm.keyboard.press('ControlOrMeta+k'),
  Rules: (gm) => palette(gm, 'Secret Fire rule: Resistance'),
  Keys: (gm) => palette(gm, 'List the keys'),
  Backups: (gm) => palette(gm, 'Restore a backup'),
}

for (const colorScheme of ['dark', 'light'] as const)
  test(`axe finds nothing in the ${colorScheme} theme, and Escape leaves every dialog${sweepIf(colorScheme === 'light')}`, async ({
    play,
  }) => {
    const { gm, players } = await play('secret-fire')
    await gm.emulateMedia({ colorScheme })
    await gm.keyboard.press('1')
    await button(desk(gm), /^First Control/).click()
    await button(gm, 'Haste').click()
    await expectAccessible(gm)
    await expectAccessible(players)
    for (const [name, reach] of Object.entries(DIALOGS))
      await test.step(name, async () => {
        await reach(gm)
        const dialog = gm.getByRole('dialog', { name })
        await expect(dialog.locator(':focus')).toHaveCount(1)
        await expectAccessible(gm)
        if (name === 'Settings')
          for (const page of ['Calendar', 'Secret Fire']) {
            await button(dialog, page).click()
            await expectAccessible(gm)
          }
        await gm.keyboard.press('Escape')
        await expect(dialog).toBeHidden()
      })
    await palette(gm, 'Close this campaign')
    await gm.getByLabel('Campaign name').waitFor()
    await expectAccessible(gm)
  })

/** Whatever sticks out of the window, or has content cut off sideways with no ellipsis to say so. */
function overflowing(page: Page) {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll<HTMLElement>(
        'header, header > *, article, article > .row, section, aside, .frame .row, .stage, .scene',
      ),
    ]
      .filter((part) => {
        const [box, style] = [part.getBoundingClientRect(), getComputedStyle(part)]
        const cut = part.scrollWidth > part.clientWidth + 8 && style.textOverflow !== 'ellipsis'
        const tall = style.overflowY === 'hidden' && part.scrollHeight > part.clientHeight + 8
        return box.width > 1 && (box.right > innerWidth + 1 || cut || tall)
      })
      .map((part) => part.outerHTML.slice(0, 120)),
  )
}

test('six panels and the whole desk fit a small laptop, with nothing scrolling', async ({ play }) => {
  const { gm } = await play('secret-fire')
  await gm.keyboard.press('1')
  for (const size of SIZES) {
    await gm.setViewportSize(size)
    for (const part of [
      panel(gm, 'Temple adept'),
      button(desk(gm), /^Third Travel/),
      button(desk(gm), 'Cast'),
      gm.getByLabel('Note or roll'),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 })
  }
})

test('a crowded table sticks out nowhere, at any size @sweep', async ({ play }) => {
  const { gm, players } = await play(CROWD)
  await gm.keyboard.press('2')
  await button(desk(gm), 'Cast').waitFor()
  for (const size of SIZES) {
    await gm.setViewportSize(size)
    await expect.poll(() => overflowing(gm)).toEqual([])
  }
  await expectAccessible(gm)
  for (const size of [...SIZES, { width: 390, height: 844 }, { width: 3840, height: 2160 }]) {
    await players.setViewportSize(size)
    await expect.poll(() => overflowing(players)).toEqual([])
  }
})
