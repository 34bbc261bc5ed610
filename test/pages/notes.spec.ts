import type { Page } from '@playwright/test'
import { png, pictureData } from '../support/pictures'
import { button, clickAgain, dialog, expect, expectAccessible, palette, panel, side, test } from './fixtures'
import { file, give } from './give'

const COMPANY = [
  { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 13 },
  { type: 'character.add', id: 'vesh', name: 'Vesh', role: 'npc' },
  {
    type: 'table.set',
    tables: [{ name: 'River omens', dice: 'd6', rows: [{ from: 1, to: 6, text: 'A drowned lamp' }] }],
  },
  { type: 'prep.encounter', id: 'ambush', name: 'Ruk’s ambush', foes: [{ name: 'Ruk', hidden: false }] },
]

const EVENING = `---
tags: [prep]
---
# The ghat

> The steps go down into brown water. %% The widow is lying. %%
> One lamp in 2d6 is dark.

Vesh paid her, and brann is only a word. 1d3 + 1 watchmen come, by room D4, for 3d6x10 coins. Roll on river omens, or begin Ruk's ambush.

- [x] Her son works there
- [ ] She lies about when

> [!secret]- For you alone
> The lamp is a signal.

See [[#The shrine|the shrine]] and [[Nowhere]].

# The shrine

![[maps/shrine.png|300]]

<div class="description"><p>Vesh waits at the altar.</p></div>

A ==café== stands by <their name> door.
`

const notes = (gm: Page) => gm.getByRole('region', { name: 'Notes', exact: true })
const text = (gm: Page) => gm.getByRole('region', { name: 'Text of the notes' })
const stage = (players: Page) => players.getByRole('status')

const WITH_NOTES = [...COMPANY, { type: 'notes.set', id: 'four', name: 'Session 4', text: EVENING }]

test('notes are alive: dice, names, tables, encounters, tasks and links', async ({ play }) => {
  const { gm } = await play(WITH_NOTES)
  await button(gm.getByRole('navigation', { name: 'Outline' }), 'The ghat').click()
  await expect(text(gm).locator('.inline')).toHaveText([
    '2d6',
    'Vesh',
    '1d3 + 1',
    '3d6x10',
    'river omens',
    "Ruk's ambush",
    'the shrine',
  ])
  await expectAccessible(gm)
  await button(text(gm), '1d3 + 1').click()
  await expect(side(gm, 'Journal')).toContainText('1d3+1')
  await button(text(gm), 'river omens').click()
  await expect(side(gm, 'Journal')).toContainText('A drowned lamp')
  await button(text(gm), "Ruk's ambush").click()
  await button(gm, 'Put in play').click()
  await expect(side(gm, 'Journal')).toContainText('Ruk')

  const task = text(gm).getByRole('checkbox', { name: 'She lies about when' })
  await task.check()
  await expect(gm.getByTitle(/Tick a task/)).toBeVisible()
  await gm.reload()
  await expect(task).toBeChecked()
  await button(notes(gm), 'Edit').click()
  await expect(gm.getByLabel('Markdown')).toHaveValue(EVENING.replace('[ ]', '[x]'))
  await gm.keyboard.press('Escape')
  await gm.keyboard.press('ControlOrMeta+z')
  await expect(task).not.toBeChecked()

  await button(text(gm), 'the shrine').click()
  await expect(text(gm)).toContainText('A café stands by <their name> door.')
  await expect(gm.getByRole('banner')).not.toContainText('The shrine')
  await button(notes(gm), 'Make it the scene').click()
  await expect(gm.getByRole('banner')).toContainText('The shrine')
})

test('Show gives the players a quotation or a selection, without comments and through the name guard', async ({
  play,
}) => {
  const { gm, players } = await play(WITH_NOTES)
  await button(notes(gm), 'The ghat').click()
  await button(text(gm), 'Show').click()
  await expect(stage(players)).toHaveText('The steps go down into brown water. One lamp in 2d6 is dark.')

  await text(gm).locator('.prose').selectText()
  await button(notes(gm), 'Show the selection').click()
  await button(gm, 'Show it anyway').click()
  await expect(stage(players)).toContainText('Vesh paid her, and brann is only a word. 1d3 + 1 watchmen')
  await expect(stage(players)).not.toContainText(/lying|signal|Show/)
})

test('a drop brings notes with their pictures, and a newer copy replaces the older in one step', async ({ play }) => {
  const { gm, players } = await play(COMPANY)
  const map = file('shrine.png', png(1, 5_120, 1_000, { comment: 'Vesh' }), 'image/png')
  await give(
    gm,
    'drop',
    file('Session 4.md', Buffer.from(`\ufeff${EVENING}`, 'utf16le')),
    map,
    file('lie.png', 'text', 'image/png'),
  )
  await expect(gm.getByText('lie.png is not a picture')).toBeVisible()
  await button(notes(gm), 'The shrine').click()
  await expect(text(gm)).toContainText('café')
  await button(text(gm), 'Show').first().click()
  const shown = players.getByRole('img', { name: 'A picture from the GM' })
  await expect(shown).toHaveJSProperty('naturalWidth', 2_560)
  expect(await shown.evaluate(async ({ src }) => (await fetch(src)).text())).not.toContain('Vesh')
  await expect(panel(players, 'Brann')).toBeVisible()

  await give(gm, 'drop', file('Session 4.md', '# Rewritten'))
  await expect(notes(gm).getByRole('heading', { name: 'Rewritten' })).toBeVisible()
  await gm.keyboard.press('ControlOrMeta+z')
  await expect(button(notes(gm), 'The ghat')).toBeVisible()

  await give(gm, 'drop', file('long.md', 'x'.repeat(2_000_001)), file('rules.pdf', '%PDF'))
  await expect(gm.getByText(/rules.pdf is left out.*long.md is over 2 MB/)).toBeVisible()
})

