import { readFile } from 'node:fs/promises'
import { sweepIf } from '../support/sweep'
import { button, expect, expectAccessible, palette, panel, side, test } from './fixtures'

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

const clipboard = (gm) => gm.evaluate(() => navigator.clipboard.readText())

async function openExport(gm) {
  await button(side(gm, 'Journal'), 'Export').click()
  const dialog = gm.getByRole('dialog', { name: 'Export a log' })
  return { dialog, source: dialog.getByRole('textbox', { name: 'Preview' }), page: dialog.frameLocator('iframe') }
}

const note = (text, visibility = 'public') => ({ type: 'journal.note', text, visibility })

test('a recap is two clicks away, and holds no secret even after the GM’s edition was looked at', async ({ play }) => {
  const { gm } = await play([note('The gate wept'), note('The widow lied', 'gm')])
  const { dialog, source } = await openExport(gm)
  await button(dialog, 'Copy').click()
  await expect(dialog).toContainText('Copied the players’ edition.')
  const recap = await clipboard(gm)
  expect(recap).toContain('The gate wept')
  expect(recap).not.toContain('widow')

  await button(dialog, 'GM’s, with secrets').click()
  await expect(source).toHaveValue(/The widow lied/)
  await expect(dialog).toContainText('It holds secrets')
  await expect(dialog).toContainText('(GM).md')
  await expect(button(dialog, 'Copy (with secrets)')).toBeVisible()

  await gm.keyboard.press('Escape')
  await openExport(gm)
  await expect(source).toHaveValue(recap)
})

test('copying in the same instant as leaving the GM’s edition copies the players’', async ({ play }) => {
  const { gm } = await play([note('The gate wept'), note('The widow lied', 'gm')])
  const { dialog, source } = await openExport(gm)
  await button(dialog, 'GM’s, with secrets').click()
  await expect(source).toHaveValue(/The widow lied/)
  await button(dialog, 'Players’').evaluate((players: HTMLButtonElement) => {
    players.click()
    players.form!.requestSubmit()
  })
  await expect(dialog).toContainText('Copied the players’ edition.')
  expect(await clipboard(gm)).toContain('The gate wept')
  expect(await clipboard(gm)).not.toContain('widow')
})

