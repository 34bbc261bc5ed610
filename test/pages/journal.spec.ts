import { asha } from '../secret-fire/company'
import { sweepIf } from '../support/sweep'
import { button, desk, expect, expectAccessible, holdAnswers, palette, panel, side, test } from './fixtures'

async function openJournal(gm) {
  await gm.keyboard.press('/')
  const journal = gm.getByRole('dialog', { name: 'Journal' })
  await expect(journal.getByRole('searchbox')).toBeFocused()
  return { journal, rows: journal.getByRole('listitem').locator('button.item') }
}

const recapOn = (gm) => gm.getByRole('region', { name: 'Where things were left' })
const notes = (many) => Array.from({ length: many }, (_, at) => ({ type: 'journal.note', text: `Note ${at + 1}.` }))

test('the journal is searched and filtered, with the pools in sight', async ({ play }) => {
  const { gm } = await play('secret-fire')
  const { journal, rows } = await openJournal(gm)
  await expect(panel(gm, 'Mira')).toBeInViewport({ ratio: 1 })
  await gm.keyboard.type('"BOIL')
  await expect(rows).toHaveText([/Asha works “Boiling blood”/])
  await gm.keyboard.type(' zebra')
  await expect(journal).toContainText('No entry matches')
  await button(journal, 'Show everything').click()

  await journal.getByLabel('Kind').selectOption('Casts')
  await journal.getByLabel('Character').selectOption('Asha')
  await expect(rows).toHaveText([/Boiling blood/, /Seal the nursery/])
  await expect(journal.getByRole('heading', { level: 3 })).toHaveText([/Session 2/, /Session 1/])
  await journal.getByLabel('Game session').selectOption('Session 1: The widow’s errand')
  await expect(rows).toHaveText([/Seal the nursery/])

  await button(journal, 'Show everything').click()
  await button(journal, 'Secrets only').click()
  await expect(rows.first()).toContainText('Suvarna')
  await expect(rows.filter({ hasNotText: /GM only:|Effect only:/ })).toHaveCount(0)

  await button(journal, 'Show everything').click()
  await gm.keyboard.type('boiling')
  await expect(rows).toHaveCount(1)
  await rows.click()
  await button(gm, /^Strike/).click()
  await expect(gm.getByText(/^It never happened\..*Asha/)).toBeVisible()
  await expect(rows).toHaveCount(2)
  await expect(journal.locator(':focus')).toHaveCount(1)
})

test('a note is found, edited and revealed from the keyboard', async ({ play }) => {
  const { gm } = await play([{ type: 'journal.note', text: 'The widow lied' }, ...notes(3)])
  const { journal, rows } = await openJournal(gm)
  await gm.keyboard.type('widow')
  await expect(rows).toHaveCount(1)
  await gm.keyboard.press('ArrowDown')
  await gm.keyboard.press('Enter')
  await gm.getByRole('textbox', { name: 'Note', exact: true }).fill('The widow wept')
  await button(gm, 'Keep changes').press('Enter')
  await expect(rows).toHaveText([/GM only:\s*The widow wept/])
  await expect(rows).toBeFocused()

  await gm.keyboard.press('Enter')
  await button(gm, 'Reveal to the players').press('Enter')
  await expect(rows).toHaveText([/^\s*The widow wept/])
  await journal.getByRole('searchbox').fill('lied')
  await expect(journal).toContainText('No entry matches')
})

test('a search answered late leaves the focus on its row, or on the one that takes its place', async ({ play }) => {
  const texts = ['The widow lied', 'The wind rose', 'The widow wept']
  const { gm } = await play([asha, ...texts.map((text) => ({ type: 'journal.note', text }))])
  for (const { typed, found } of [
    { typed: 'widow', found: [/wept/, /lied/] },
    { typed: 'wind', found: [/rose/] },
  ]) {
    const release = await holdAnswers(gm, new RegExp(`"text":"${typed}"`))
    const { rows } = await openJournal(gm)
    await expect(rows.first()).toContainText('wept')
    await gm.keyboard.insertText(typed)
    await gm.keyboard.press('ArrowDown')
    await expect(rows.first()).toBeFocused()
    release()
    await expect(rows).toHaveText(found)
    await expect(rows.first()).toBeFocused()
  }
})

