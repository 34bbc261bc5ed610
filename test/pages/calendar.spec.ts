import { asha, mira } from '../secret-fire/company'
import { button, dialog, expect, expectAccessible, palette, side, skip, test } from './fixtures'

const festivals = { type: 'calendar.import', preset: 'festivals' }
const clock = (gm) => gm.getByTestId('clock')
const chosen = (gm) => gm.getByRole('complementary', { name: 'The chosen day' })

const exported = JSON.stringify({
  calendar: {
    currentDate: { year: 300, month: 1, day: 4 },
    year: {},
    time: { hoursInDay: 20, minutesInHour: 60, secondsInMinute: 60 },
    months: ['Rains', 'Dürre'].map((name) => ({ name, numberOfDays: 40 })),
  },
})

test('by keyboard alone, an event is added to a day and a skip passes it', async ({ play }) => {
  const { gm, players } = await play([asha, festivals, { type: 'clock.skip', to: '28 Sowing' }])
  await gm.keyboard.press('.')
  await expect(gm.locator('[aria-current=date]')).toBeFocused()
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await gm.keyboard.press(key)
  await expect(gm.getByRole('button', { name: /^1 Blossom/ })).toBeFocused()
  await gm.keyboard.press('+')
  await gm.getByLabel('Title').fill('The Horse Fair')
  await gm.getByLabel('Repeats').selectOption('Every year')
  await gm.getByLabel('Hour').fill('9 p.m.')
  await expect(dialog(gm, 'A new event')).toContainText('Every year on 1 Blossom · 21:00')
  await gm.getByLabel('Hour').clear()
  await gm.getByLabel('Players see it').check()
  await expectAccessible(gm)
  await gm.getByLabel('Title').press('Enter')
  await expect(gm.getByRole('button', { name: /^1 Blossom.*Horse Fair/ })).toBeFocused()
  await expect(chosen(gm)).toContainText('after 3 days')
  for (const colorScheme of ['dark', 'light'] as const) {
    await gm.emulateMedia({ colorScheme })
    await expectAccessible(gm)
  }
  await expect(players.getByText('Horse Fair')).toBeHidden()
  await button(gm, 'Skip to this day').press('Enter')
  await expect(players.getByText('The Horse Fair')).toBeVisible()
  await gm.keyboard.press('Escape')
  await expect(side(gm, 'Journal')).toContainText('On the calendar: “The Horse Fair”.')
})

test('a dropped or chosen file is previewed with all that it loses, and changes nothing until it is taken', async ({
  play,
}) => {
  const { gm } = await play([asha, festivals, { type: 'event.add', title: 'Vigil', on: '3 Sowing' }])
  const before = await clock(gm).textContent()
  await button(gm, /^Open the calendar/).click()
  await chosen(gm).waitFor()
  const dataTransfer = await gm.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['{"months": 3}'], 'notes.json'))
    return transfer
  })
  await chosen(gm).dispatchEvent('drop', { dataTransfer })
  await gm.getByLabel('Read as').selectOption('A calendar')
  const importing = dialog(gm, 'Import a calendar')
  await expect(importing).toContainText('No calendar was found')
  const buffer = Buffer.from(`\ufeff${exported}`, 'utf16le')
  await gm.getByLabel('File to read').setInputFiles({ name: 'Drylands.json', mimeType: 'application/json', buffer })
  await expect(importing).toContainText(/Drylands.*5 Dürre 300, 08:00.*20 hours.*no day for “Vigil”/s)
  await expectAccessible(gm)
  await expect(clock(gm)).toHaveText(before!)
  await button(gm, 'Use this calendar').click()
  await expect(clock(gm)).toHaveText('5 Dürre 300, 08:00')
  await button(gm, 'All events').click()
  await expect(dialog(gm, 'Events')).toContainText('Needs a day in this calendar')
})