test('pasted Markdown becomes notes, even in the note line, and each pasted picture is kept', async ({ play }) => {
  const { gm } = await play(COMPANY)
  await gm.getByLabel('Note or roll').focus()
  await give(gm, 'paste', 'Just a line')
  await give(gm, 'paste', '# The ford\n\nIt is deep.')
  await expect(text(gm)).toHaveText('The ford It is deep.')
  await expect(notes(gm).getByRole('combobox')).toHaveCount(0)
  for (const seed of [1, 2]) {
    await give(gm, 'paste', file('image.png', png(seed), 'image/png'))
    await expect(notes(gm).getByRole('group', { name: 'Pasted picture' })).toHaveCount(seed)
  }
})

test('nothing in a note runs, fetches or restyles', async ({ play, app }) => {
  const { gm } = await play(COMPANY)
  const bait = `${app.gmUrl}bait`
  const asked: string[] = []
  gm.on('request', (request) => request.url().includes('bait') && asked.push(request.url()))
  const tricks = `# Tricks

<script>document.title = 'ran'</script><style>body { display: none }</style>
<img src="${bait}" onerror="document.title = 'ran'"><iframe src="${bait}"></iframe><link rel="stylesheet" href="${bait}">
<p style="position: fixed" class="unseen" id="jot" onclick="document.title = 'ran'">Plain words</p>

![far](${bait}.png) [away](${bait}) <a href="javascript:void 0">script</a>

| a |
| :-: |
| b |`
  await give(gm, 'paste', tricks)
  await text(gm).getByText('Plain words').click()
  await expect(
    text(gm).locator('.prose').locator('a, img, iframe, link, script, style, [style], [id], .unseen'),
  ).toHaveCount(0)
  expect([asked, await gm.title()]).toEqual([[], expect.stringContaining('Cresset')])
})

test('a note is typed in a plain box, and Ctrl+K finds its words, characters and prep', async ({ play }) => {
  const { gm } = await play([...WITH_NOTES, { type: 'picture.add', name: 'vesh.png', data: pictureData(1) }])
  await button(notes(gm), 'Write a new note').click()
  await gm.getByLabel('Markdown').fill('# Loot\n\nA brass astrolabe.')
  await gm.keyboard.press('ControlOrMeta+Enter')
  await expect(text(gm)).toContainText('astrolabe')

  await gm.keyboard.press('ControlOrMeta+k')
  await gm.getByRole('combobox', { name: /An action/ }).fill('cafe altar')
  await gm.keyboard.press('Enter')
  await expect(notes(gm).getByRole('heading', { name: 'The shrine' })).toBeVisible()
  await palette(gm, 'Ruk’s ambush: prepared')
  await expect(button(dialog(gm, 'Prep'), 'Put in play')).toBeVisible()
  await gm.keyboard.press('Escape')
  await gm.keyboard.press('ControlOrMeta+k')
  await gm.getByRole('combobox', { name: /An action/ }).fill('show vesh')
  await expect(gm.getByRole('option', { name: 'Show the picture vesh.png' })).toBeVisible()
  await gm.getByRole('combobox', { name: /An action/ }).fill('vesh')
  await expect(gm.getByRole('option', { name: 'Show the picture vesh.png' })).toBeHidden()
  await expect(dialog(gm, 'Find').getByRole('option', { selected: true })).toHaveText('Vesh')
})

test('a roll lands over a picture, which returns, and a seat can zoom it and keeps it', async ({
  play,
  app,
  context,
}) => {
  const map = { type: 'picture.add', id: 'map', name: 'lair.png', data: pictureData(90, 400, 300) }
  await context.clock.install()
  const { gm, players } = await play([...WITH_NOTES, map], '--seats')
  const seat = await context.newPage()
  await seat.setViewportSize({ width: 360, height: 640 })
  await seat.goto(app.seatUrls.brann)
  await notes(gm).getByLabel('Caption').fill('The shrine')
  await button(notes(gm).getByRole('group'), 'Show').click()
  await expect(players.getByRole('img', { name: 'The shrine' })).toHaveJSProperty('naturalWidth', 400)
  await gm.getByLabel('Note or roll').fill('2d6 for luck')
  await gm.keyboard.press('Shift+Enter')
  await expect(stage(players)).toContainText('for luck')
  await context.clock.fastForward(9_000)
  await expect(stage(players)).toBeHidden()

  await clickAgain(button(notes(gm), 'Take down'))
  await expect(players.getByRole('img', { name: 'The shrine' })).toBeHidden()
  await button(seat, 'Story').click()
  await button(seat, 'Enlarge: The shrine').click()
  await button(seat, 'Zoom in').click()
  await expect(seat.getByRole('img', { name: 'The shrine' })).toHaveCSS('width', '720px')
  await expectAccessible(seat)
})

test('a quotation that is too long for the display turns its own pages', async ({ play, context }) => {
  const verses = Array.from({ length: 40 }, (_, nth) => `> Verse ${nth} of the song that the ferryman sings.`)
  const song = { type: 'notes.set', name: 'Song', text: `# Song\n\n${verses.join('\n>\n')}` }
  await context.clock.install()
  const { gm, players } = await play([song])
  await button(text(gm), 'Show').click()
  await expect(stage(players)).toContainText('Verse 39')
  const left = () => stage(players).evaluate((box) => box.scrollHeight - box.clientHeight - box.scrollTop)
  expect(await left()).toBeGreaterThan(100)
  await expect.poll(() => context.clock.runFor(10_000).then(left), { intervals: [0] }).toBeLessThan(2)
})