test('revealing the secrets one by one needs no mouse', async ({ play }) => {
  const { gm } = await play(notes(2))
  const { journal, rows } = await openJournal(gm)
  await button(journal, 'Secrets only').click()
  await journal.getByRole('searchbox').fill('note')
  await expect(rows).toHaveCount(2)
  await gm.keyboard.press('ArrowDown')
  for (const number of [2, 1]) {
    await expect(rows.filter({ hasText: `Note ${number}.` })).toBeFocused()
    await gm.keyboard.press('Enter')
    await button(gm, 'Reveal to the players').press('Enter')
  }
  await expect(journal.getByRole('searchbox')).toBeFocused()
})

test('a search from far down the journal starts at its top', async ({ play }) => {
  const { gm } = await play(notes(350))
  const { journal, rows } = await openJournal(gm)
  await rows.first().hover()
  await gm.mouse.wheel(0, 3_000)
  await expect(rows.filter({ hasText: 'Note 350.' })).toHaveCount(0)
  await journal.getByRole('searchbox').fill('note')
  await expect(rows.filter({ hasText: 'Note 350.' })).toBeInViewport()
})

test('a long journal draws only what is in sight, and keeps its place through changes', async ({ play }) => {
  const { gm } = await play(notes(350))
  const { rows } = await openJournal(gm)
  const row = (number) => rows.filter({ hasText: `Note ${number}.` })
  async function scrollUntil(number, by) {
    await expect(async () => {
      await gm.mouse.wheel(0, by)
      await expect(row(number)).toBeInViewport({ timeout: 200 })
    }).toPass({ intervals: [0] })
  }
  await row(348).hover()
  await scrollUntil(1, 5_000)
  expect(await rows.count()).toBeLessThan(50)

  const place = await row(5).boundingBox()
  await row(5).click()
  await gm.getByRole('textbox', { name: 'Note', exact: true }).fill('Note 5. Mended')
  await button(gm, 'Keep changes').click()
  await expect(row(5)).toContainText('Mended')
  expect(await row(5).boundingBox()).toEqual(place)
  await gm.keyboard.press('ControlOrMeta+z')
  await expect(row(5)).not.toContainText('Mended')

  // What changed at the top meanwhile is there on the way back.
  await gm.keyboard.press('ControlOrMeta+z')
  await button(gm, 'To noon').click()
  await expect(gm.getByRole('banner')).toContainText('12:00')
  await row(5).hover()
  await scrollUntil(349, -5_000)
  await rows.first().hover()
  await gm.mouse.wheel(0, -5_000)
  await expect(rows.first()).toContainText('Time passes')
  await expect(rows.nth(1)).toContainText('Note 349.')
})

test('a row can be clicked while the list still coasts', async ({ play }) => {
  const { gm } = await play(notes(60))
  const { journal, rows } = await openJournal(gm)
  const { x, y, width, height } = await rows.filter({ hasText: 'Note 57.' }).boundingBox()
  await journal.getByRole('list').evaluate(({ parentElement: scroller }) => {
    setInterval(() => (scroller.scrollTop = scroller.scrollTop === 1 ? 2 : 1), 20)
    return new Promise((done) => scroller.addEventListener('scroll', done))
  })
  await gm.mouse.click(x + width / 2, y + height / 2)
  await expect(gm.getByRole('textbox', { name: 'Note', exact: true })).toHaveValue('Note 57.')
})

