import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readFile } from 'node:fs/promises'
import { sweepIf } from '../support/sweep'
import { button, desk, expect, expectAccessible, side, test } from './fixtures'

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

const sheet = { path: 'blood', rank: 3, apprenticeRank: 1, mind: 2 }
const ASHA = [{ type: 'sorcerer.add', id: 'asha', name: 'Asha', role: 'player', system: 'secret-fire', sheet }]

const WIKI = `Our house tables.
== Ritual Costs and Conditions ==
{| class="wikitable"
! d66 !! Cost
|-
| 11-36 || '''Grave dust:''' A pinch, under the tongue. (Blood)
|-
| 41-66 || '''Dream smoke:''' Breathe it all night. (Dream)
|}
== Minor magic items ==
{| class="wikitable"
! d6 !! Item
|-
| 1-3 || A [[Brass|brass]] key
|-
| 3-5 || A café’s spoon
|-
| six || A glass eye
|}`

async function openTables(gm) {
  await button(gm, 'Random tables').click()
  const tables = gm.getByRole('dialog', { name: 'Random tables' })
  await expect(button(tables, 'Roll d66')).toBeFocused()
  return {
    tables,
    list: tables.getByRole('list', { name: 'Tables' }).getByRole('button'),
    importing: gm.getByRole('dialog', { name: 'Import tables' }),
  }
}

async function paste(gm, text) {
  await gm.evaluate((text) => navigator.clipboard.writeText(text), text)
  await gm.keyboard.press('ControlOrMeta+v')
}

test('a wiki’s table is imported, rolled on in a cast, and the session exported', async ({ play }) => {
  const { gm } = await play(ASHA)
  const { tables, list, importing } = await openTables(gm)
  await paste(gm, WIKI)
  await button(importing, 'Import 2 tables, replacing 1').click()
  await expect(list.first()).toContainText('yours, as Ritual Costs & Conditions')
  await gm.keyboard.press('Escape')
  await expect(tables).toBeHidden()

  await gm.keyboard.press('h')
  await button(desk(gm), 'Roll the Costs').click()
  await expect(desk(gm)).toContainText('Grave dust')
  await desk(gm).getByLabel('Dice', { exact: true }).fill('4 4')
  await gm.keyboard.press('Enter')
  await expect(side(gm, 'Journal')).toContainText('First Harm')

  await button(side(gm, 'Journal'), 'Export').click()
  const exporting = gm.getByRole('dialog', { name: 'Export a log' })
  const [download] = await Promise.all([gm.waitForEvent('download'), button(exporting, 'Save').click()])
  const saved = await readFile(await download.path(), 'utf8')
  expect(download.suggestedFilename()).toMatch(/ - Session 001\.md$/)
  expect(saved).toMatch(/Cost \(no\. [1-3][1-6]\): Grave dust: A pinch, under the tongue\./)
  await button(exporting, 'Copy').click()
  await expect(exporting).toContainText('Copied')
  expect(await gm.evaluate(() => navigator.clipboard.readText())).toBe(saved)
})

test('an import names what is wrong, guesses only when sure, and is one undo', async ({ play }) => {
  const { gm } = await play(ASHA)
  const { list, importing } = await openTables(gm)
  await paste(gm, WIKI)
  const [costs, items] = ['Ritual Costs and Conditions', 'Minor magic items'].map((name) =>
    importing.getByRole('region', { name }),
  )
  await expect(costs.getByRole('option', { selected: true })).toHaveText('Replace Ritual Costs & Conditions')
  await expect(items.getByRole('option', { selected: true })).toHaveText('Keep as an extra table')
  await expect(items.getByRole('option', { name: 'Replace Ritual Costs' })).toBeDisabled()
  await expect(items.getByRole('row')).toHaveText([/1–3\s*A brass key/, /3–5\s*A café’s spoon/])
  await expect(items.getByRole('listitem')).toHaveText([/Line 18: .*"six"/, /Both cover 3/, /Nothing covers 6/])
  await expect(importing).toContainText('End a Cost with its Paths')

  await items.getByLabel('What to do').selectOption('Replace Major Consequences')
  await importing.getByLabel('Text to import').fill(WIKI.replace('3-5', '4-5').replace('six', '6'))
  await expect(items).toContainText('no gaps or overlaps')
  await button(importing, 'Import 2 tables, replacing 2').click()
  await expect(list).toHaveText([/yours/, /Cresset’s own/, /Minor magic items.*yours, as Major/, /Cresset’s own/])
  await gm.keyboard.press('ControlOrMeta+z')
  await expect(list).toHaveText(Array(4).fill(/Cresset’s own/))
})

