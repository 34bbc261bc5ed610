import { readFileSync } from 'node:fs'
import { button, desk, expect, panel, side, skip, test } from './fixtures'

async function seat(gm, name: string, path: string, rank: number, more: Record<string, string> = {}) {
  await gm.keyboard.press('a')
  await gm.getByLabel('Name', { exact: true }).fill(name)
  await gm.getByLabel('Path').selectOption(path)
  await gm.getByLabel('Sorcerer rank').fill(String(rank))
  for (const [label, choice] of Object.entries(more)) await gm.getByLabel(label).selectOption(choice)
  await gm.keyboard.press('Enter')
  await expect(desk(gm).getByRole('heading', { name: `${name} works` })).toBeVisible()
}

test('a GM runs a game, from an empty screen to an exported log', async ({ play, app }) => {
  const { gm, players } = await play()
  const unseen = async () => expect(await players.content()).not.toMatch(/suvarna|buried/i)
  await gm.getByLabel('Campaign name').fill('Jhelum')
  await gm.keyboard.press('Enter')
  await gm.getByRole('heading', { name: 'Workings' }).waitFor()

  await test.step('three sorcerers and a hidden one take their seats', async () => {
    await seat(gm, 'Asha', 'blood', 3)
    await seat(gm, 'Devan', 'dream', 2)
    await seat(gm, 'Mira', 'idol', 4)
    await seat(gm, 'Suvarna', 'curse', 5, { 'Played by': 'npc' })
    await expect(panel(gm, 'Suvarna')).toContainText('Hidden')
    await expect(players.getByRole('article')).toHaveText([/Asha.*13 \/ 13/, /Devan.*12 \/ 12/, /Mira.*14 \/ 14/])
  })

  await test.step('Cresset rolls for the hidden one, unseen', async () => {
    await gm.getByLabel('Name of the working').fill('Buried name')
    await button(desk(gm), /^First Harm/).click()
    await gm.keyboard.press('Space')
    await expect(panel(gm, 'Suvarna')).toContainText('11 / 15')
    await unseen()
  })

  await test.step('a maintained working is cast with real dice, and runs out', async () => {
    await gm.keyboard.press('n')
    await panel(gm, 'Asha').click()
    await gm.getByLabel('Name of the working').fill('Boiling blood')
    await gm.getByLabel('What it does').selectOption({ index: 1 })
    await gm.getByLabel('Dice', { exact: true }).fill('4 2')
    await gm.keyboard.press('Enter')
    await expect(players.getByRole('status')).toContainText(/The Fire answers\s*\+ 4 =\s*10\s*against 9/)
    await expect(panel(gm, 'Asha')).toContainText('Boiling blood')
    for (const left of ['3 rounds', '2 rounds', '1 round', 'ends this round']) {
      await expect(panel(players, 'Asha')).toContainText(new RegExp(`Boiling blood\\s*${left}`))
      await gm.keyboard.press('n')
    }
    await expect(gm.locator('.notice')).toHaveText('“Boiling blood” runs out.')
    await expect(panel(players, 'Asha')).not.toContainText('Boiling blood')
  })

  await test.step('Mira spends for the moon, and is Marked', async () => {
    await gm.keyboard.press('3')
    await gm.keyboard.press('Shift+F')
    await gm.keyboard.type('=7\n')
    await expect(panel(players, 'Mira')).toContainText(/5 \/ 14.*\+4 on Day 15/)
    await expect(panel(gm, 'Mira')).toContainText('5 / 14')
    await gm.keyboard.press('m')
    await gm.getByLabel('A new Mark').fill('Her shadow wears the mask')
    await gm.keyboard.press('Enter')
    await expect(panel(players, 'Mira')).toContainText('Her shadow wears the mask')
  })

  await test.step('the full moon repays four points, and undo takes the skip back', async () => {
    await skip(gm, 'to the full moon')
    await expect(players.getByRole('article')).toHaveText([/13 \/ 13/, /12 \/ 12/, /9 \/ 14.*\+4 on Day 43/])
    await gm.keyboard.press('ControlOrMeta+z')
    await expect(players.getByRole('article')).toHaveText([/9 \/ 13/, /12 \/ 12/, /5 \/ 14/])
    await unseen()
  })

  await test.step('after the host is killed, everything is there, the redo included', async () => {
    await app.stop('SIGKILL')
    await app.start()
    await Promise.all([gm.goto(app.gmUrl), players.goto(app.playerUrl)])
    await button(gm, /^Jhelum/).click()
    await expect(gm.getByRole('article')).toHaveText([/9 \/ 13/, /12 \/ 12/, /5 \/ 14.*1 Mark/, /11 \/ 15/])
    await expect(side(gm, 'Owed')).toContainText('Mira: Major consequence')
    await button(gm, 'Redo').click()
    await expect(panel(players, 'Mira')).toContainText('9 / 14')
    await unseen()
  })

  await test.step('the players’ log tells the story, and not the secret', async () => {
    await button(gm, 'Export').click()
    const [download] = await Promise.all([gm.waitForEvent('download'), button(gm, /^Save/).click()])
    const log = readFileSync(await download.path(), 'utf8')
    expect(log).toMatch(
      /Boiling blood[^]*4\+2 \+ 4 = 10 against 9[^]*runs out[^]*Her shadow wears the mask[^]*9 of 14 Fire/,
    )
    expect(log).not.toMatch(/suvarna|buried/i)
  })
})
