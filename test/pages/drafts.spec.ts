// Nothing half-done is lost, and no draft turns up where it does not belong.
import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import {
  aim,
  button,
  desk,
  dialog,
  expect,
  expectAccessible,
  holdAnswers,
  palette,
  panel,
  side,
  test,
} from './fixtures'

const SHEETS = {
  'secret-fire': { path: 'blood', rank: 3, mind: 2 },
  amber: { psyche: 40, pattern: 50 },
  exalted: { spells: [{ id: 'hail', name: 'Hail', motes: 5 }] },
  spelljammer: { spells: [{ name: 'Fireball', chance: 60, cost: 3 }] },
  homebrew: { game: 'mana' },
}
const PARTY = Object.entries(SHEETS).map(([system, sheet], at) => ({
  ...{ type: 'sorcerer.add', id: system, name: `Mage ${'ABCDE'[at]}`, role: 'player', system, sheet },
}))
const field = (gm: Page, label: string) => gm.getByLabel(label, { exact: true })
const secrecy = (gm: Page) => button(desk(gm), /^(Public|Effect only|GM only)$/)
const discard = (gm: Page) => button(gm, 'Discard the draft')

async function escape(gm: Page) {
  while ((await gm.getByRole('dialog').count()) > 0) await gm.keyboard.press('Escape')
}

async function reload(gm: Page, url = gm.url()) {
  await gm.goto(url)
  await desk(gm).getByRole('heading').first().waitFor()
}

async function turnTo(gm: Page, at: number) {
  for (const key of ['Escape', String(at + 1)]) await gm.keyboard.press(key)
  await expect(desk(gm).getByRole('heading').first()).toContainText(PARTY[at].name)
}

/** What opens it from the palette, one of its fields, and something to type there. */
const FORMS = [
  ['Secret Fire house numbers', /^(?!Reset).*: Name$/, 'Typed'],
  ['Edit the calendar', 'The calendar’s name', 'Typed'],
  ['Prep', 'Encounter', 'Typed'],
  ['Add an event', 'Title', 'Typed'],
  ['Add a timer', 'Name', 'Typed'],
  ['Add a character', 'Other names', 'Typed, Twice'],
  ['Mage B: sheet', 'Spells they have broken, one to a line', 'Typed\nTwice'],
  ['Skip time', 'For how long, or until when', '3 days'],
  ['Name the scene', 'Scene', 'Typed'],
  ['Whisper', 'Words', 'Typed'],
  ['Roll a pool', 'What for', 'Typed'],
] as const

test('a form keeps its draft through Escape and a restart, until it is discarded', async ({ app, play }) => {
  test.slow()
  const { gm } = await play(PARTY)
  const box = (label) => gm.getByRole('dialog').getByLabel(label, { exact: true }).first()
  async function open(action) {
    await palette(gm, action)
    if (action === 'Add a character') await button(gm.getByRole('dialog'), 'More').click()
  }
  const before = new Map()
  for (const [action, label, text] of FORMS) {
    await open(action)
    before.set(action, await box(label).inputValue())
    await expect(discard(gm), action).toBeHidden()
    await box(label).fill(text)
    await escape(gm)
  }
  await field(gm, 'Note or roll').fill('Half a thought')
  // An answer shows that the host has taken all that was sent before it.
  await button(gm, 'End scene').click()
  await expect(side(gm, 'Journal')).toContainText(/scene/i)
  await app.stop()
  await app.start(app.file)
  await reload(gm, app.gmUrl)

  await expect(field(gm, 'Note or roll')).toHaveValue('Half a thought')
  for (const [action, label, text] of FORMS) {
    await open(action)
    await expect(box(label), action).toHaveValue(text)
    await expect(discard(gm)).toHaveText('Draft')
    if (action === 'Prep') await expectAccessible(gm)
    await discard(gm).click()
    await expect(box(label), action).toHaveValue(before.get(action))
    await escape(gm)
  }
  await field(gm, 'Note or roll').fill('')
  await expect.poll(() => readdirSync(join(app.home, 'Drafts'))).toEqual([])
})