test('a file is chosen or dropped, however it was saved, and one over 5 MB is refused', async ({ play }) => {
  const { gm } = await play(ASHA)
  const { tables, list, importing } = await openTables(gm)
  await button(tables, 'Import…').click()
  async function choose(name, buffer) {
    const [chooser] = await Promise.all([gm.waitForEvent('filechooser'), button(importing, 'Choose a file…').click()])
    await chooser.setFiles({ name, mimeType: 'text/csv', buffer })
  }
  await choose('vast.csv', Buffer.alloc(5 * 1024 * 1024 + 1, 'a'))
  await expect(importing.getByRole('alert')).toContainText('is over 5 MB')
  await choose('empty.csv', Buffer.alloc(0))
  await expect(importing.getByRole('alert')).toContainText('No random table was found')
  await expect(button(importing, 'Import')).toBeDisabled()
  await choose('Inns.csv', Buffer.from('\ufeff1-3;The “Naïve” Heron\r\n4;\r\n5-6;Zoë’s\r\n', 'utf16le'))
  await expect(importing.getByRole('row')).toHaveText([/The “Naïve” Heron/, /4\s*—/, /Zoë’s/])
  await button(importing, 'Import 1 table').click()
  await expect(list.last()).toHaveText(/Inns\s*d6 · extra/)

  const dataTransfer = await gm.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['1-2 Rain\n3-4 Fog'], 'Weather.txt'))
    return transfer
  })
  await tables.dispatchEvent('drop', { dataTransfer })
  await expect(importing.getByLabel('Name')).toHaveValue('Weather')
  await importing.getByLabel('What to do').selectOption('Skip it')
  await expect(button(importing, 'Import')).toBeDisabled()
})

test('a roll is the GM’s alone unless shown to the players', async ({ play }) => {
  const rows = [1, 2].map((result) => ({ from: result, to: result, text: ['A crow', 'A hare'][result - 1] }))
  const { gm, players } = await play([...ASHA, { type: 'table.set', tables: [{ name: 'Omens', dice: 'd2', rows }] }])
  const { tables, list } = await openTables(gm)
  await list.filter({ hasText: 'Omens' }).click()
  const result = tables.getByRole('region', { name: 'Omens' }).getByRole('status')
  await button(tables, 'Roll d2').click()
  await expect(result).toHaveText(/^(1\s*A crow|2\s*A hare)$/)
  await expect(side(gm, 'Journal')).toContainText(/GM only:\s*A (crow|hare)/)

  await button(tables, 'Show the players').click()
  await tables.getByLabel('Your own roll').fill('2')
  await gm.keyboard.press('Enter')
  await expect(result).toHaveText(/^2\s*A hare$/)
  await expect(players.getByText('A hare')).toBeVisible()
})

