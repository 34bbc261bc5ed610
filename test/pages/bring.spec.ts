import { foeData, foeText, spellData } from '../formats/record-sources'
import { button, dialog, expect, expectAccessible, palette, test } from './fixtures'
import { file, give } from './give'

const BRANN = [{ type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 13 }]
const KNOTS = { name: 'Knots', workings: { spells: [{ id: 'slip', name: 'Slipknot' }] } }
const read = (preview) => preview.getByRole('list', { name: 'What was read' }).locator('summary')

test('dropped foes are previewed, kept once in one step, and found from the fight’s line', async ({ play }) => {
  const { gm } = await play(BRANN)
  const sheet = file('foes.csv', 'Name,Grit,HP,Attack\nGoblin,7,9,"Hook +4, d6"\nHarpy,lots,12,\nHarpy,5,20,')
  const preview = dialog(gm, 'Import foes')
  for (const keep of ['Import 3 foes', 'Import 3 foes, updating 3']) {
    await give(gm, 'drop', sheet)
    await expect(read(preview)).toHaveText([/Harpy \(2\)/, /Goblin.*Health 9 · Hook \+4, d6/s, /Harpy/])
    await preview.getByLabel('Use of Grit').selectOption('Health')
    await expect(preview).toContainText('Grit is “lots”')
    await expectAccessible(gm)
    await gm.keyboard.press('Escape')
    await expect(preview).toBeHidden()
    await give(gm, 'drop', sheet)
    await expect(preview).toContainText('Grit is “lots”')
    await button(preview, keep).click()
    await expect(preview).toBeHidden()
  }
  await gm.keyboard.press('=')
  await gm.getByLabel(/^Add: how many/).fill('3 goblins')
  await expect(dialog(gm, 'The fight')).toContainText('Goblin ×3 · your saved foe · health 7 each')
  await gm.keyboard.press('Escape')
  await palette(gm, 'Undo')
  await palette(gm, 'Prep: encounters')
  await expect(dialog(gm, 'Prep').getByRole('navigation').getByRole('button')).toHaveText([/New enc/, /New foe/])
})

test('of hundreds of foes, in a file each or in one, any is found as it is typed', async ({ play }) => {
  const { gm } = await play(BRANN)
  const many = Array.from({ length: 300 }, (_, nth) => foeData(`Eel ${nth}`))
  await give(gm, 'drop', file('eels.json', JSON.stringify(many)), file('pike.json', JSON.stringify(foeData('Pike'))))
  await button(gm, 'Import 301 foes').click()
  await expect(gm.getByText('301 foes are saved')).toBeVisible()
  await palette(gm, 'Pike: prepared foe')
  const prep = dialog(gm, 'Prep')
  await expect(prep.getByLabel('Name', { exact: true }).first()).toHaveValue('Pike')
  await prep.getByRole('searchbox').fill('eel 299')
  await gm.keyboard.press('Enter')
  await expect(prep.getByLabel('Name', { exact: true }).first()).toHaveValue('Eel 299')
  await prep.getByRole('searchbox').fill('')
  await button(prep, 'New encounter').click()
  await button(prep, 'A saved foe').click()
  await prep.getByLabel('Find a foe', { exact: true }).fill('pik')
  await expect(prep.getByLabel('Saved foe').locator(':checked')).toHaveText('Pike')
})

test('a stat block pasted into Name is read, and one in the notes is saved in a click', async ({ play }) => {
  const { gm } = await play(BRANN)
  await palette(gm, 'Prep: encounters')
  await button(gm, 'New foe').click()
  await gm.getByLabel('Name', { exact: true }).first().focus()
  await give(gm, 'paste', foeText('Mud Pike'))
  await expect(read(gm)).toHaveText([/Mud Pike\s+Health 30 · AC 14/])
  await button(gm, 'Import and put in play').click()
  await expect(dialog(gm, 'Import foes')).toBeHidden()
  await gm.keyboard.press('Escape')

  const story = 'The path bends under the willows, and the frogs fall quiet. '.repeat(120)
  await give(gm, 'drop', file('Fen.md', `# The fen\n\n${story}\n\n## Bog Hag\n\nHP 22, AC 13\n\nClaw +4, d8`))
  await button(gm, 'Save Bog Hag as a foe').click()
  await expect(gm.getByText('Bog Hag is saved')).toBeVisible()
})

test('spells join the game that is picked, in its own words', async ({ play }) => {
  const sheet = [{ id: 'wits', name: 'Wits' }]
  const { gm } = await play([{ type: 'homebrew.keep', id: 'knots', game: { ...KNOTS, sheet } }])
  await give(gm, 'drop', file('spells.json', JSON.stringify([spellData('Hail'), spellData('Sleet')])))
  const preview = dialog(gm, 'Import spells')
  await expect(read(preview).first()).toContainText('damage (slot + 1)d8 · Constitution save for half')
  await preview.getByLabel('Into').selectOption('slots')
  await expect(preview.getByLabel(/For the caster/)).toHaveCount(0)
  await preview.getByLabel('Into').selectOption('knots')
  await button(preview, 'Import 2 spells').click()
  await expect(preview.locator('select:invalid').first()).toBeFocused()
  for (const word of await preview.getByLabel(/For the caster/).all()) await word.selectOption({ index: 1 })
  await button(preview, 'Import 2 spells').click()
  await expect(gm.getByText('Knots has 3 spells')).toBeVisible()
  await give(gm, 'drop', file('spells.json', JSON.stringify([spellData('hail')])))
  await expect(button(preview, 'Import 1 spell, updating 1')).toBeVisible()
})

test('whatever is dropped is named, and can be read as something else before it is kept', async ({ play }) => {
  const { gm } = await play(BRANN)
  await give(gm, 'drop', 'd4 Omens\n1-2 A crow on the sill\n3-4 Milk turns')
  await expect(button(dialog(gm, 'Import tables'), 'Import 1 table')).toBeVisible()
  for (const [kind, title, said] of [
    ['A calendar', 'Import a calendar', /JSON|calendar/],
    ['Foes', 'Import foes', /No foe was found/],
    ['Notes', 'Import notes', /A crow on the sill/],
  ] as const) {
    await gm.getByLabel('Read as').selectOption(kind)
    await expect(dialog(gm, title)).toContainText(said)
    await expect(gm.getByRole('dialog')).toHaveCount(1)
  }
  await button(gm, 'Keep as notes').click()
  await expect(gm.getByRole('region', { name: 'Text of the notes' })).toContainText('Milk turns')

  await give(gm, 'drop', file('knots.json', JSON.stringify(KNOTS)))
  await expect(dialog(gm, 'A game of your own')).toContainText('Slipknot')
})