test('each format has its preview, and none names the hidden sorcerer', async ({ play }) => {
  const { gm } = await play('secret-fire')
  const { dialog, source, page } = await openExport(gm)
  const shapes = {
    Markdown: /^# Session 2: The warehouse$/m,
    MediaWiki: /\{\| class="wikitable"/,
    CSV: /edition,session,chapter/,
    JSON: /"entries":\[/,
  }
  for (const [format, shape] of Object.entries(shapes)) {
    await button(dialog, format).click()
    await expect(source).toHaveValue(shape)
    expect(await source.inputValue()).toContain('Boiling blood')
    expect(await source.inputValue()).not.toContain('Suvarna')
  }
  await button(dialog, 'Discord').click()
  await expect(dialog).toContainText('# Session 2: The warehouse')
  await expect(dialog).not.toContainText('Suvarna')
  for (const format of ['HTML', 'PDF']) {
    await button(dialog, format).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Session 2: The warehouse')
    await expect(page.getByRole('main')).not.toContainText('Suvarna')
  }

  await dialog.locator('iframe').evaluate(({ contentWindow }: HTMLIFrameElement) => {
    contentWindow!.print = () => void (contentWindow!.document.body.dataset.printed = 'yes')
  })
  await button(dialog, 'Print, or save as PDF').click()
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes')
  await page.getByRole('heading', { level: 1 }).click()
  await gm.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
})

test('a scene is named once, by its heading, and no line ends in a colon', async ({ play }) => {
  const { gm } = await play('secret-fire')
  const { dialog, source } = await openExport(gm)
  await dialog.getByLabel('What to export').selectOption('All sessions')
  await expect(source).toHaveValue(/### The burning ground/)
  const log = await source.inputValue()
  expect(log.match(/The burning ground/g)).toHaveLength(1)
  expect(log).toContain('- **Mira is held**\n')
  expect(log).not.toMatch(/:\W*$/m)
})

test('it starts on the last session played, and offers several, all, and the games’ books', async ({ play }) => {
  const asha = { type: 'sorcerer.add', id: 'asha', name: 'Asha', role: 'player', system: 'secret-fire' }
  const sheet = { path: 'blood', rank: 3, apprenticeRank: 1, mind: 2 }
  const { gm } = await play([
    { ...asha, sheet },
    { ...asha, id: 'mira', name: 'Mira', sheet },
    { type: 'secret-fire.mark', sorcerer: 'asha', text: 'Warm blood' },
    { type: 'secret-fire.mark', sorcerer: 'mira', text: 'A second shadow' },
    ...['First night', 'Second night', 'Third night'].flatMap((text) => [note(text), { type: 'session.start' }]),
  ])
  const { dialog, source } = await openExport(gm)
  const nights = async () => (await source.inputValue()).match(/\w+(?= night)/g)
  const what = dialog.getByLabel('What to export')
  await expect.poll(nights).toEqual(['Third'])
  await what.selectOption('Several sessions…')
  await expect.poll(nights).toEqual(['Second', 'Third'])
  await dialog.getByLabel('Through').selectOption('Session 1')
  await expect.poll(nights).toEqual(['First', 'Second'])
  await what.selectOption('All sessions')
  await expect.poll(nights).toEqual(['First', 'Second', 'Third'])
  await dialog.getByLabel('names as [[links]]').check()
  await expect(source).toHaveValue(/\[\[Asha\]\] joins/)

  await what.selectOption('Marks of the Fire')
  await dialog.getByLabel('Whose').selectOption('Mira')
  await expect(source).toHaveValue(/Marks of the Fire: Mira[^]*A second shadow/)
  await expect(source).not.toHaveValue(/Warm blood/)
})

test('Discord’s messages are copied one by one', async ({ play }) => {
  const { gm } = await play(['alpha', 'bravo', 'delta'].map((word) => note(`${word} `.repeat(250))))
  const { dialog } = await openExport(gm)
  await expect(dialog.getByRole('option', { name: 'Grimoire' })).toHaveCount(0)
  await button(dialog, 'Discord').click()
  await button(dialog, 'Copy message 2').click()
  await expect(dialog).toContainText('Copied message 2 of 3.')
  expect(await clipboard(gm)).toMatch(/^(bravo ?)+$/)
  await button(dialog, 'Copy 3 of 3').click()
  await expect(dialog).toContainText('Copied message 3 of 3.')
  expect(await clipboard(gm)).toMatch(/^(delta ?)+$/)
})

test('the wiki’s header and footer go into the very next copy, and are kept', async ({ play }) => {
  const { gm } = await play([note('The gate wept')])
  const { dialog, source } = await openExport(gm)
  await button(dialog, 'MediaWiki').click()
  await dialog.getByLabel('Wikitext above').fill('{{Log}}')
  await dialog.getByLabel('Wikitext below').fill('[[Category:Nights]]')
  await button(dialog, 'Copy').click()
  await expect(dialog).toContainText('Copied')
  expect(await clipboard(gm)).toMatch(/^\{\{Log\}\}\n[^]*The gate wept[^]*\[\[Category:Nights\]\]\n$/)

  await dialog.getByLabel('Wikitext above').fill('{{Night}}')
  await gm.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await gm.reload()
  await openExport(gm)
  await button(dialog, 'MediaWiki').click()
  await expect(source).toHaveValue(/^\{\{Night\}\}\n[^]*\[\[Category:Nights\]\]\n$/)
})

test('a long log is previewed in part, and saved whole', async ({ play }) => {
  const { gm } = await play([...Array.from({ length: 60 }, () => note('ember '.repeat(3_000))), note('The last word')])
  const { dialog, source, page } = await openExport(gm)
  await expect(dialog).toContainText('This is only the start.')
  await expect(source).not.toHaveValue(/The last word/)
  const [download] = await Promise.all([gm.waitForEvent('download'), button(dialog, 'Save').click()])
  expect(await readFile(await download.path(), 'utf8')).toMatch(/The last word\n$/)

  await button(dialog, 'HTML').click()
  await button(dialog, 'Draw it anyway').click()
  await expect(page.getByText('The last word')).toBeAttached()
})

test('a sorcerer is copied to another campaign', async ({ play }) => {
  const { gm } = await play('secret-fire')
  await gm.keyboard.press('3')
  await gm.keyboard.press('s')
  await button(gm.getByRole('dialog', { name: 'Mira' }), 'Copy').click()
  await expect(gm.getByText('Mira is copied.')).toBeVisible()

  await palette(gm, 'Close this campaign')
  await gm.getByRole('textbox').first().fill('Another road')
  await gm.keyboard.press('Enter')
  await expect(gm).toHaveTitle(/Another road/)
  await palette(gm, 'Add a sorcerer')
  const form = gm.getByRole('dialog', { name: 'A new sorcerer' })
  await expect(form.getByLabel('Name', { exact: true })).toBeFocused()
  await gm.keyboard.press('ControlOrMeta+v')
  await expect(form.getByLabel('Name', { exact: true })).toHaveValue('Mira')
  await button(form, 'Add').click()
  await expect(panel(gm, 'Mira')).toContainText('Idol 4')
  await expect(panel(gm, 'Mira')).toContainText('2 Marks')
})

for (const colorScheme of ['dark', 'light'] as const)
  test(`the export is accessible in the ${colorScheme} theme${sweepIf(colorScheme === 'light')}`, async ({ play }) => {
    const { gm } = await play('secret-fire')
    await gm.emulateMedia({ colorScheme })
    const { dialog, source, page } = await openExport(gm)
    await button(dialog, 'MediaWiki').click()
    await expect(source).toHaveValue(/wikitable/)
    await expectAccessible(gm)
    await button(dialog, 'GM’s, with secrets').click()
    await button(dialog, 'Discord').click()
    await button(dialog, 'Copy message 1').waitFor()
    await expectAccessible(gm)
    await button(dialog, 'HTML').click()
    await page.getByRole('main').waitFor()
    await expectAccessible(gm)
  })