test('a table is typed in, edited, exported to import the same, and removed', async ({ play }) => {
  const { gm } = await play(ASHA)
  const { tables, list, importing } = await openTables(gm)
  await button(tables, 'New table').click()
  const editor = gm.getByRole('dialog', { name: /A new table|Edit the table/ })
  await editor.getByLabel('Name').fill('Omens')
  await editor.getByLabel('Dice').fill('three')
  await expect(editor).toContainText('Write the dice like d66')
  await editor.getByLabel('Dice').fill('D3')
  await editor.getByLabel('Row 1, text').fill('A crow | {{or two}}')
  await gm.keyboard.press('Enter')
  await gm.keyboard.type('A hare')
  await expect(editor).toContainText('Nothing covers 3.')
  await editor.getByLabel('Row 2, to').fill('3')
  await expect(editor.getByRole('list', { name: 'Problems' })).toBeHidden()
  await gm.keyboard.press('Enter')
  const typed = [/1\s*A crow \| \{\{or two\}\}/, /2–3\s*A hare/]
  await expect(tables.getByRole('row')).toHaveText(typed)

  const [download] = await Promise.all([gm.waitForEvent('download'), button(tables, 'Save').click()])
  await button(tables, 'Copy').click()
  await expect(tables).toContainText('Copied the table')
  expect(await gm.evaluate(() => navigator.clipboard.readText())).toBe(await readFile(await download.path(), 'utf8'))
  await button(tables, 'Remove').click()
  await expect(list).toHaveCount(4)
  await gm.keyboard.press('ControlOrMeta+v')
  await button(importing, 'Import 1 table').click()
  await expect(tables.getByRole('region', { name: 'Omens' }).getByRole('row')).toHaveText(typed)

  await list.filter({ hasText: 'Minor Consequences' }).click()
  await button(tables, 'Edit').click()
  await editor.getByLabel('Row 1, text').fill('The milk turns')
  await button(editor, 'Remove row 2').click()
  await button(editor, 'Keep the table').click()
  await expect(tables.getByRole('row').first()).toContainText('The milk turns')
  await expect(tables.getByRole('list', { name: 'Problems' })).toContainText('gap')
  await button(tables, 'Restore Cresset’s own').click()
  await expect(tables.getByRole('row').first()).not.toContainText('The milk turns')
})

test('an edit closed by Escape changes nothing, and is there when the editor opens again', async ({ play }) => {
  const { gm } = await play(ASHA)
  const { tables } = await openTables(gm)
  const firstRow = gm.getByLabel('Row 1, text')
  await button(tables, 'Edit').click()
  const original = await firstRow.inputValue()
  await firstRow.fill('A lock of hair')
  await button(gm, 'Take back a change').click()
  await expect(firstRow).toHaveValue(original)
  await gm.keyboard.press('ControlOrMeta+Shift+z')
  await expect(firstRow).toHaveValue('A lock of hair')
  await gm.keyboard.press('Escape')
  await expect(tables.getByRole('row').first()).toContainText(original)
  await button(tables, 'Edit').click()
  await expect(firstRow).toHaveValue('A lock of hair')
  await button(gm, 'Discard the draft').click()
  await expect(firstRow).toHaveValue(original)
})

const WOUNDS = 'id;roll;wound;lethal;days\n1;1-3;Grazed;false;1\n2;4-5;Gashed;false;2\n3;6;Run through;true;5'

test('the GM changes the guess at the columns, and leaving the import loses none of it', async ({ play }) => {
  const { gm } = await play(ASHA)
  const { tables, list, importing } = await openTables(gm)
  await paste(gm, WOUNDS)
  await expect(importing.getByRole('row')).toHaveText([/1–3\s*Grazed$/, /4–5\s*Gashed$/, /6\s*Run through$/])
  await importing.getByLabel('Name').fill('Wounds')
  await importing.getByLabel('Use of days').selectOption('Weight')
  await importing.getByLabel('Use of lethal').selectOption('Add to the result')
  await expect(importing.getByLabel('Use of roll')).toHaveValue('unused')
  const chosen = [/1\s*Grazed — false/, /2–3\s*Gashed — false/, /4–8\s*Run through — true/]
  await expect(importing.getByRole('row')).toHaveText(chosen)

  await gm.keyboard.press('Escape')
  await gm.keyboard.press('Escape')
  await openTables(gm)
  await button(tables, 'Import…').click()
  await expect(importing.getByLabel('Text to import')).toHaveValue(WOUNDS)
  await button(importing, 'Import 1 table').click()
  await expect(list.last()).toHaveText(/Wounds\s*d8/)
  await expect(tables.getByRole('row')).toHaveText(chosen)
  await button(tables, 'Import…').click()
  await expect(importing.getByLabel('Text to import')).toHaveValue('')
})