test('editing the calendar leaves today on its date', async ({ play }) => {
  const { gm } = await play([asha, festivals, { type: 'clock.skip', to: '17 Sowing' }])
  await palette(gm, 'Edit the calendar')
  const editor = dialog(gm, 'Edit the calendar')
  const row = (nth) => editor.getByRole('listitem').nth(nth)
  await row(2).getByLabel('Name').fill('Seed')
  await button(row(1), 'Add a leap rule').click()
  await row(1).getByLabel('Years apart').fill('1')
  await button(editor, 'Move Seed later').click()
  await expectAccessible(gm)
  await button(editor, 'Moons').click()
  await button(editor, 'Add a moon').click()
  await gm.keyboard.type('Ral')
  await row(-1).getByLabel('Today is').selectOption('Full moon')
  await button(editor, 'Years').click()
  await button(editor, 'Add an era').click()
  await gm.keyboard.type('VR')
  const rows = await editor.getByRole('listitem').count()
  await button(editor, 'Add an era').press('Enter')
  await expect(editor.getByRole('listitem')).toHaveCount(rows + 1)
  await button(editor, 'Take back a change').click()
  await expect(editor.getByRole('listitem')).toHaveCount(rows)
  await row(-1).getByRole('textbox').first().focus()
  await expect(editor).toContainText(/Today reads.*17 Seed \d+ VR/s)
  await gm.keyboard.press('Enter')
  await expect(clock(gm)).toHaveText(/^17 Seed \d+ VR, 08:00/)
  await gm.keyboard.press('.')
  await expect(chosen(gm)).toContainText('Ral · Full moon')
  await gm.getByLabel('Go to').fill('31 Thaw')
  await gm.keyboard.press('Enter')
  await expect(chosen(gm).getByRole('heading').first()).toHaveText(/^31 Thaw/)
})

test('in Settings, renaming this month moves no date, and Enter sets the moon', async ({ play }) => {
  const months = ['Rains', 'Dust'].map((name) => ({ name, days: 30 }))
  const { gm, players } = await play([
    asha,
    { type: 'calendar.set', months, today: { day: 19, month: 'Dust', year: 412 } },
  ])
  await button(gm, 'Settings').click()
  await button(gm, 'Calendar').click()
  await gm.getByPlaceholder('Chaitra 30').fill('Rains 31\nAsh 30')
  await button(gm, 'Set the months').click()
  await expect(clock(gm)).toHaveText('19 Ash 412, 08:00')
  await gm.getByLabel('Days in a cycle').fill('40')
  await gm.keyboard.press('Enter')
  await expect(players.getByRole('img', { name: 'New moon · full in 20 days' })).toBeVisible()
  await gm.getByLabel('Hour').fill('9 p.m.')
  await expect(gm.locator('[data-echo]')).toContainText('19 Ash 412, 21:00')
})

test('a time is echoed before Enter, and a rolled skip shows its range', async ({ play }) => {
  const { gm } = await play([asha, mira])
  await palette(gm, 'Add a timer')
  await gm.getByLabel('Lasts').selectOption('Clock time')
  await gm.getByLabel('For, or until').fill('an hour and a half')
  await expect(gm.locator('[data-echo]')).toHaveText('1 h 30 min, to Day 1, 09:30')
  await gm.getByLabel('For, or until').fill('3 days or so')
  await expect(gm.locator('[data-echo]')).toContainText('“or so” is not understood')
  await gm.keyboard.press('Escape')
  await gm.getByRole('button', { name: 'Ritual' }).click()
  await gm.getByLabel('It takes').fill('until dusk')
  await expect(gm.locator('[data-echo]')).toHaveText('Day 1, 18:00, in 10 h')
  await button(gm, 'Skip… T').click()
  await gm.getByLabel('For how long').fill('2d6 days')
  await expect(dialog(gm, 'Skip time')).toContainText('to be rolled: 2 days to 12 days')
  await gm.keyboard.press('Escape')
  await skip(gm, '2d6 days')
  await expect(side(gm, 'Journal')).toContainText('2d6 days:')
})