test('a ritual’s dice and targets are kept when its dialog closes', async ({ play }) => {
  const takes = { kind: 'until', time: '1 hour' }
  const ritual = { sorcerer: 'secret-fire', title: 'The mask', domain: 'bind', magnitude: 'first', takes }
  const { gm } = await play([PARTY[0], { type: 'secret-fire.begin-ritual', ...ritual }])
  const form = dialog(gm, /^Ritual/)
  const open = () => button(side(gm, 'Workings'), /^The mask/).click()
  await open()
  await field(gm, 'Add to the roll').fill('2')
  await button(form, 'Apprentice').click()
  await button(form, 'Resisted').click()
  await aim(form, 'The warden')
  await escape(gm)
  await reload(gm)
  await open()
  await expect(field(gm, 'Add to the roll')).toHaveValue('2')
  await expect(button(form, 'Apprentice')).toHaveAttribute('aria-pressed', 'true')
  await expect(form.getByRole('group', { name: 'Target: The warden' })).toBeVisible()
})

test('each desk keeps its draft through a switch and a reload, until it is cleared', async ({ play }) => {
  const { gm } = await play(PARTY)
  const BOXES = [
    'Name of the working',
    'Name of the spell',
    'Find a spell',
    'The effect, as players see it',
    'What it is called',
  ]
  for (const [at, label] of BOXES.entries()) {
    await turnTo(gm, at)
    await gm.keyboard.press('*')
    await field(gm, label).fill('Ha')
  }
  for (const reloaded of [false, true]) {
    if (reloaded) await reload(gm)
    for (const [at, label] of BOXES.entries()) {
      await turnTo(gm, at)
      await expect(field(gm, label)).toHaveValue('Ha')
      await expect(secrecy(gm)).toHaveText('Effect only')
      if (!reloaded) continue
      await button(gm, 'Clear the desk').click()
      await (label.startsWith('The effect')
        ? expect(field(gm, label)).toBeHidden()
        : expect(field(gm, label)).toHaveValue(''))
      await expect(secrecy(gm)).toHaveText('Public')
    }
  }
})

test('a draft follows play, and goes once it is sent or its subject is gone', async ({ play }) => {
  const { gm } = await play([PARTY[0]])
  const add = async () => {
    await gm.keyboard.press('a')
    await expect(field(gm, 'Name')).toHaveValue('')
    await field(gm, 'Name').fill('Mira')
    await gm.keyboard.press('Enter')
    await expect(desk(gm)).toContainText('Mira works')
    await expect(gm.getByRole('dialog')).toBeHidden()
  }
  await add()
  await field(gm, 'Name of the working').fill('Hers')
  await palette(gm, 'Mira: sheet')
  await field(gm, 'Mind').fill('4')
  await escape(gm)
  await palette(gm, 'Mira: hide from')
  await palette(gm, 'Mira: sheet')
  await expect(field(gm, 'Mind')).toHaveValue('4')
  await expect(gm.getByLabel('To the players').locator(':checked')).toHaveText('Hidden')
  await escape(gm)

  // The second Mira gets the id of the first.
  await button(gm, 'Undo').click()
  await expect(panel(gm, 'Mira')).not.toContainText('Hidden')
  await button(gm, 'Undo').click()
  await expect(panel(gm, 'Mira')).toBeHidden()
  await add()
  await expect(field(gm, 'Name of the working')).toHaveValue('')
  await gm.keyboard.press('s')
  await expect(field(gm, 'Mind')).toHaveValue('1')
})

test('a form that is closed while it is being sent leaves no draft', async ({ play }) => {
  const { gm } = await play([PARTY[0]])
  const release = await holdAnswers(gm)
  await palette(gm, 'Add a timer')
  await field(gm, 'Name').fill('Torch')
  await gm.keyboard.press('Enter')
  await escape(gm)
  release()
  await expect(side(gm, 'Workings')).toContainText('Torch')
  await palette(gm, 'Add a timer')
  await expect(field(gm, 'Name')).toHaveValue('')
})

test('a copy of the campaign has none of its drafts', async ({ app, play }) => {
  const { gm } = await play([PARTY[0]])
  const copy = join(app.home, 'copy.cresset')
  copyFileSync(app.file, copy)
  await field(gm, 'Name of the working').fill('First only')
  await field(gm, 'Note or roll').fill('First only')
  for (const [file, text] of [
    [copy, ''],
    [app.file, 'First only'],
  ]) {
    await palette(gm, 'Close this campaign')
    await field(gm, 'Campaign file').fill(file)
    await gm.keyboard.press('Enter')
    await expect(field(gm, 'Name of the working')).toHaveValue(text)
    await expect(field(gm, 'Note or roll')).toHaveValue(text)
  }
})