test('a grid with no rolls becomes a table once the GM names its result', async ({ play }) => {
  const { gm } = await play(ASHA)
  const { importing } = await openTables(gm)
  await paste(gm, '| Ash | Gray |\n|-|-|\n| Salt | White |\n| Soot | Black |')
  await importing.getByLabel('The first row is a header').uncheck()
  await importing.getByLabel('Use of Column 2').selectOption('Result')
  await expect(importing.getByRole('row')).toHaveText([/1\s*Gray/, /2\s*White/, /3\s*Black/])
})

test('each table keeps its own unkept edit', async ({ play }) => {
  const { gm } = await play(ASHA)
  const { tables, list } = await openTables(gm)
  const firstRow = gm.getByLabel('Row 1, text')
  for (const visit of ['types', 'returns']) {
    for (const at of [0, 1]) {
      await list.nth(at).click()
      await button(tables, 'Edit').click()
      if (visit === 'types') await firstRow.fill(`Draft ${at}`)
      else await expect(firstRow).toHaveValue(`Draft ${at}`)
      await gm.keyboard.press('Escape')
    }
  }
})

test('a half-written table outlasts a reload, and is no draft once it is kept', async ({ app, play }) => {
  const { gm } = await play(ASHA)
  const firstRow = gm.getByLabel('Row 1, text')
  const edit = async () => button((await openTables(gm)).tables, 'Edit').click()
  await edit()
  await firstRow.fill('A crow')
  await gm.reload()
  await edit()
  await expect(firstRow).toHaveValue('A crow')
  await button(gm, 'Keep the table').click()
  await expect(firstRow).toBeHidden()
  await expect.poll(() => readdirSync(join(app.home, 'Drafts'))).toEqual([])
})

test('only the chosen table’s rows are sent to the page, and a roll sends none again', async ({ play }) => {
  const table = (name) => ({
    name,
    dice: 'd2',
    rows: [1, 2].map((at) => ({ from: at, to: at, text: `${name} ${at}` })),
  })
  const { gm } = await play([...ASHA, { type: 'table.set', tables: [table('Omens'), table('Tolls')] }])
  const received = []
  gm.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(String(payload))))
  await gm.reload()
  const { tables, list } = await openTables(gm)
  await list.filter({ hasText: 'Omens' }).click()
  await tables.getByLabel('Your own roll').fill('1')
  await gm.keyboard.press('Enter')
  await expect(tables.locator('tr[aria-current]')).toContainText('Omens 1')
  await button(tables, 'Remove').click()
  await expect(list).toHaveCount(5)
  const holding = (text) => received.filter((message) => message.includes(text)).length
  expect([holding('Omens 2'), holding('Tolls 2')]).toEqual([1, 0])
})

for (const colorScheme of ['dark', 'light'] as const)
  test(`the tables are accessible in the ${colorScheme} theme${sweepIf(colorScheme === 'light')}`, async ({ play }) => {
    const { gm } = await play(ASHA)
    await gm.emulateMedia({ colorScheme })
    const { tables, importing } = await openTables(gm)
    await gm.keyboard.press('Enter')
    await tables.locator('tr[aria-current]').waitFor()
    await expectAccessible(gm)
    await button(tables, 'Edit').click()
    await button(gm, 'Remove row 1').click()
    await gm.getByRole('list', { name: 'Problems' }).waitFor()
    await expectAccessible(gm)
    await gm.keyboard.press('Escape')
    await paste(gm, WIKI)
    await importing.getByRole('list', { name: 'Problems' }).waitFor()
    await expectAccessible(gm)
  })

test('a row’s effect befalls whom the GM chooses', async ({ play }) => {
  const rows = [{ from: 1, to: 2, text: 'A dart (effect: 3 damage)' }]
  const { gm } = await play([
    { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 12 },
    { type: 'table.set', tables: [{ name: 'Traps', dice: 'd2', rows }] },
  ])
  const { tables, list } = await openTables(gm)
  await list.filter({ hasText: 'Traps' }).click()
  await tables.getByLabel('Its effect befalls').selectOption('Brann')
  await button(tables, 'Roll d2').click()
  await expect(side(gm, 'Journal')).toContainText('9 of 12')
})