test('a campaign opens on where things were left, which gives way to the first action', async ({ play }) => {
  const { gm } = await play('secret-fire')
  const recap = recapOn(gm)
  await expect(recap).toContainText('Session 2: The warehouse')
  await expect(recap).toContainText('Kesh fails to work “Hide the door”.')
  await expect(recap).toContainText(/Burning: .*Boiling blood/)
  await expect(recap).toContainText('Owed: Minor consequence (Kesh).')
  await expect(recap.locator(':focus')).toHaveCount(0)
  await button(side(gm, 'Owed'), 'Roll').click({ trial: true })

  await gm.keyboard.press('2')
  await expect(desk(gm)).toContainText('Devan works')
  await expect(recap).toBeVisible()
  await gm.keyboard.press('n')
  await expect(recap).toBeHidden()

  await palette(gm, 'Recap')
  await expect(recap).toBeVisible()
  await gm.keyboard.press('Escape')
  await expect(recap).toBeHidden()
})

test('a star, a summary and “next time” lead the recap, and a time is not repeated', async ({ play }) => {
  const { gm } = await play([asha, ...notes(3).map((note) => ({ ...note, visibility: 'public' }))])
  await button(recapOn(gm), 'Write a summary…').click()
  await gm.getByLabel(/^Summary/).fill('They found the mask.')
  await gm.getByLabel(/^Next time/).fill('The widow calls.')
  await button(gm, 'Keep').click()
  await expect(gm.getByRole('dialog')).toBeHidden()
  const rows = side(gm, 'Journal').getByRole('listitem')
  await expect(rows.filter({ hasText: 'Day 1' })).toHaveCount(1)
  await button(rows.nth(1), 'Star').click()
  await expect(button(rows.nth(1), 'Star')).toHaveAttribute('aria-pressed', 'true')
  await gm.reload()
  await expect(recapOn(gm)).toContainText(
    /found the mask\..*Starred:\s*Note 2\..*Next time: The widow calls\..*Note 3/s,
  )
})

test('one key starts the next session, and the recap does not offer that twice', async ({ play }) => {
  const { gm } = await play('secret-fire')
  await recapOn(gm).waitFor()
  await gm.keyboard.press('+')
  await expect(gm.getByRole('banner')).toContainText('Session 3')
  await expect(recapOn(gm)).toBeHidden()
  await gm.reload()
  await expect(recapOn(gm)).toContainText('Session 2: The warehouse')
  await expect(recapOn(gm).getByRole('button')).toHaveText(['Go on Esc', 'Write a summary…'])
})

for (const colorScheme of ['dark', 'light'] as const)
  test(`the recap and the journal are accessible in the ${colorScheme} theme${sweepIf(colorScheme === 'light')}`, async ({
    play,
  }) => {
    const { gm } = await play('secret-fire')
    await gm.emulateMedia({ colorScheme })
    await recapOn(gm).waitFor()
    await expectAccessible(gm)
    const { rows } = await openJournal(gm)
    await rows.first().waitFor()
    await expectAccessible(gm)
  })

test('the side’s journal, once scrolled, still shows each new line', async ({ play }) => {
  const long = notes(12).map((note) => ({ ...note, text: note.text + ' It rains on.'.repeat(8) }))
  const { gm } = await play([asha, ...long])
  await button(side(gm, 'Journal'), /Note 1\./).scrollIntoViewIfNeeded()
  await expect(button(side(gm, 'Journal'), /Note 12\./)).not.toBeInViewport()
  await gm.getByLabel('Note or roll').fill('The bell rings.')
  await gm.keyboard.press('Enter')
  await expect(button(side(gm, 'Journal'), /The bell rings/)).toBeInViewport({ ratio: 0.95 })
})

test('the recap counts all that is owed, required rows first', async ({ play }) => {
  const cast = { type: 'secret-fire.cast', sorcerer: 'asha', domain: 'harm', magnitude: 'first', overdraw: true }
  // Each First leaves its Cost unnamed, and a natural 2 owes a consequence too.
  const { gm } = await play([asha, ...Array(18).fill({ ...cast, dice: [5, 5] }), { ...cast, dice: [1, 1] }])
  await expect(recapOn(gm)).toContainText(/Owed: \w+ consequence \(Asha\), .* and 17 others\./)
})
